"""The block of a grid that a picture shows, or that a screen has to keep in view."""

from collections.abc import Iterable
from typing import NamedTuple

from deduce.models.base import Place
from deduce.models.puzzle import Puzzle

_LARGEST_SHOWN_WHOLE = 6
"""The longest side that is never cropped."""


class Window(NamedTuple):
    """Rows and columns are counted from 1, and both ends are included."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.right + 1)

    @property
    def area(self) -> int:
        return len(self.rows) * len(self.columns)

    def holds(self, place: Place) -> bool:
        return place[0] in self.rows and place[1] in self.columns


def whole_of(puzzle: Puzzle) -> Window:
    return Window(1, 1, puzzle.height, puzzle.width)


def tightly_round(places: Iterable[Place], puzzle: Puzzle) -> Window:
    """The smallest block that holds the squares, or the whole grid if there are none."""
    if not (places := list(places)):
        return whole_of(puzzle)
    rows, columns = zip(*places, strict=True)
    return Window(min(rows), min(columns), max(rows), max(columns))


def cropped_to(places: Iterable[Place], puzzle: Puzzle) -> Window:
    """The block that holds the squares, with a line to spare on each side."""
    tight = tightly_round(places, puzzle)
    top, bottom = _widened(tight.rows, puzzle.height)
    left, right = _widened(tight.columns, puzzle.width)
    return Window(top, left, bottom, right)


def _widened(lines: range, side: int) -> tuple[int, int]:
    if side <= _LARGEST_SHOWN_WHOLE:
        return 1, side
    first, last = lines[0] - 1, lines[-1] + 1
    # An edge helps the reader to find the place, so one that is a line away is shown too.
    return (first if first > 2 else 1), (last if last < side - 1 else side)
