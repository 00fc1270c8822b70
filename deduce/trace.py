"""The steps of an argument, and the results that are made of them."""

from typing import Literal

from deduce.model import Model, Place, Places
from deduce.puzzle import Puzzle
from techniques.core.technique import Basis, Rule

Status = Literal["solved", "many-solutions", "no-solution", "gave-up"]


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


class Result(Model):
    """What every answer about a puzzle starts with."""

    format: Literal[1] = 1
    id: str | int | None = None
    link: str | None = None
    """Opens the puzzle at puzz.link, unless its numbers are too large for that."""
    puzzle: Puzzle
    message: str

    def _repr_html_(self) -> str:
        from deduce.render.notebook import page_of

        return page_of(self)


class Verdict(Result):
    """How many solutions a puzzle has."""

    status: Status
    solutions: tuple[Places, ...] = ()
    """Up to two solutions, each as its shaded squares."""
    differences: Places = ()
    conflict: Places = ()
    """Without a solution: squares whose numbers cannot be satisfied, with none to spare."""
    steps: tuple[Step, ...] = ()
    broken: BrokenRule | None = None
    """Without a solution: the rule that the steps are forced to break."""


class Explanation(Verdict):
    """A walkthrough, from the puzzle's right marks to the end."""

    mistakes: Places = ()
    """The puzzle's wrong marks. The steps start without them."""
    summary: str
