"""A puzzle in the making: a chosen solution, whose shaded squares can still be renumbered."""

from dataclasses import dataclass, replace
from math import dist
from random import Random

from techniques.core.board import Board
from techniques.core.geometry import Geometry
from techniques.core.grid import Grid, in_rows
from techniques.core.squares import EVERYWHERE, NOWHERE, Square, Squares, count, just, members

_CROWDING = 0.5
_MOST_RESHADINGS = 3000


@dataclass
class Draft:
    geometry: Geometry
    numbers: list[int]
    shaded: Squares
    random: Random
    fixed: Squares = NOWHERE
    """The squares whose numbers must stay."""

    @classmethod
    def at_random(
        cls, height: int, width: int, random: Random, circles_all: bool = False
    ) -> "Draft":
        """A random solution with random numbers. With `circles_all`, it tries to put every unshaded
        square beside a shade, so that the solve can end without any argument about walls.
        """
        blank = Board(Grid([[None] * width] * height))
        geometry, board = blank.grid.geometry, _fully_shaded(blank, NOWHERE, random)
        if circles_all:
            board = _with_shades_beside_all(blank, board, random)
        draft = cls(geometry, _latin_rectangle(height, width, random), board.shaded, random)
        return draft.redrawn()

    def redrawn(self) -> "Draft":
        """A copy with fresh numbers on its loose shades."""
        copy = replace(self, numbers=self.numbers.copy())
        for square in members(self.loose):
            copy.redraw(square)
        return copy

    @property
    def width(self) -> int:
        return self.geometry.width

    @property
    def loose(self) -> Squares:
        """The shades that may be renumbered."""
        return self.shaded & ~self.fixed

    def rows(self) -> list[list[int]]:
        return in_rows(self.numbers, self.width)

    def in_line_with(self, square: Square) -> Squares:
        """The unshaded squares of its row and column."""
        return self.geometry.in_line_with(square) & ~self.shaded

    def two_apart(self, square: Square) -> Squares:
        """The squares in line with it that are at most two away."""
        sides = self.geometry.sides[square]
        return (sides | self.geometry.beside(sides)) & self.geometry.in_line_with(square)

    def cluster(self, size: int) -> list[Square]:
        """The loose shades nearest to a random square."""
        places = self.geometry.places
        centre = self.random.choice(places)
        return sorted(members(self.loose), key=lambda square: dist(places[square], centre))[:size]

    def redraw(
        self,
        square: Square,
        among: Squares = EVERYWHERE,
        avoiding: Squares = NOWHERE,
        crowding: bool = False,
    ) -> None:
        """Renumbers a shaded square as the twin of an unshaded one from `among`, if possible with a
        number that no square of `avoiding` has in its lines.

        Each number is equally likely, since favouring those in both lines would give the shade
        away. `crowding` favours the numbers of other shades in line, which rarer patterns need.
        """
        numbers = {self.numbers[other] for other in members(self.in_line_with(square) & among)}
        avoided = {self.numbers[other] for other in members(self.in_line_with(square) & avoiding)}
        numbers = numbers - avoided or numbers
        if crowding and self.random.random() < _CROWDING:
            shades = members(self.geometry.in_line_with(square) & self.shaded)
            numbers = numbers & {self.numbers[other] for other in shades} or numbers
        self.numbers[square] = self.random.choice(sorted(numbers))


def _fully_shaded(blank: Board, kept: Squares, random: Random) -> Board:
    """Shades the `kept` squares, and then random ones until no more can be shaded. A square that
    could still be shaded would give a second solution.
    """
    board = blank.copy()
    board.mark(kept)
    squares = members(board.open & ~board.beside_shade)
    for square in random.sample(squares, len(squares)):
        if not board.unshadable & just(square):
            board.mark(just(square))
    return board


def _with_shades_beside_all(blank: Board, board: Board, random: Random) -> Board:
    """Tries to put every unshaded square beside a shade. It reshades the area around a square that
    is beside none, and keeps the result unless that leaves more such squares.
    """
    geometry = board.grid.geometry
    for _ in range(_MOST_RESHADINGS):
        if not (lonely := board.open & ~board.beside_shade):
            break
        around = geometry.diagonals[random.choice(members(lonely))]
        other = _fully_shaded(blank, board.shaded & ~around & ~geometry.diagonal_to(around), random)
        if count(other.open & ~other.beside_shade) <= count(lonely):
            board = other
    return board


def _latin_rectangle(height: int, width: int, random: Random) -> list[int]:
    """Random numbers with no repeat in any row or column, in reading order.

    Each row is a random matching of columns to unused numbers. Shuffling a cyclic square would be
    quicker, but its pattern would show which squares had been changed.
    """
    side = max(height, width)
    unused = [list(range(1, side + 1)) for _ in range(side)]
    numbers = []
    for _ in range(height):
        column_of: dict[int, int] = {}
        for column in random.sample(range(side), side):
            random.shuffle(unused[column])
            _match(column, unused, column_of, set())
        row = sorted(column_of, key=column_of.__getitem__)
        for column, number in enumerate(row):
            unused[column].remove(number)
        numbers += row[:width]
    return numbers


def _match(
    column: int, unused: list[list[int]], column_of: dict[int, int], tried: set[int]
) -> bool:
    """Finds the column a number, moving other columns to other numbers if it must."""
    for number in sorted(unused[column], key=column_of.__contains__):
        if number not in tried:
            tried.add(number)
            if number not in column_of or _match(column_of[number], unused, column_of, tried):
                column_of[number] = column
                return True
    return False
