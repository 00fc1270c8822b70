"""The page's jobs: answers with their pictures, as slides to step through."""

import json
from dataclasses import replace
from typing import Any

import deduce
from deduce.app.api_jobs import is_cut_short
from deduce.app.bodies import DrillRequest
from deduce.app.job_results import Reply
from deduce.engine.options import technique_named
from deduce.languages.language import ENGLISH, Language, joined
from deduce.models.base import name_of
from deduce.models.hint import Hint
from deduce.models.puzzle import Puzzle
from deduce.models.results import language_of
from deduce.models.step import Note
from deduce.questions.hint.coach import voice_for
from deduce.render import common, scenes
from deduce.render.lessons import lesson_on, terms_in
from deduce.render.scenes import Frame, Scene
from deduce.render.shared_svg_parts import SharedParts
from deduce.render.svg import inline_svg
from deduce.render.text import difficulty_chart
from deduce.render.tutorial import Panel, panels_of, tutorial_of
from deduce.wording import hints
from techniques.catalogue import CATALOGUE
from techniques.core.see_saws import SeeSaw

_DRILL_SIDE = 8


class _Slides:
    def __init__(self) -> None:
        self._shared_parts = SharedParts()
        self._supposing = False
        self._slides: list[dict[str, object]] = []

    def add(self, heading: str, text: str, scene: Scene, note: str = "", spoken: str = "") -> None:
        """Adds a slide. A screen reader gets `spoken` in place of a text that needs the picture."""
        term = common.BRIDGE_NOTE if scene.bridges else common.WALL_NOTE if scene.wall else ""
        note = note or scene.language.translated(term)
        slide = {
            "heading": heading,
            "text": text,
            "note": note,
            "parts": self._shared_parts.add(scene),
        }
        self._slides.append({**slide, "spoken": spoken, "supposing": self._supposing})

    def add_panel(self, panel: Panel, numbered: bool = True, afterword: str = "") -> None:
        heading = panel.numbered_heading if numbered else panel.heading
        if panel.opening:
            self._add_beats(
                heading, [Frame(panel.text, panel.opening), *panel.frames], panel.lesson, afterword
            )
            return
        self._supposing = bool(panel.frames)
        self.add(
            heading,
            joined(panel.text, afterword),
            panel.scene,
            panel.lesson,
            panel.scene.caption if panel.label else "",
        )
        for frame in panel.frames:
            self.add(
                panel.scene.language.phrase("{heading}, link by link", heading=heading),
                frame.numbered_text,
                frame.scene,
                spoken=frame.scene.caption,
            )
        self._supposing = False
        if panel.frames:
            self.add(heading, *_outcome_of(panel))

    def _add_beats(self, heading: str, beats: list[Frame], lesson: str, afterword: str) -> None:
        for beat in beats:
            self._supposing = bool(beat.scene.pencilled)
            text = joined(beat.text, afterword if beat is beats[-1] else "")
            self.add(heading, text, beat.scene, lesson if beat is beats[0] else "")
        self._supposing = False

    def reply(self, gave_up: bool = False, **more: object) -> Reply:
        shown = {"slides": self._slides, "parts": self._shared_parts.markup(), **more}
        return Reply(200, json.dumps(shown).encode(), gave_up)


def _outcome_of(what_if: Panel) -> tuple[str, Scene]:
    """The text and scene of a what-if's last slide: the proved mark, without the pencil marks."""
    start = what_if.frames[0].scene
    ((square, supposed_shaded),) = start.pencilled.items()
    name, say = name_of(square), start.language.say
    text = (
        say("Shading {square} breaks a rule, so it stays unshaded. Circle {square}.", square=name)
        if supposed_shaded
        else say("Leaving {square} unshaded breaks a rule. Shade {square}.", square=name)
    )
    marks = {**start.marks, square: not supposed_shaded}
    return text, Scene(start.puzzle, start.language, marks, text, concluded=(square,))


def _heading_of(hint: Hint) -> str:
    say = language_of(hint).say
    if hint.mistake_count:
        return say("A mistake")
    headings = {"nudge": say("Where to look"), "technique": say("What to use")}
    return headings.get(hint.depth, "") if hint.look_at else ""


