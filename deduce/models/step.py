"""The steps of an argument."""

from operator import not_
from typing import Literal

from pydantic import Field

from deduce.models.base import Model, Place, Places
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
    """The squares of the walls that the text speaks of, shaded or only supposed to be."""
    cut_off: Places = ()
    assumption: Assumption | None = None
    links: tuple["Step", ...] = ()
    broken: BrokenRule | None = None
    reason: Reason | None = None
    """Null only in a trace that was saved without reasons."""
    bridges: tuple[tuple[Place, Place], ...] = Field((), exclude_if=not_)
    """Pairs of open twins that join two walls whichever is shaded. Left out of the JSON if none."""
