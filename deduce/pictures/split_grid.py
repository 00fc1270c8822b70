"""Parts grids that stand so neatly side by side that they were found as one."""

from collections import Counter

import numpy

from deduce.models.puzzle import Puzzle
from deduce.pictures import disambiguate
from deduce.pictures.lattice import SHORTEST_SIDE
from deduce.pictures.pixels import Array

_SELDOM = 2


def parts_of(puzzle: Puzzle, corners: Array) -> list[Array]:
    """The corners of each grid, or nothing if it is one. A line that is twice as long as the
    largest number has too many twins to be solved, and that number is the side of each part.
    """
    counts = Counter(number for row in puzzle.grid for number in row if number is not None)
    side = max((number for number in counts if counts[number] > _SELDOM), default=0)
    if not SHORTEST_SIDE <= side <= max(puzzle.height, puzzle.width) / 2:
        return []
    if disambiguate.solutions_of_a_reading(puzzle):
        return []
    return [
        corners[rows, columns]
        for rows in _spans(puzzle.height, side)
        for columns in _spans(puzzle.width, side)
    ]


def _spans(length: int, side: int) -> list[slice]:
    """As many as fit, with equal gaps between them."""
    if length < 2 * side:
        return [slice(None)]
    starts = numpy.linspace(0, length - side, length // side).round().astype(int)
    return [slice(start, start + side + 1) for start in starts]
