"""Rows, columns, neighbours and corners: the tables that depend only on a grid's size."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from techniques.core.squares import NOWHERE, Square, Squares, first, just, members, set_of, up_to

# Three neighbouring squares of a row, as bits.
_NONE, _MIDDLE, _OUTER = 0b000, 0b010, 0b101
_NEARBY = 10


class Corner(NamedTuple):
    """The 2x2 block in a corner of the grid."""

    square: Square
    across: Square
    """The corner square's neighbour in its row."""
    down: Square
    """Its neighbour in its column."""
    inner: Square


class Geometry:
    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        size, rows, columns = height * width, range(1, height + 1), range(1, width + 1)
        self.places = list(product(rows, columns))
        self.everything = up_to(size)
        top, left = up_to(width), set_of(range(0, size, width))
        self.rows = [top << row * width for row in range(height)]
        self.columns = [left << column for column in range(width)]
        self.border = top | left | self.rows[-1] | self.columns[-1]
        self._not_left = self.everything ^ left
        self._not_right = self.everything ^ self.columns[-1]
        self.diagonals = self._around(above_and_below=_OUTER, same_row=_NONE)
        self.sides = self._around(above_and_below=_MIDDLE, same_row=_OUTER)
        steps = (-width - 1, -width + 1, width - 1, width + 1)
        shifted = [range(step, size + step) for step in steps]
        self.diagonal_squares: list[Sequence[Square]] = list(zip(*shifted, strict=True))
        """Each square's diagonal neighbours. Only a square on the border has fewer than four."""
        for top_square in range(1, width - 1):
            below, bottom_square = top_square + width, top_square + size - width
            self.diagonal_squares[top_square] = below - 1, below + 1
            above = bottom_square - width
            self.diagonal_squares[bottom_square] = above - 1, above + 1
        self.corners = self._corners()
        for corner in self.corners:
            self.diagonal_squares[corner.square] = (corner.inner,)
        for left_end in range(width, size - width, width):
            right_end = left_end + width - 1
            self.diagonal_squares[left_end] = left_end - width + 1, left_end + width + 1
            self.diagonal_squares[right_end] = right_end - width - 1, right_end + width - 1

    @cached_property
    def names(self) -> list[str]:
        rows = [f"r{row}c" for row in range(1, self.height + 1)]
        columns = list(map(str, range(1, self.width + 1)))
        return [row + column for row in rows for column in columns]

    def _around(self, above_and_below: int, same_row: int) -> list[Squares]:
        """For each square, a 3x3 stencil centred on it; the arguments are the stencil's rows."""
        width, stencils = self.width, []
        for column in range(width):
            # Centred on the column, and cut off at both ends of the row.
            outer = Squares(above_and_below << column >> 1) & self.rows[0]
            middle = Squares(same_row << column >> 1) & self.rows[0]
            stencils.append(outer | middle << width | outer << 2 * width)
        top_row = [stencil >> width for stencil in stencils]
        shifts = range(0, (self.height - 1) * width, width)
        rest = [stencil << shift for shift in shifts for stencil in stencils]
        rest[-width:] = [squares & self.everything for squares in rest[-width:]]
        return top_row + rest

    def square_at(self, row: int, column: int) -> Square:
        """The square at a place counted from 1."""
        return (row - 1) * self.width + column - 1

    def squares_at(self, places: Sequence[tuple[int, int]]) -> Squares:
        width = self.width
        return set_of([(row - 1) * width + column - 1 for row, column in places])

    def places_of(self, squares: Squares) -> tuple[tuple[int, int], ...]:
        """The (row, column) of each square, counted from 1, in reading order."""
        if not squares:
            return ()
        places, last = self.places, squares.bit_length() - 1
        if squares == just(last):
            return (places[last],)
        return tuple(map(places.__getitem__, members(squares)))

    def row_of(self, square: Square) -> Squares:
        return self.rows[square // self.width]

    def column_of(self, square: Square) -> Squares:
        return self.columns[square % self.width]

    def in_line_with(self, square: Square) -> Squares:
        """The other squares of its row and column."""
        return self.row_of(square) ^ self.column_of(square)

    def distance(self, some: Squares, others: Squares) -> int:
        """The Manhattan distance between the nearest squares of two sets; 0 if either is empty."""
        steps = 0
        while some and others and not some & others:
            some, steps = some | self.beside(some), steps + 1
        return steps

    def nearest(self, among: Squares, to: Squares) -> Squares:
        """The squares of `among` that are nearest to any square of `to`, by Manhattan distance."""
        if among == just(among.bit_length() - 1):
            return among
        if found := among & to or among & (to := self.beside(to) | to):
            return found
        # Shift away the rows far above `to`: on a large grid, shorter integers are faster.
        width, skipped = self.width, first(to) // self.width * self.width
        around = to >> skipped
        while True:
            more = min(skipped, _NEARBY * width)
            around, skipped = around << more, skipped - more
            nearby = among >> skipped
            for _ in range(_NEARBY):
                sideways = (around & self._not_left) >> 1 | (around & self._not_right) << 1
                around |= sideways | around >> width | around << width
                if found := around & nearby:
                    return found << skipped

    def beside(self, squares: Squares) -> Squares:
        """The squares that share a side with any of these."""
        if squares and squares == just(last := squares.bit_length() - 1):
            return self.sides[last]
        return (
            (squares & self._not_left) >> 1
            | (squares & self._not_right) << 1
            | squares >> self.width
            | squares << self.width
        ) & self.everything

    def diagonal_to(self, squares: Squares) -> Squares:
        """The squares that touch any of these at a corner."""
        sideways = (squares & self._not_left) >> 1 | (squares & self._not_right) << 1
        return (sideways >> self.width | sideways << self.width) & self.everything

    def touching(self, shaded: Squares) -> tuple[Squares, Squares]:
        """The squares that touch at least one of these shades at a corner, and those that touch
        at least two. The border counts as one."""
        left, right = (shaded & self._not_left) >> 1, (shaded & self._not_right) << 1
        width, one, two = self.width, self.border, NOWHERE
        for touched in (left >> width, right >> width, left << width, right << width):
            one, two = one | touched, two | one & touched
        return one & self.everything, two & self.everything

    def without_loose_ends(self, wall: Squares, anchors: Squares) -> Squares:
        """The wall, less its branches that lead neither to the border nor to an anchor."""
        while (shorter := wall & self.touching(wall | anchors)[1]) != wall:
            wall = shorter
        return wall

    def flood(self, start: Squares, within: Squares) -> Squares:
        """What can be reached from the start, side to side, without leaving `within`."""
        while (wider := start | self.beside(start) & within) != start:
            start = wider
        return start

    def with_one_way_out(self, shaded: Squares) -> Squares:
        """The squares that are not shaded and have exactly one neighbour that is not."""
        ground = self.everything & ~shaded
        left, right = (ground & self._not_right) << 1, (ground & self._not_left) >> 1
        above, below = ground << self.width, ground >> self.width
        one_or_three = left ^ right ^ above ^ below
        opposite_ways = left & right | above & below
        return ground & one_or_three & ~opposite_ways

    def _corners(self) -> list[Corner]:
        width, last = self.width, self.height * self.width - 1
        starts = (
            (0, 1, width),
            (width - 1, -1, width),
            (last - width + 1, 1, -width),
            (last, -1, -width),
        )
        return [
            Corner(at, at + across, at + down, at + across + down) for at, across, down in starts
        ]


@lru_cache(maxsize=8)
def geometry_of(height: int, width: int) -> Geometry:
    return Geometry(height, width)
