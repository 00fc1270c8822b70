"""From a puzzle to the board that the engine works on."""

from deduce.errors import PuzzleError
from deduce.models.puzzle import Puzzle
from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.squares import NOWHERE, Squares


def grid_of(puzzle: Puzzle) -> Grid:
    if not isinstance(puzzle, Puzzle):
        raise PuzzleError(f"expected a Puzzle, not {type(puzzle).__name__}; see deduce.parse")
    return Grid(puzzle.grid, dict(puzzle.labels))


def marked_board(grid: Grid, puzzle: Puzzle, leaving_out: Squares = NOWHERE) -> Board:
    board, squares_at = Board(grid), grid.geometry.squares_at
    board.mark(squares_at(puzzle.shaded) & ~leaving_out, squares_at(puzzle.circled) & ~leaving_out)
    return board
