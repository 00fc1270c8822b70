"""All that depends on a grid's size alone."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from techniques.core.squares import Square, Squares, members, set_of


class Geometry:
    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        rows, columns = range(1, height + 1), range(1, width + 1)
        self.places = list(product(rows, columns))
        self.names = list(map("".join, product([f"r{r}c" for r in rows], map(str, columns))))
        self.everything: Squares = (1 << height * width) - 1
        top, left = (1 << width) - 1, set_of(range(0, height * width, width))
        self.rows = [top << row * width for row in range(height)]
        self.columns = [left << column for column in range(width)]
        self.border = top | left | self.rows[-1] | self.columns[-1]
        self._not_left = self.everything ^ left
        self._not_right = self.everything ^ self.columns[-1]
        self.diagonals = self._around(rows_away=0b101, same_row=0b000)
        self.sides = self._around(rows_away=0b010, same_row=0b101)
        size, up = height * width, -width
        shifted = [range(step, size + step) for step in (up - 1, up + 1, width - 1, width + 1)]
        self.diagonal_squares: list[Sequence[Square]] = list(zip(*shifted, strict=True))
        """Fewer than four only on the border."""
        for square in members(self.border):
            self.diagonal_squares[square] = members(self.diagonals[square])

    def _around(self, rows_away: int, same_row: int) -> list[Squares]:
        """For each square, a 3x3 stencil centred on it; the arguments are the stencil's rows."""
        width, inside = self.width, (1 << self.width) - 1
        stencils = []
        for column in range(width):
            away, same = (row << column >> 1 & inside for row in (rows_away, same_row))
            stencils.append(away | same << width | away << 2 * width)
        first = [stencil >> width for stencil in stencils]
        shifts = range(0, (self.height - 1) * width, width)
        rest = [stencil << shift for shift in shifts for stencil in stencils]
        rest[-width:] = [squares & self.everything for squares in rest[-width:]]
        return first + rest

    def square_at(self, row: int, column: int) -> Square:
        """The square at a place counted from 1."""
        return (row - 1) * self.width + column - 1

    def places_of(self, squares: Squares) -> tuple[tuple[int, int], ...]:
        if squares.bit_count() == 1:
            return (self.places[squares.bit_length() - 1],)
        return tuple(map(self.places.__getitem__, members(squares))) if squares else ()

    def beside(self, squares: Squares) -> Squares:
        """The squares that share a side with any of these."""
        return (
            (squares & self._not_left) >> 1
            | (squares & self._not_right) << 1
            | squares >> self.width
            | squares << self.width
        ) & self.everything

    def with_one_way_out(self, shaded: Squares) -> Squares:
        """The squares that are not shaded and have exactly one neighbour that is not."""
        ground = self.everything & ~shaded
        left, right = (ground & self._not_right) << 1, (ground & self._not_left) >> 1
        above, below = ground << self.width, ground >> self.width
        return ground & (left ^ right ^ above ^ below) & ~(left & right | above & below)

    def corners(self) -> list[tuple[Square, Square, Square, Square]]:
        """Each corner, with its neighbour in the row, its neighbour in the column, and the inner
        square of its 2x2 block."""
        width, last = self.width, self.height * self.width - 1
        starts = (
            (0, 1, width),
            (width - 1, -1, width),
            (last - width + 1, 1, -width),
            (last, -1, -width),
        )
        return [(at, at + across, at + down, at + across + down) for at, across, down in starts]


@lru_cache(maxsize=8)
def geometry_of(height: int, width: int) -> Geometry:
    return Geometry(height, width)
