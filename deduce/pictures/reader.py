"""From pixels to a puzzle: find the grid, turn it upright, and read its numbers and marks."""

from typing import NamedTuple

import numpy

from deduce.errors import PuzzleError
from deduce.models.base import Places
from deduce.models.puzzle import Puzzle
from deduce.pictures import settling
from deduce.pictures.digits import EMPTY, chances_of
from deduce.pictures.finding import grids_in
from deduce.pictures.lattice import SHORTEST_SIDE
from deduce.pictures.networks import read_tiles
from deduce.pictures.pixels import Array, grey_of
from deduce.pictures.shades import shades_in
from deduce.pictures.tiles import standardised, tiles_of
from techniques.core.squares import Squares, members, set_of

LONGEST_SIDE = 30
_SURE = 0.9
_FEWEST_NUMBERS = 0.15
_MOST_UNSURE = 0.4
_GRIDS_TRIED = 3
_TILES_FOR_THE_WAY_UP = 60
_ADVICE = (
    "Crop or retake it so that the whole grid is sharp and fills most of it, or type the numbers"
)


class Reading(NamedTuple):
    puzzle: Puzzle
    corners: Array
    """Where its squares meet in the picture: (rows + 1, columns + 1, 2)."""


def read_picture(colours: Array) -> Reading:
    grey, refusal = (
        grey_of(colours),
        PuzzleError(f"no grid of numbers was found in the picture. {_ADVICE}"),
    )
    for lattice in grids_in(grey)[:_GRIDS_TRIED]:
        if max(lattice.strengths.shape) > LONGEST_SIDE:
            continue
        reading = read_outlined(colours, lattice.corners)
        puzzle = reading.puzzle
        squares = puzzle.height * puzzle.width
        if (
            sum(number is not None for row in puzzle.grid for number in row)
            < _FEWEST_NUMBERS * squares
        ):
            continue
        if len(puzzle.unsure or ()) > _MOST_UNSURE * squares:
            refusal = PuzzleError(
                f"the picture has a grid, but its numbers cannot be made out. {_ADVICE}"
            )
            continue
        return _without_headings(colours, reading)
    raise refusal


def read_outlined(colours: Array, corners: Array) -> Reading:
    """For a grid whose place is known, but not which way up it is."""
    return _read_at(colours, _upright(grey_of(colours), corners))


def _upright(grey: Array, corners: Array) -> Array:
    tiles = standardised(tiles_of(grey, corners))
    tiles = tiles.reshape(-1, *tiles.shape[2:])
    answers = read_tiles(tiles[:: 1 + len(tiles) // _TILES_FOR_THE_WAY_UP])
    votes = (1 - answers["units"][:, 10]) @ numpy.log(answers["turns"] + 0.01)
    return numpy.rot90(corners, -int(votes.argmax()))


def _read_at(colours: Array, corners: Array) -> Reading:
    tiles = tiles_of(colours, corners)
    shape = rows, columns = tiles.shape[:2]
    answers = read_tiles(standardised(grey_of(tiles)).reshape(-1, *tiles.shape[2:4]))
    chances = chances_of(answers, max(shape))
    numbers, is_unclear = chances.argmax(1).tolist(), (chances.max(1) < _SURE).reshape(shape)

    def where(squares: Squares) -> Array:
        return numpy.isin(numpy.arange(rows * columns), members(squares)).reshape(shape)

    is_empty, grid = numpy.reshape(numbers, shape) == EMPTY, settling.grid_of(numbers, columns)
    solutions = [] if is_empty.any() else settling.solutions_of(grid) or []
    solution = where(solutions[0]) if len(solutions) == 1 else None
    shaded, unsure = shades_in(tiles, is_empty, where(grid.with_twins), solution)
    _, ring, scribble = answers["mark"].T.reshape(3, *shape)
    unsure |= is_unclear | ~shaded & (_is_doubtful(scribble) | _is_doubtful(ring))
    shaded |= scribble > 0.5
    if (is_empty & ~shaded).mean() < 0.1:
        # In a grid that is otherwise full, a gap is more likely a number that was not seen.
        unsure |= is_empty & ~shaded
        hidden = set_of(numpy.flatnonzero(is_empty & shaded).tolist())
        numbers, suspects = settling.settled(chances, numbers, columns, hidden)
        unsure |= where(set_of(suspects))
    puzzle = Puzzle.model_validate(
        {
            "grid": settling.grid_of(numbers, columns).rows,
            "shaded": _places(shaded),
            "circled": _places((ring > 0.5) & ~shaded),
            "unsure": _places(unsure),
        }
    )
    return Reading(puzzle, corners)


def _is_doubtful(chances: Array) -> Array:
    doubtful: Array = numpy.abs(chances - 0.5) < 0.3
    return doubtful


def _places(flags: Array) -> Places:
    return tuple((row + 1, column + 1) for row, column in numpy.argwhere(flags).tolist())


def _without_headings(colours: Array, reading: Reading) -> Reading:
    """Row and column numbers that were drawn like squares. They come together, with a gap where
    they meet."""
    (corner, *top), *rows = reading.puzzle.grid
    left = [row[0] for row in rows]

    def counts(line: list[int | None]) -> bool:
        return line in (list(range(len(line))), list(range(1, len(line) + 1)))

    if (
        min(len(top), len(left)) >= SHORTEST_SIDE
        and corner is None
        and (counts(top) or counts(left))
    ):
        return _read_at(colours, reading.corners[1:, 1:])
    return reading
