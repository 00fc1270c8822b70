"""What a picture shows: a position, and what a step, hint or verdict points out on it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from deduce.models.base import Place, Places, name_of
from deduce.models.hint import Hint
from deduce.models.puzzle import Puzzle
from deduce.models.results import Verdict
from deduce.models.step import BrokenRule, Step
from deduce.render import common

Marks = Mapping[Place, bool]
"""True for shaded, False for circled."""


@dataclass(frozen=True)
class Scene:
    puzzle: Puzzle
    """For its numbers; the marks shown are `marks`."""
    marks: Marks
    caption: str = ""
    pencilled: Marks = field(default_factory=dict)
    """Marks that are only supposed, or not yet made."""
    badges: Mapping[Place, str] = field(default_factory=dict)
    area: Places = ()
    evidence: Places = ()
    concluded: Places = ()
    wall: Places = ()
    cut_off: Places = ()
    broken: Places = ()

    @property
    def alt_text(self) -> str:
        shaded = sorted(place for place, mark in self.marks.items() if mark)
        if len(shaded) > 12:
            state = f"{len(shaded)} squares are shaded"
        else:
            state = f"Shaded: {', '.join(map(name_of, shaded))}" if shaded else "Nothing is shaded"
        size = f"{self.puzzle.height} rows and {self.puzzle.width} columns"
        return f"A Hitori grid of {size}. {state}. {self.caption}".strip()


class Frame(NamedTuple):
    """One moment of an argument that is stepped through."""

    text: str
    scene: Scene
    number: str = ""
    """A link's number, as in "2" or "2.1"."""

    @property
    def numbered_text(self) -> str:
        return f"{self.number}) {self.text}" if self.number else self.text


def marks_of(puzzle: Puzzle) -> dict[Place, bool]:
    return dict.fromkeys(puzzle.circled, False) | dict.fromkeys(puzzle.shaded, True)


def marks_by(*steps: Step) -> dict[Place, bool]:
    return {p: p in step.shade for step in steps for p in step.shade + step.circle}


def position(puzzle: Puzzle, caption: str = "") -> Scene:
    return Scene(puzzle, marks_of(puzzle), caption)


def with_step(before: Scene, step: Step, supposing: bool = False) -> Scene:
    """The step at a glance. A what-if shows its whole chain, and not yet its conclusion."""
    concluded = marks_by(step)
    shown = replace(before, caption=step.text, concluded=tuple(concluded))
    if step.assumption and step.broken:
        return _with_breach(_pencilled(shown, step, len(step.links)), step.broken)
    evidence = tuple(place for place in step.because if place not in concluded)
    shown = replace(shown, evidence=evidence, wall=step.wall, cut_off=step.cut_off)
    if supposing:
        return replace(shown, pencilled={**before.pencilled, **concluded})
    return replace(shown, marks={**before.marks, **concluded})


def _pencilled(before: Scene, step: Step, links: int, path: str = "") -> Scene:
    """With the assumption and its first links pencilled in and numbered."""
    assert step.assumption
    start = step.assumption.square
    pencilled = {start: step.assumption.mark == "shaded", **marks_by(*step.links[:links])}
    badges = {
        p: f"{path}{n}" for n, link in enumerate(step.links[:links], 1) for p in marks_by(link)
    }
    return replace(
        before,
        pencilled={**before.pencilled, **pencilled},
        badges={**before.badges, **badges, start: "?"},
    )


def _with_breach(scene: Scene, broken: BrokenRule) -> Scene:
    if broken.rule == "cut-off":
        return replace(
            scene, wall=scene.wall + broken.squares, cut_off=scene.cut_off + broken.cut_off
        )
    return replace(scene, broken=scene.broken + broken.squares)


def chain_frames(before: Scene, step: Step, path: str = "") -> Iterator[Frame]:
    """A what-if link by link, from its assumption to its broken rule; nothing for other steps."""
    if not (step.assumption and step.broken):
        return
    supposed = replace(_pencilled(before, step, 0), caption=step.assumption.text)
    yield Frame(supposed.caption, supposed)
    for number, link in enumerate(step.links, 1):
        so_far = _pencilled(before, step, number - 1, path)
        yield from chain_frames(so_far, link, f"{path}{number}.")
        # By now an inner what-if's own chain has been seen, so only its conclusion is added.
        concluded = link.model_copy(update={"assumption": None})
        badges = _pencilled(before, step, number, path).badges
        scene = replace(with_step(so_far, concluded, supposing=True), badges=badges)
        yield Frame(common.link_text(link), scene, f"{path}{number}")
    ended = _with_breach(_pencilled(before, step, len(step.links), path), step.broken)
    yield Frame(f"Broken rule: {step.broken.text}", replace(ended, caption=step.broken.text))


def hint_scene(hint: Hint) -> Scene:
    """The player's board, with the hint's marks pencilled in; it shows only what its depth says."""
    scene = position(hint.puzzle, hint.message)
    if hint.steps and not hint.mistakes:
        *earlier, last = hint.steps
        badges = {p: str(n) for n, step in enumerate(earlier, 1) for p in marks_by(step)}
        led = replace(scene, pencilled=marks_by(*earlier), badges={} if last.links else badges)
        return with_step(led, last)
    for broken in hint.broken:
        scene = _with_breach(scene, broken)
    if hint.mistakes:
        numbered = {p: str(n) for n, step in enumerate(hint.steps, 1) for p in marks_by(step)}
        return replace(
            scene,
            pencilled={p: m for p, m in marks_by(*hint.steps).items() if p not in hint.mistakes},
            badges=numbered | dict.fromkeys(hint.mistakes, "!"),
            concluded=hint.mistakes,
        )
    return replace(scene, area=() if hint.evidence else hint.look_at, evidence=hint.evidence)


def verdict_scenes(verdict: Verdict) -> list[Scene]:
    """The solution; two solutions and where they differ; or the conflict, played out."""
    blank = Scene(verdict.puzzle, {}, verdict.message)
    if verdict.broken:
        badges = {p: str(n) for n, step in enumerate(verdict.steps, 1) for p in marks_by(step)}
        played = replace(blank, pencilled=marks_by(*verdict.steps), badges=badges)
        unmarked = tuple(place for place in verdict.conflict if place not in played.pencilled)
        return [_with_breach(replace(played, evidence=unmarked), verdict.broken)]
    solved = [
        replace(blank, marks=dict.fromkeys(solution, True), concluded=verdict.differences)
        for solution in verdict.solutions
    ]
    return solved or [blank]
