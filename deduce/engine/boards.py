"""From a puzzle to the board that the engine works on."""

from math import isfinite

from deduce.errors import OptionError, PuzzleError
from deduce.models.base import Places
from deduce.models.puzzle import Puzzle
from deduce.runtime import limits
from deduce.sat.cores import smallest_refutation
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.grid import Grid
from techniques.core.squares import Squares, set_of


def budget_of(work_limit: int | None = None, time_limit: float | None = None) -> Budget:
    if work_limit is not None and work_limit < 1:
        raise OptionError("the work limit must be at least 1")
    if time_limit is not None and not (isfinite(time_limit) and time_limit > 0):
        raise OptionError("the time limit must be a number of seconds above 0")
    return Budget(work_limit or limits.DEFAULT_WORK, time_limit)


def blank_board(puzzle: Puzzle, budget: Budget | None = None) -> Board:
    """The puzzle's numbers, without its marks."""
    if not isinstance(puzzle, Puzzle):
        raise PuzzleError(f"expected a Puzzle, not {type(puzzle).__name__}; see deduce.parse")
    return Board(Grid(puzzle.grid, dict(puzzle.labels)), budget, smallest_refutation)


def squares_at(board: Board, places: Places) -> Squares:
    width = board.grid.width
    return set_of([(row - 1) * width + column - 1 for row, column in places])


def marked_board(blank: Board, puzzle: Puzzle, leaving_out: Squares = 0) -> Board:
    board = blank.copy()
    shaded, circled = squares_at(blank, puzzle.shaded), squares_at(blank, puzzle.circled)
    board.mark(shaded & ~leaving_out, circled & ~leaving_out)
    return board
