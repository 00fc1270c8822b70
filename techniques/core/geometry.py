"""All that depends on a grid's size alone."""

from functools import lru_cache

from techniques.core.squares import Square, Squares, members, set_of


class Geometry:
    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        self.places = [(row + 1, column + 1) for row in range(height) for column in range(width)]
        self.names = [f"r{row}c{column}" for row, column in self.places]
        self.everything: Squares = (1 << height * width) - 1
        top, left = (1 << width) - 1, set_of(range(0, height * width, width))
        self.rows = [top << row * width for row in range(height)]
        self.columns = [left << column for column in range(width)]
        self.border = top | left | self.rows[-1] | self.columns[-1]
        self._not_left = self.everything ^ left
        self._not_right = self.everything ^ self.columns[-1]
        self.diagonal_squares = self._at_offsets((-1, -1), (-1, 1), (1, -1), (1, 1))
        self.diagonals = [set_of(squares) for squares in self.diagonal_squares]
        self.side_squares = self._at_offsets((-1, 0), (0, -1), (0, 1), (1, 0))
        self.sides = [set_of(squares) for squares in self.side_squares]

    def _at_offsets(self, *offsets: tuple[int, int]) -> list[list[Square]]:
        height, width = self.height, self.width
        return [
            [
                square + down * width + right
                for down, right in offsets
                if 0 < row + down <= height and 0 < column + right <= width
            ]
            for square, (row, column) in enumerate(self.places)
        ]

    def square_at(self, row: int, column: int) -> Square:
        """The square at a place counted from 1."""
        return (row - 1) * self.width + column - 1

    def places_of(self, squares: Squares) -> tuple[tuple[int, int], ...]:
        places = self.places
        return tuple([places[square] for square in members(squares)]) if squares else ()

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

    def line_through(self, one: Square, other: Square) -> Squares:
        """The row or column that holds both."""
        row, column = divmod(one, self.width)
        return self.rows[row] if row == other // self.width else self.columns[column]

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
