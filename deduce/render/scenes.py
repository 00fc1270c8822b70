"""What a picture shows: a position, and what a step, hint or verdict points out on it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from deduce.languages.language import Language, joined
from deduce.models.base import Place, Places, name_of
from deduce.models.hint import Hint
from deduce.models.puzzle import Puzzle
from deduce.models.results import Verdict, language_of
from deduce.models.step import BrokenRule, Step
from deduce.render.common import broken_rule_text
from deduce.render.narration import Narrator, narrator_for
from deduce.wording.highlights import highlights_for
from techniques.core.bridges import AnyBridge, BridgedWall
from techniques.core.notes import letter
from techniques.core.reasons import Move, Reason
from techniques.core.squares import NOWHERE, union
from techniques.core.subarguments import Consequence
from techniques.core.suppositions import Supposition
from techniques.what_if.refutation import WhatIf

Marks = Mapping[Place, bool]
"""True for shaded, False for circled."""
_MOST_SHADES_NAMED = 12


class BridgeLine(NamedTuple):
    """One way of a bridge: its squares, and the shades that they would join."""

    way: Places
    ends: Places


@dataclass(frozen=True)
class Scene:
    puzzle: Puzzle
    """Supplies the numbers. Its own marks are ignored, and `marks` are shown instead."""
    language: Language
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
    bridges: tuple[BridgeLine, ...] = ()

    @property
    def narrator(self) -> Narrator:
        return narrator_for(self.puzzle, self.language)

    @property
    def alt_text(self) -> str:
        language = self.language
        shaded = sorted(place for place, mark in self.marks.items() if mark)
        if len(shaded) > _MOST_SHADES_NAMED:
            state = language.say_counted(
                "{count} square is shaded.", "{count} squares are shaded.", len(shaded)
            )
        elif shaded:
            state = language.say(
                "Shaded: {squares}.", squares=language.series(map(name_of, shaded))
            )
        else:
            state = language.say("Nothing is shaded.")
        size = language.say(
            "A Hitori grid of {rows} rows and {columns} columns.",
            rows=self.puzzle.height,
            columns=self.puzzle.width,
        )
        return joined(size, state, self.caption)


class Frame(NamedTuple):
    """One moment of an argument that is stepped through."""

    text: str
    scene: Scene
    number: str = ""
    """A link's badge, as in "B" or "B1"."""

    @property
    def numbered_text(self) -> str:
        return f"{self.number}) {self.text}" if self.number else self.text


def marks_of(puzzle: Puzzle) -> dict[Place, bool]:
    return dict.fromkeys(puzzle.circled, False) | dict.fromkeys(puzzle.shaded, True)


def marks_by(*steps: Step) -> dict[Place, bool]:
    return {p: p in step.shade for step in steps for p in step.shade + step.circle}


def position(puzzle: Puzzle, language: Language, caption: str = "") -> Scene:
    return Scene(puzzle, language, marks_of(puzzle), caption)


def with_step(before: Scene, step: Step, supposing: bool = False) -> Scene:
    """The scene with a step on it. A what-if shows its whole chain, but not its conclusion."""
    concluded = marks_by(step)
    shown = replace(before, caption=step.text, concluded=tuple(concluded))
    move = before.narrator.move_of(step)
    if step.assumption and step.broken:
        chain = _with_breach(_pencilled(shown, step, len(step.links)), step.broken)
        return with_bridges(chain, move) if move else chain
    evidence = tuple(place for place in step.because if place not in concluded)
    shown = replace(shown, evidence=evidence, wall=step.wall, cut_off=step.cut_off)
    if move and not isinstance(move, WhatIf):
        shown = with_bridges(shown if supposing else _with_suppositions(shown, move), move)
    if supposing:
        return replace(shown, pencilled={**before.pencilled, **concluded})
    return replace(shown, marks={**before.marks, **concluded})


def _with_suppositions(scene: Scene, move: Move) -> Scene:
    """The scene with the move's supposed marks pencilled in, and the letters that its words use."""
    geometry, highlights = scene.narrator.geometry, highlights_for(move)
    shades, kept = move.supposed if isinstance(move, Supposition) else NOWHERE, NOWHERE
    for part in move.walk():
        if isinstance(part, Consequence):
            shades, kept = shades | part.cause | part.twins, kept | part.kept
        elif isinstance(part, BridgedWall):
            shades |= part.supposed
    pencilled = dict.fromkeys(geometry.places_of(kept), False)
    pencilled |= dict.fromkeys(geometry.places_of(shades & ~move.squares), True)
    letters = {geometry.places[square]: badge for square, badge in highlights.letters.items()}
    return replace(
        scene,
        evidence=geometry.places_of(highlights.highlighted),
        pencilled={**scene.pencilled, **pencilled},
        badges={**scene.badges, **letters},
    )


