"""An illustrated walkthrough, apart from the format that it will be written in."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from deduce.errors import OptionError
from deduce.models.rating import Rating
from deduce.models.results import Explanation
from deduce.models.step import Step
from deduce.render import common, scenes
from deduce.render.gathering import Gatherer
from deduce.render.narration import narrator_for
from deduce.render.outline import Detail, Section, Told, outline
from deduce.render.scenes import Frame, Scene
from techniques.core.words import Voice

RULES = (
    "Shade squares so that no number is unshaded twice in a row or column, no two shaded squares "
    "share a side, and the unshaded squares stay joined in one piece."
)
KEY = (
    "In the pictures, the squares that a step settles are framed, and those that show why are "
    "highlighted. Letters give the order in which squares are spoken of."
)
WALL_KEY = "Bars join the squares of a wall, and what it would cut off is hatched."
BRIDGE_KEY = "A green band with dots is a bridge."
PENCIL_KEY = "Faint shades and dotted circles are only supposed."
_MOST_SQUARES_DRAWN = 1_000_000


class Panel(NamedTuple):
    """A picture with its words."""

    anchor: str
    label: str
    """Its step numbers, if it has any."""
    heading: str
    text: str
    scene: Scene
    lesson: str = ""
    """The technique's rule, at its first use."""
    frames: tuple[Frame, ...] = ()
    """A what-if, link by link."""


class Tutorial(NamedTuple):
    title: str
    facts: str
    introduction: list[str]
    panels: list[Panel]
    link: str | None


def tutorial_of(explanation: Explanation, rating: Rating | None, detail: Detail) -> Tutorial:
    puzzle, sections = explanation.puzzle, outline(explanation, detail)
    if len(sections) * puzzle.height * puzzle.width > _MOST_SQUARES_DRAWN:
        raise OptionError(
            f"{len(sections)} pictures of a {common.size_of(puzzle)} grid are too many; ask for "
            "less detail (--detail key), or for text"
        )
    facts = [f"{puzzle.height} by {puzzle.width}"]
    introduction = [RULES, common.NAMES_NOTE]
    for note in common.notes_for(explanation.steps, [explanation.broken]):
        introduction[-1] += f" {note}"
    if explanation.route == "short":
        introduction[-1] += f" {common.SHORT_ROUTE_NOTE}"
    opening = explanation.message
    if rating and rating.score is not None:
        facts.append(f"{rating.level}, grade {rating.grade:g} of 10")
        opening = rating.message if not explanation.mistakes else opening
    start = scenes.position(common.start_of(explanation), "The puzzle.")
    shown = replace(start, evidence=explanation.conflict)
    if explanation.repairs:
        shown = scenes.with_suspects(start, explanation)
    panels = [Panel("puzzle", "", "The puzzle", opening, shown)]
    panels += _step_panels(explanation, sections, start)
    panels.append(_ending(explanation, start))
    title = common.name_of_puzzle(puzzle) or "Hitori walkthrough"
    introduction.append(_key_to([panel.scene for panel in panels]))
    return Tutorial(title, " \u00b7 ".join(facts), introduction, panels, explanation.link)


def _key_to(shown: list[Scene]) -> str:
    is_needed = {
        KEY: True,
        WALL_KEY: any(scene.wall for scene in shown),
        BRIDGE_KEY: any(scene.bridges for scene in shown),
        PENCIL_KEY: any(scene.pencilled for scene in shown),
    }
    return " ".join(sentence for sentence, needed in is_needed.items() if needed)


def _step_panels(
    explanation: Explanation, sections: list[Section], scene: Scene
) -> Iterator[Panel]:
    gatherer, taught = Gatherer(explanation), set()
    for section in sections:
        step = section.steps[0]
        after = replace(scene, marks={**scene.marks, **scenes.marks_by(*section.steps)})
        if section.told is Told.IN_FULL:
            technique = common.technique_of(step)
            lesson = technique.rule if technique and step.technique not in taught else ""
            taught.add(step.technique)
            yield step_panel(scene, step, section.numbers)._replace(lesson=lesson)
        else:
            yield _gathered_panel(gatherer, section, after)
        scene = after


def _gathered_panel(gatherer: Gatherer, section: Section, after: Scene) -> Panel:
    geometry = narrator_for(after.puzzle).geometry
    sentences, pointers = gatherer.pictured(section)
    scene = replace(
        after,
        caption=" ".join(gatherer.plain(section)),
        concluded=geometry.places_of(pointers.framed) or tuple(scenes.marks_by(*section.steps)),
        evidence=geometry.places_of(pointers.highlighted),
        badges={geometry.places[square]: badge for square, badge in pointers.letters.items()},
    )
    heading = "The rest" if section.told is Told.AS_THE_REST else "Following up"
    return Panel(f"step-{section.number}", section.numbers, heading, " ".join(sentences), scene)


def step_panel(before: Scene, step: Step, label: str, voice: Voice = Voice.DOING) -> Panel:
    scene, frames = scenes.with_step(before, step), tuple(scenes.chain_frames(before, step))
    text = narrator_for(before.puzzle).step(step, voice)
    return Panel(f"step-{label}", label, common.title_of(step), text, scene, frames=frames)


def _ending(explanation: Explanation, start: Scene) -> Panel:
    if explanation.broken:
        text = f"Every step was forced, and now a rule is broken. {explanation.broken.text}"
        return Panel("end", "", "No solution", text, scenes.verdict_scenes(explanation)[-1])
    marks = {**start.marks, **scenes.marks_by(*explanation.steps)}
    steps = common.counted(len(explanation.steps), "step")
    text = f"{explanation.closing} {explanation.message} {steps}: {explanation.summary}.".strip()
    if explanation.status == "gave-up":
        return Panel("end", "", "Unfinished", text, replace(start, marks=marks, caption=text))
    shades = {place: True for place, shaded in marks.items() if shaded}
    solved = replace(start, marks=shades, concluded=explanation.differences, caption="A solution.")
    return Panel(
        "end",
        "",
        "The solution" if explanation.status == "solved" else "One solution",
        text,
        solved,
    )
