"""How much a repaired grid looks like a published puzzle. benchmarks/repair.py fits the weights."""

from math import fsum
from typing import NamedTuple

from deduce.engine.candidates import Candidates
from deduce.engine.stages import stages_met
from deduce.sat.repairs import Candidate
from techniques.catalogue import CATALOGUE
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.grid import Grid
from techniques.core.squares import count, members

_LARGEST_SOLVED = 30 * 30


class Looks(NamedTuple):
    numbers: float
    """How many different ones it has. A stray one is suspicious."""
    doubled: float
    """Shades with an unshaded twin in both their row and their column, where one would do."""
    habit: float
    """The same, times their share of all shades. A setter doubles nearly always, or seldom."""
    ideas: float
    """The stages of its solve. A wrong repair tends to open a short cut."""


WEIGHTS = Looks(numbers=-2.9, doubled=-3.16, habit=2.91, ideas=0.54)


def looks_of(typed: Grid, repair: Candidate, budget: Budget) -> Looks:
    budget.spend(len(typed.numbers))
    grid, shades = typed.renumbered(repair.numbers), count(repair.solution)
    doubled = sum(count(grid.twins[s] & ~repair.solution) > 1 for s in members(repair.solution))
    named = CATALOGUE.holding_back(CATALOGUE.above("expert")).in_search
    is_small = len(grid.numbers) <= _LARGEST_SOLVED
    stages = stages_met(Candidates(Board(grid), named, budget), shades) if is_small else []
    numbers = {number for number in grid.numbers if number >= 0}
    return Looks(len(numbers), doubled, doubled**2 / max(1, shades), len(stages))


def log_odds(looks: Looks) -> float:
    return fsum(look * weight for look, weight in zip(looks, WEIGHTS, strict=True))