def with_bridges(scene: Scene, move: Reason) -> Scene:
    places_of = scene.narrator.geometry.places_of
    parts = move.walk()
    lines = [
        BridgeLine(places_of(way), places_of(bridge.ends))
        for bridge in parts
        if isinstance(bridge, AnyBridge)
        for way in bridge.ways
    ]
    walls = union(part.squares for part in parts if isinstance(part, BridgedWall))
    return replace(scene, bridges=tuple(lines), wall=scene.wall + places_of(walls))


def _badge(path: str, number: int) -> str:
    """The badge of a link: A, B and so on, since the squares hold numbers. The links inside B are
    B1, B2 and so on; `path` is that outer badge.
    """
    if not path:
        return letter(number - 1)
    return f"{path}{number}" if path[-1].isalpha() else f"{path}{letter(number - 1).lower()}"


def _pencilled(before: Scene, step: Step, links: int, path: str = "") -> Scene:
    """The scene with a what-if's assumption and first few `links` pencilled in, with badges."""
    assert step.assumption
    start = step.assumption.square
    pencilled = {start: step.assumption.mark == "shaded", **marks_by(*step.links[:links])}
    badges = {
        p: _badge(path, n) for n, link in enumerate(step.links[:links], 1) for p in marks_by(link)
    }
    return replace(
        before,
        pencilled={**before.pencilled, **pencilled},
        badges={**before.badges, **badges, start: f"{path}?"},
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
    narrator = before.narrator

    def badges_after(links: int) -> Mapping[Place, str]:
        return _pencilled(before, step, links, path).badges

    def pointed_at(links: int) -> Mapping[Place, str]:
        # An inner what-if's text names its squares, since a picture of the whole chain lacks its
        # badges.
        return {} if path else badges_after(links)

    supposed = replace(_pencilled(before, step, 0, path), caption=step.assumption.text)
    yield Frame(narrator.assumption(step, pointed_at(0)), supposed)
    for number, link in enumerate(step.links, 1):
        so_far = _pencilled(before, step, number - 1, path)
        yield from chain_frames(so_far, link, _badge(path, number))
        # By now an inner what-if's own chain has been seen, so only its conclusion is added.
        concluded = link.model_copy(update={"assumption": None})
        scene = replace(with_step(so_far, concluded, supposing=True), badges=badges_after(number))
        yield Frame(narrator.link(link, pointed_at(number)), scene, _badge(path, number))
    ended = _with_breach(_pencilled(before, step, len(step.links), path), step.broken)
    broken = step.broken.text if path else narrator.broken_rule(step, ended.badges)
    yield Frame(broken_rule_text(broken, before.language), replace(ended, caption=step.broken.text))


def with_suspects(scene: Scene, result: Verdict | Hint) -> Scene:
    """The scene with the squares that may be mistyped. The likeliest repair is framed, the others
    are highlighted, and each has its likeliest number as a badge.
    """
    labels, badges = dict(result.puzzle.labels), dict[Place, str]()
    for repair in result.repairs:
        for change in repair.changes:
            badges.setdefault(change.square, f"{labels.get(change.number, change.number)}?")
    likeliest = tuple(change.square for change in result.repairs[0].changes)
    others = tuple(place for place in badges if place not in likeliest)
    return replace(scene, concluded=likeliest, evidence=others, badges=badges)


def hint_scene(hint: Hint) -> Scene:
    """The player's board, with the hint's marks pencilled in; it shows only what its depth says."""
    scene = position(hint.puzzle, language_of(hint), hint.message)
    if hint.repairs and not (hint.steps or hint.look_at):
        return with_suspects(scene, hint)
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
    """The pictures of a verdict: the squares that may be mistyped, if any, and then the solution,
    two solutions, or the conflict played out.
    """
    blank = Scene(verdict.puzzle, language_of(verdict), {}, verdict.message)
    suspects = [with_suspects(blank, verdict)] if verdict.repairs else []
    return suspects + _outcome(blank, verdict)


def _outcome(blank: Scene, verdict: Verdict) -> list[Scene]:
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
