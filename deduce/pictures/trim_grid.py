"""Trims rows and columns that line up with the grid but are not in it, such as headings."""

import numpy

from deduce.pictures.digits import EMPTY
from deduce.pictures.lattice import SHORTEST_SIDE
from deduce.pictures.pixels import Array

_FAINTER = 0.1
_MOSTLY = 0.5


def grid_within(numbers: Array, strengths: Array) -> tuple[slice, slice]:
    """The rows and columns to keep. `numbers` has EMPTY wherever none is plain to read."""
    top, left = _is_a_heading(numbers[0]), _is_a_heading(numbers[:, 0])
    usual, is_full = numpy.median(strengths), (numbers[1:-1, 1:-1] != EMPTY).mean() > 0.6

    def is_stray(line: Array, strength: Array, is_a_heading: bool = False) -> bool:
        is_wordless = is_full and (line == EMPTY).mean() >= _MOSTLY
        return bool(strength.mean() < usual - _FAINTER and (is_wordless or is_a_heading))

    kept = []
    for lines, seen, heads in ((numbers, strengths, top), (numbers.T, strengths.T, left)):
        start = int((top and left) or is_stray(lines[0], seen[0], heads))
        end = len(lines) - is_stray(lines[-1], seen[-1])
        kept.append(slice(start, end) if end - start >= SHORTEST_SIDE else slice(0, len(lines)))
    return kept[0], kept[1]


def _is_a_heading(line: Array) -> bool:
    """Whether it counts up from 0 or 1, perhaps after a corner."""
    rest = line[1:]
    return any((rest == numpy.arange(len(rest)) + first).mean() > 0.75 for first in (0, 1, 2))
