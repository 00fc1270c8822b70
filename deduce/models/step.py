"""The steps of an argument."""

from typing import Literal

from deduce.models.base import Model, Place, Places
from techniques.core.technique import Basis, Rule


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
