"""An illustrated walkthrough, apart from the format that it will be written in."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from deduce.errors import OptionError
from deduce.models.rating import Rating
from deduce.models.results import Explanation
from deduce.models.step import Step
from deduce.render import common, scenes
from deduce.render.outline import Detail, Section, outline
from deduce.render.scenes import Frame, Scene

RULES = (
    "Shade squares so that no number is unshaded twice in a row or column, no two shaded squares "
    "share a side, and the unshaded squares stay joined in one piece."
)
KEY = (
    "In the pictures, a heavy frame marks what a step concludes, and a dashed frame its evidence. "
    "Bars join the squares of a wall, and hatching shows what it would cut off. Pale shades and "
    "dotted circles are only supposed: they follow from the one marked ?, in the order of their "
    "numbers."
)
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
    if common.speaks_of_walls(explanation.steps, [explanation.broken]):
        introduction[-1] += f" {common.WALL_NOTE}"
    opening = explanation.message
    if rating and rating.score is not None:
        facts.append(f"{rating.level}, score {rating.score:.1f}")
        opening = rating.message if not explanation.mistakes else opening
    start = scenes.position(common.start_of(explanation), "The puzzle.")
    panels = [
        Panel("puzzle", "", "The puzzle", opening, replace(start, evidence=explanation.conflict))
    ]
    panels += _step_panels(explanation, sections, start)
    panels.append(_ending(explanation, start))
    title = common.name_of_puzzle(puzzle) or "Hitori walkthrough"
    return Tutorial(title, " \u00b7 ".join(facts), [*introduction, KEY], panels, explanation.link)


def _step_panels(
    explanation: Explanation, sections: list[Section], scene: Scene
) -> Iterator[Panel]:
    taught = set()
    for section in sections:
        step, anchor = section.steps[0], f"step-{section.number}"
        made = scenes.marks_by(*section.steps)
        after = replace(scene, marks={**scene.marks, **made})
        if section.folded:
            shades = tuple(place for place, shaded in made.items() if shaded)
            shown = replace(after, concluded=shades or tuple(made), caption=section.folded)
            yield Panel(anchor, section.numbers, "Following up", section.folded, shown)
        else:
            technique = common.technique_of(step)
            lesson = technique.rule if technique and step.technique not in taught else ""
            taught.add(step.technique)
            yield step_panel(scene, step, section.numbers)._replace(lesson=lesson)
        scene = after


def step_panel(before: Scene, step: Step, label: str) -> Panel:
    scene, frames = scenes.with_step(before, step), tuple(scenes.chain_frames(before, step))
    return Panel(f"step-{label}", label, common.title_of(step), step.text, scene, frames=frames)


def _ending(explanation: Explanation, start: Scene) -> Panel:
    if explanation.broken:
        text = f"Every step was forced, and now a rule is broken. {explanation.broken.text}"
        return Panel("end", "", "No solution", text, scenes.verdict_scenes(explanation)[0])
    marks = {**start.marks, **scenes.marks_by(*explanation.steps)}
    steps = common.counted(len(explanation.steps), "step")
    text = f"{explanation.message} {steps}: {explanation.summary}."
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
