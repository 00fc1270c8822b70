"""What a picture shows: a position, and what a beat, hint or verdict points out on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from deduce.languages.language import Language, joined
from deduce.models.base import Place, Places, name_of
from deduce.models.hint import Hint
from deduce.models.puzzle import Puzzle
from deduce.models.results import Verdict, language_of
from deduce.models.step import BrokenRule, Note, Step
from deduce.render.windows import Window
from deduce.wording.hints import wall_among
from techniques.core.geometry import geometry_of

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
    """What it shows, in words that need no picture."""
    pencilled: Marks = field(default_factory=dict)
    """Marks that are only supposed."""
    badges: Mapping[Place, str] = field(default_factory=dict)
    """Numbers and signs. Letters are kept for the labels of notes."""
    notes: tuple[Note, ...] = ()
    notes_in_use: tuple[str, ...] = ()
    """The labels of the notes that are spoken of. The others are drawn quietly."""
    area: Places = ()
    evidence: Places = ()
    framed: Places = ()
    wall: Places = ()
    cut_off: Places = ()
    broken: Places = ()
    bridges: tuple[BridgeLine, ...] = ()
    window: Window | None = None
    """The part of the grid to draw, if not the whole."""

    @property
    def subject(self) -> Places:
        """The squares that the words beside it speak of."""
        return tuple(dict.fromkeys(self.framed + self.evidence + self.broken + self.area))

    @property
    def subject_and_wall(self) -> Places:
        bridging = (place for line in self.bridges for place in line.way)
        return (*self.subject, *self.wall, *bridging)

    @property
    def open_notes(self) -> list[Note]:
        """The notes that still say something, or that are in use."""
        return [
            note
            for note in self.notes
            if note.label in self.notes_in_use or not _is_settled(note, self.marks)
        ]

    def with_marks(self, marks: Marks) -> "Scene":
        return replace(self, marks={**self.marks, **marks})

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


def squares_of(note: Note) -> Places:
    return tuple(dict.fromkeys(place for way in note.ways for place in way.shade + way.circle))


def ends_of(note: Note) -> Places:
    """The shades that a bridge joins. No other kind of note has any."""
    return note.reason.roles.get("ends", ()) if note.reason else ()


def _is_settled(note: Note, marks: Marks) -> bool:
    """Whether one of its ways has been marked, or none of its squares is open. A way that has
    shades needs no circles, since some players make none."""
    return all(place in marks for place in squares_of(note)) or any(
        all(marks.get(place) == bool(way.shade) for place in way.shade or way.circle)
        for way in note.ways
    )


def marks_of(puzzle: Puzzle) -> dict[Place, bool]:
    return dict.fromkeys(puzzle.circled, False) | dict.fromkeys(puzzle.shaded, True)


def marks_by(*steps: Step) -> dict[Place, bool]:
    return {p: p in step.shade for step in steps for p in step.shade + step.circle}


def position(puzzle: Puzzle, language: Language, caption: str = "") -> Scene:
    return Scene(puzzle, language, marks_of(puzzle), caption)


def numbered(steps: Iterable[Step]) -> dict[Place, str]:
    """A badge for each mark, with the number of its step."""
    return {place: str(n) for n, step in enumerate(steps, 1) for place in marks_by(step)}


def with_breach(scene: Scene, broken: BrokenRule) -> Scene:
    if broken.rule == "cut-off":
        return replace(
            scene, wall=scene.wall + broken.squares, cut_off=scene.cut_off + broken.cut_off
        )
    return replace(scene, broken=scene.broken + broken.squares)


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
    return replace(scene, framed=likeliest, evidence=others, badges=badges)


def hint_scene(hint: Hint) -> Scene:
    """The player's board, with all that the hint points out short of its steps."""
    scene = position(hint.puzzle, language_of(hint), hint.message)
    if hint.repairs:
        suspects = with_suspects(scene, hint)
        scene = replace(scene, badges=suspects.badges) if hint.look_at else suspects
    for broken in hint.broken:
        scene = with_breach(scene, broken)
    if hint.mistakes:
        return replace(scene, badges=dict.fromkeys(hint.mistakes, "!"), framed=hint.mistakes)
    if not hint.evidence:
        return replace(scene, area=hint.look_at)
    geometry = geometry_of(hint.puzzle.height, hint.puzzle.width)
    evidence, shaded = map(geometry.squares_at, (hint.evidence, hint.puzzle.shaded))
    wall = geometry.places_of(wall_among(evidence, evidence & shaded))
    others = tuple(place for place in hint.evidence if place not in wall)
    return replace(scene, evidence=others or wall, wall=scene.wall + wall)


def verdict_scenes(verdict: Verdict) -> list[Scene]:
    """The pictures of a verdict: the squares that may be mistyped, if any, and then the solution,
    two solutions, or the conflict played out.
    """
    blank = Scene(verdict.puzzle, language_of(verdict), {}, verdict.message)
    suspects = [with_suspects(blank, verdict)] if verdict.repairs else []
    return suspects + _outcome(blank, verdict)


def _outcome(blank: Scene, verdict: Verdict) -> list[Scene]:
    if verdict.broken:
        played = replace(blank, pencilled=marks_by(*verdict.steps), badges=numbered(verdict.steps))
        unmarked = tuple(place for place in verdict.conflict if place not in played.pencilled)
        return [with_breach(replace(played, evidence=unmarked), verdict.broken)]
    solved = [
        replace(blank, marks=dict.fromkeys(solution, True), framed=verdict.differences)
        for solution in verdict.solutions
    ]
    return solved or [blank]