def hint(puzzle: Puzzle, **options: Any) -> Reply:
    found, slides = deduce.hint(puzzle, **options), _Slides()
    if found.mistakes or not found.steps:
        first_rule = [rule for rule in found.broken[:1] if rule in common.unsaid_rules(found)]
        sentences = [found.message, *(rule.text for rule in first_rule)]
        scene = scenes.hint_scene(found.model_copy(update={"steps": ()}))
        slides.add(_heading_of(found), joined(*sentences), scene)
    dropped = [*found.mistakes, *filter(None, [options.get("why")])]
    voice = voice_for(puzzle, options.get("aim", "move"))
    before = scenes.position(common.without_marks(puzzle, dropped), language_of(found))
    # Only the ways of a note that was passed back have been proved again, so only those are drawn.
    known = {n.label: Note(label=n.label, ways=n.ways) for n in options.get("notes", ())}
    for number, step in enumerate(found.steps, 1):
        *notes, panel = panels_of(before, step, str(number), known, voice)
        for note, shown in zip(step.notes, notes, strict=True):
            is_a_see_saw = note.reason and note.reason.kind == SeeSaw.kind
            term = common.SEE_SAW_NOTE if is_a_see_saw else common.LABELS_NOTE
            slides.add_panel(shown._replace(lesson=before.language.translated(term)))
        is_last = step is found.steps[-1]
        said = hints.leads_on(before.narrator.plain, len(found.unlocks)) if found.unlocks else ""
        slides.add_panel(panel, numbered=len(found.steps) > 1, afterword=said if is_last else "")
        before = replace(before, marks={**before.marks, **scenes.marks_by(step)})
    return slides.reply(is_cut_short(found), hint=found.model_dump(exclude={"puzzle"}))


def walkthrough(puzzle: Puzzle, **options: Any) -> Reply:
    explanation, slides = deduce.explain(puzzle, **options), _Slides()
    opening, *panels = tutorial_of(explanation, None, "auto").panels
    has_news = explanation.mistakes or explanation.conflict or explanation.repairs
    for panel in [opening] * bool(has_news) + panels:
        slides.add_panel(panel)
    repairs = [repair.model_dump() for repair in explanation.repairs]
    return slides.reply(explanation.status == "gave-up", repairs=repairs)


def rating(puzzle: Puzzle, **options: Any) -> Reply:
    """The rating as text with no picture, so that the player's marks stay in view."""
    rated = deduce.rate(puzzle, **options)
    say = language_of(rated).say
    heading, chart = say("Rating"), ""
    if rated.grade is not None:
        heading = say("Grade {grade:g} of 10", grade=rated.grade)
    if rated.stages:
        chart = say("Along the solve: {chart}", chart=difficulty_chart(rated, unicode=True))
    words = {"heading": heading, "text": rated.message, "note": chart}
    return Reply(200, json.dumps(words).encode(), rated.status == "gave-up")


def lessons(language: Language = ENGLISH) -> Reply:
    shown, translated = [], language.translated
    for technique in (t for t in CATALOGUE if t.is_taught):
        _, position, step, _ = lesson_on(technique, language)
        before = scenes.position(position, language)
        links = [frame.numbered_text for frame in scenes.chain_frames(before, step)]
        shown.append(
            {
                "name": technique.name,
                "title": translated(technique.title),
                "level": technique.level,
                "paragraphs": [
                    translated(technique.rule),
                    translated(technique.proof),
                    translated(technique.family.look_for),
                    language.say("In the picture: {text}", text=before.narrator.step(step)),
                    *links,
                ],
                "terms": list(map(translated, [common.NAMES_NOTE, *terms_in(technique)])),
                "picture": inline_svg(scenes.with_step(before, step)),
            }
        )
    return Reply(200, json.dumps(shown).encode())


def drill(request: DrillRequest, language: Language = ENGLISH) -> Reply:
    """A position, with the squares that the technique settles there as its `goal`."""
    technique = technique_named(CATALOGUE, request.technique)
    position = next(deduce.generate(_DRILL_SIDE, seed=request.seed, drill=technique.name))
    (solution,) = deduce.check(position).solutions
    # A what-if drill has no goal: every move there needs a what-if, so any right mark will do.
    goal = None
    if technique.is_named:
        found = deduce.hint(position, all_moves=True)
        steps = [step for step in found.moves + found.steps if step.technique == technique.name]
        goal = sorted(scenes.marks_by(*steps))
    rule = language.translated(technique.rule)
    task = {"technique": technique.name, "rule": rule, "goal": goal, "solution": solution}
    return Reply(200, json.dumps({**position.model_dump(), "drill": task}).encode())
