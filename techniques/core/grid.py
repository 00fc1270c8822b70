"""A puzzle's numbers, and which squares are twins."""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import chain, product, starmap
from operator import and_, or_, xor
from typing import TypeVar

from techniques.core.geometry import geometry_of
from techniques.core.squares import EVERYWHERE, NOWHERE, Square, Squares, just, members, union

Item = TypeVar("Item")


def in_rows(items: Sequence[Item], width: int) -> list[list[Item]]:
    """Splits a flat sequence in reading order into rows."""
    return [list(items[start : start + width]) for start in range(0, len(items), width)]


class Grid:
    def __init__(
        self, rows: Sequence[Sequence[int | None]], labels: Mapping[int, str] | None = None
    ) -> None:
        self.rows, self.labels = rows, labels or {}
        self.height, self.width = len(rows), len(rows[0])
        self.geometry = geometry_of(self.height, self.width)
        # Each blank gets a negative number of its own, so that it equals no other square.
        self.numbers = [
            -1 - square if number is None else number
            for square, number in enumerate(chain.from_iterable(rows))
        ]
        self._holding = dict.fromkeys(self.numbers, NOWHERE)
        """The squares of each number."""
        for square, number in enumerate(self.numbers):
            self._holding[number] |= just(square)
        self.twins = self._find_twins()
        self.with_twins = reduce(or_, self.twins)
        self._twins_apart: dict[int, list[tuple[Square, Square]]] = {}

    def _find_twins(self) -> list[Squares]:
        geometry = self.geometry
        # A row and a column, without the square where they meet.
        crosses = starmap(xor, product(geometry.rows, geometry.columns))
        return list(map(and_, map(self._holding.__getitem__, self.numbers), crosses))

    def renumbered(self, changes: Mapping[Square, int | None]) -> "Grid":
        """A copy of the grid with some numbers changed. None makes a square blank."""
        numbers = (changes.get(s, old) for s, old in enumerate(chain.from_iterable(self.rows)))
        return Grid(in_rows(list(numbers), self.width), self.labels)

    def label(self, square: Square) -> str:
        """The square's number as it was typed; empty for a blank."""
        number = self.numbers[square]
        return "" if number < 0 else self.labels.get(number) or str(number)

    def twins_of(self, squares: Squares) -> Squares:
        """The twins of any of these squares."""
        twins, found = self.twins, NOWHERE
        while squares:
            last = squares.bit_length() - 1
            found |= twins[last]
            squares ^= just(last)
        return found

    def twins_of_all(self, squares: Squares) -> Squares:
        """The squares that are twins of every one of these."""
        found = EVERYWHERE
        for square in members(squares):
            found &= self.twins[square]
        return found

    def twins_apart(self, distance: int) -> list[tuple[Square, Square]]:
        """Twins at this distance: those in rows, then those in columns, in reading order."""
        if distance not in self._twins_apart:
            gap_down, lefts, uppers = distance * self.width, NOWHERE, NOWHERE
            for squares in self._holding.values():
                lefts |= squares & squares >> distance
                uppers |= squares & squares >> gap_down
            # Drop false pairs: from the last columns, the shift wraps into the next row.
            lefts &= ~union(self.geometry.columns[-distance:])
            pairs = [(left, left + distance) for left in members(lefts)]
            pairs += [(upper, upper + gap_down) for upper in members(uppers)]
            self._twins_apart[distance] = pairs
        return self._twins_apart[distance]
