"""Lets the rules choose among doubtful numbers: a puzzle should have exactly one solution."""

from collections.abc import Iterator
from itertools import combinations
from math import prod

import numpy

from deduce.models.puzzle import Puzzle
from deduce.pictures.digits import EMPTY
from deduce.pictures.pixels import Array
from deduce.sat.repairs import Repairer
from deduce.sat.solutions import two_solutions
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.grid import Grid, in_rows
from techniques.core.squares import NOWHERE, Square, Squares

_WORK = 150_000
_WORTH_TRYING, _WORTH_A_LOOK = 0.01, 0.0002
_MOST_TRIED = 8


def grid_of(numbers: list[int], width: int) -> Grid:
    read = [None if number == EMPTY else number for number in numbers]
    return Grid(in_rows(read, width))


def solutions_of(grid: Grid, hidden: Squares = NOWHERE) -> list[Squares] | None:
    """Up to two solutions, with the `hidden` squares shaded. None if the work runs out."""
    (board := Board(grid)).mark(hidden)
    board.make_direct_moves()
    budget = Budget()
    return budget.within(_WORK, lambda: two_solutions(board, budget))


def solutions_of_a_reading(puzzle: Puzzle) -> list[Squares]:
    """Up to two that can be found, with the shades that hide their numbers taken as given."""
    grid = Grid(puzzle.grid)
    hidden = [(r, c) for r, c in puzzle.shaded if puzzle.grid[r - 1][c - 1] is None]
    return solutions_of(grid, grid.geometry.squares_at(hidden)) or []


def best_reading(
    chances: Array, numbers: list[int], width: int, hidden: Squares
) -> tuple[list[int], set[Square]]:
    """Tries other likely readings until the puzzle has exactly one solution. Returns the numbers,
    and the squares to flag as unsure: those that were changed, or else those that may be misread.
    """
    solutions = solutions_of(grid := grid_of(numbers, width), hidden)
    if solutions is None or len(solutions) == 1:
        return numbers, set()
    for changes in _other_readings(chances, numbers):
        other = [changes.get(square, number) for square, number in enumerate(numbers)]
        if len(solutions_of(grid_of(other, width), hidden) or ()) == 1:
            return other, set(changes)
    # If shades hide numbers, a wrong shade may be at fault, and then no number needs repair.
    if hidden and solutions_of(grid) != []:
        return numbers, set()
    budget, conflict = Budget(), NOWHERE if solutions else grid.with_twins
    repairs = budget.within(_WORK, lambda: list(Repairer(grid, budget).single(conflict)))
    changes_found = [change for repair in repairs or () for change in repair.numbers.items()]
    likely = {s for s, n in changes_found if n < EMPTY and chances[s, n] > _WORTH_A_LOOK}
    return numbers, likely if likely or solutions else {square for square, _ in changes_found}


def _other_readings(chances: Array, numbers: list[int]) -> Iterator[dict[Square, int]]:
    """Other ways to read the grid, each with one or two numbers changed, likeliest first."""
    odds = {
        (int(square), int(number)): chances[square, number] / chances[square, numbers[square]]
        for square, number in numpy.argwhere(chances[:, :EMPTY] > _WORTH_TRYING)
        if numbers[square] not in (number, EMPTY)
    }
    likeliest = sorted(odds, key=lambda change: -odds[change])[:_MOST_TRIED]
    sets = [
        some for size in (1, 2) for some in combinations(likeliest, size) if len(dict(some)) == size
    ]
    return map(dict, sorted(sets, key=lambda some: -prod(map(odds.__getitem__, some))))
