"""The page's jobs: answers with their pictures, as slides to step through."""

import json
from dataclasses import replace
from typing import Any

import deduce
from deduce.app.answers import is_cut_short, replying
from deduce.app.bodies import DrillRequest
from deduce.app.replies import Reply
from deduce.engine.options import technique_named
from deduce.models.puzzle import Puzzle
from deduce.questions.hint.coach import voice_for
from deduce.render import common, scenes
from deduce.render.album import Album
from deduce.render.lessons import lesson_on
from deduce.render.narration import narrator_for
from deduce.render.scenes import Scene
from deduce.render.svg import inline_svg
from deduce.render.text import difficulty_chart
from deduce.render.tutorial import Panel, step_panel, tutorial_of
from deduce.wording import hints
from techniques.catalogue import CATALOGUE

_DRILL_SIDE = 8


class _Slides:
    def __init__(self) -> None:
        self._album = Album()
        self._slides: list[dict[str, str]] = []

    def add(self, heading: str, text: str, scene: Scene, note: str = "", spoken: str = "") -> None:
        """`spoken` is for a screen reader, where the text points at the picture."""
        note = note or (common.BRIDGE_NOTE if scene.bridges else "")
        note = note or (common.WALL_NOTE if scene.wall else "")
        slide = {"heading": heading, "text": text, "note": note, "parts": self._album.add(scene)}
        self._slides.append(slide | {"spoken": spoken} if spoken else slide)

    def add_panel(self, panel: Panel, numbered: bool = True) -> None:
        heading = f"{panel.label}. {panel.heading}" if panel.label and numbered else panel.heading
        self.add(
            heading,
            panel.text,
            panel.scene,
            panel.lesson,
            panel.scene.caption if panel.label else "",
        )
        for frame in panel.frames:
            self.add(
                f"{heading}, link by link",
                frame.numbered_text,
                frame.scene,
                spoken=frame.scene.caption,
            )

    def reply(self, gave_up: bool = False, **more: object) -> Reply:
        shown = {"slides": self._slides, "parts": self._album.markup(), **more}
        return Reply(200, json.dumps(shown).encode(), gave_up)


def hint(puzzle: Puzzle, **options: Any) -> Reply:
    found, slides = deduce.hint(puzzle, **options), _Slides()
    if found.mistakes or not found.steps:
        first_rule = [rule for rule in found.broken[:1] if rule in common.unsaid_rules(found)]
        sentences = [found.message, *(rule.text for rule in first_rule)]
        heading = {"nudge": "Where to look", "technique": "What to use"}.get(found.depth, "")
        scene = scenes.hint_scene(found.model_copy(update={"steps": ()}))
        heading = "A mistake" if found.mistake_count else heading if found.look_at else ""
        slides.add(heading, " ".join(sentences), scene)
    dropped = [*found.mistakes, *filter(None, [options.get("why")])]
    voice = voice_for(puzzle, options.get("aim", "move"))
    before = scenes.position(common.without_marks(puzzle, dropped))
    for number, step in enumerate(found.steps, 1):
        panel = step_panel(before, step, str(number), voice)
        if found.unlocks and step is found.steps[-1]:
            said = hints.leads_on(narrator_for(puzzle).plain, len(found.unlocks))
            panel = panel._replace(text=f"{panel.text} {said}")
        slides.add_panel(panel, numbered=len(found.steps) > 1)
        before = replace(before, marks={**before.marks, **scenes.marks_by(step)})
    return slides.reply(is_cut_short(found), hint=found.model_dump(exclude={"puzzle"}))


def walkthrough(puzzle: Puzzle, **options: Any) -> Reply:
    explanation, slides = deduce.explain(puzzle, **options), _Slides()
    opening, *panels = tutorial_of(explanation, None, "auto").panels
    for panel in [opening] * bool(explanation.mistakes or explanation.conflict) + panels:
        slides.add_panel(panel)
    return slides.reply(explanation.status == "gave-up")


def rating(puzzle: Puzzle, **options: Any) -> Reply:
    rated, slides = deduce.rate(puzzle, **options), _Slides()
    heading = "Rating" if rated.score is None else f"Grade {rated.grade:g} of 10"
    chart = f"Along the solve: {difficulty_chart(rated, unicode=True)}" if rated.stages else ""
    slides.add(heading, rated.message, scenes.position(puzzle), chart)
    return slides.reply(rated.status == "gave-up")


def lessons() -> Reply:
    shown = []
    for technique, position, step in map(lesson_on, (t for t in CATALOGUE if t.basis == "rules")):
        before = scenes.position(position)
        links = [frame.numbered_text for frame in scenes.chain_frames(before, step)]
        shown.append(
            {
                "name": technique.name,
                "title": technique.title,
                "level": technique.level,
                "paragraphs": [
                    technique.rule,
                    technique.proof,
                    f"In the picture: {narrator_for(position).step(step)}",
                    *links,
                ],
                "picture": inline_svg(scenes.with_step(before, step)),
            }
        )
    return Reply(200, json.dumps(shown).encode())


def drill(request: DrillRequest) -> Reply:
    technique = technique_named(CATALOGUE, request.technique)
    position = next(deduce.generate(_DRILL_SIDE, seed=request.seed, drill=technique.name))
    return replying(position.model_copy(update={"title": f"Drill: {technique.title.lower()}"}))
