"""The steps of an argument."""

from functools import partial
from operator import is_, not_
from typing import Literal

from pydantic import Field

from deduce.models.base import Model, Place, Places
from techniques.core.notes import Argument
from techniques.core.technique import Basis

Rule = Literal["repeat", "touch", "cut-off"]


class Reason(Model):
    """An argument as data. docs/schemas/reason.json lists each kind with its roles and parts."""

    kind: str
    roles: dict[str, Places]
    """The squares that play each role. A role that has none is left out."""
    parts: tuple["Reason", ...] = Field((), exclude_if=not_)
    """Its cases, consequences or links. Left out of the JSON if it has none."""

    def __hash__(self) -> int:
        return hash((self.kind, frozenset(self.roles.items()), self.parts))


class Assumption(Model):
    """The mark that a what-if pencils in."""

    square: Place
    mark: Literal["shaded", "circled"]
    text: str


class BrokenRule(Model):
    """Two unshaded twins, two shades that share a side, or a wall and the region behind it."""

    rule: Rule
    squares: Places
    cut_off: Places = ()
    text: str


class Marks(Model):
    """Some squares that are shaded, and some that are circled."""

    shade: Places = ()
    circle: Places = ()


class Beat(Model):
    """One thought of an argument."""

    text: str
    squares: Places
    """Where to look."""
    supposed: Marks = Marks()
    """The pencil marks of the one case that this beat is in."""


class Note(Model):
    """A fact that is proved once and then read by later steps: one of its `ways` holds."""

    label: str
    ways: tuple[Marks, ...]
    because: Places = ()
    """Its evidence, besides the notes that it `uses`."""
    uses: tuple[str, ...] = ()
    reason: Reason | None = None
    beats: tuple[Beat, ...] = ()


class Step(Model):
    """One use of one technique."""

    technique: str
    basis: Basis
    shade: Places
    circle: Places
    because: Places
    """The whole evidence: each conclusion follows from these squares' numbers and marks alone."""
    text: str
    wall: Places = ()
    """The squares of the walls in its `reason`, shaded or only supposed to be."""
    cut_off: Places = ()
    assumption: Assumption | None = None
    links: tuple["Step", ...] = ()
    broken: BrokenRule | None = None
    reason: Reason | None = None
    """Null only in a trace that was saved without reasons."""
    bridges: tuple[tuple[Place, Place], ...] = Field((), exclude_if=not_)
    """Pairs of open twins that join two walls whichever is shaded. Left out of the JSON if none."""
    family: str | None = None
    """The idea that its technique is a form of. Null only in a trace that was saved without it."""
    beats: tuple[Beat, ...] = ()
    """Its argument, one thought at a time. `text` is those of its notes and then these, joined."""
    notes: tuple[Note, ...] = Field((), exclude_if=not_)
    """The notes that it proves before its own argument. Left out of the JSON if none."""
    uses: tuple[str, ...] = Field((), exclude_if=not_)
    """The labels of the notes that its own argument reads. Left out of the JSON if none."""
    besides: Places | None = Field(None, exclude_if=partial(is_, None))
    """If it uses notes, the rest of its evidence. Its marks follow from those two alone."""


def remember_argument(step: Step, argument: Argument) -> None:
    """Keeps how a step was told from notes, which its pictures need. That goes beside its fields
    and not among them, since `reason` is the argument that needs no notes."""
    vars(step)["_argument"] = argument


def argument_of(step: Step) -> Argument | None:
    """None for a step that reads no note, and for any that was read from JSON."""
    argument: Argument | None = vars(step).get("_argument")
    return argument
