"""A grid with marks on it, and what those marks rule out."""

from typing import NamedTuple

from techniques.core.grid import Grid
from techniques.core.squares import EVERYWHERE, NOWHERE, Square, Squares, count, just, members
from techniques.core.walls import Walls


class Mark(NamedTuple):
    square: Square
    shaded: bool

    @property
    def shade(self) -> Squares:
        return just(self.square) if self.shaded else NOWHERE

    @property
    def circle(self) -> Squares:
        return NOWHERE if self.shaded else just(self.square)


class Board:
    __slots__ = (
        "_contested",
        "beside_shade",
        "broken",
        "circled",
        "grid",
        "open",
        "shaded",
        "twin_of_circle",
        "walls",
    )

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.open = grid.geometry.everything
        self.shaded = self.circled = self.beside_shade = self.twin_of_circle = NOWHERE
        self.walls = Walls(grid.geometry)
        self.broken = False
        self._contested = grid.with_twins

    def copy(self, scope: Squares = EVERYWHERE) -> "Board":
        """A board to try things on, where only the open squares in `scope` can be marked."""
        copy = Board.__new__(Board)
        copy.grid, copy.walls, copy.broken = self.grid, self.walls.copy(), self.broken
        copy.open, copy.shaded, copy.circled = self.open & scope, self.shaded, self.circled
        copy.beside_shade, copy.twin_of_circle = self.beside_shade, self.twin_of_circle
        copy._contested = self._contested
        return copy

    def mark(self, shade: Squares = NOWHERE, circle: Squares = NOWHERE) -> None:
        """Marks open squares, and notes if that breaks a rule."""
        if shade:
            sides, add_to_walls = self.grid.geometry.sides, self.walls.add
            for square in members(shade):
                self.beside_shade |= sides[square]
                add_to_walls(square)
            self.open &= ~shade
            self.shaded |= shade
            if shade & self.beside_shade or self.walls.closed_by:
                self.broken = True
        if circle:
            self.twin_of_circle |= self.grid.twins_of(circle)
            self.open &= ~circle
            self.circled |= circle
            if circle & self.twin_of_circle:
                self.broken = True

    def supposing(self, mark: Mark, scope: Squares = EVERYWHERE) -> "Board":
        trial = self.copy(scope)
        trial.mark(mark.shade, mark.circle)
        return trial

    @property
    def unshadable(self) -> Squares:
        """The squares where a shade would break a rule at once."""
        return self.beside_shade | self.walls.closers

    @property
    def routine(self) -> Squares:
        """The open squares that a routine move would mark."""
        return (self.beside_shade | self.twin_of_circle) & self.open

    @property
    def hidden(self) -> Squares:
        """The squares that were left out of this board's scope."""
        return self.grid.geometry.everything & ~(self.open | self.shaded | self.circled)

    def contested(self) -> Squares:
        """The open squares that have an open twin."""
        # Only the twins of squares that were marked since the last call can have changed.
        if gone := self._contested & ~self.open:
            contested, twins = self._contested ^ gone, self.grid.twins
            fewer = contested if count(contested) < 2 * count(gone) else self.grid.twins_of(gone)
            for square in members(fewer & contested):
                if not twins[square] & contested:
                    contested ^= just(square)
            self._contested = contested
        return self._contested

    def marks_against(self, solution: Squares) -> Squares:
        """The marked squares that the solution, given as its shades, marks the other way."""
        return self.shaded & ~solution | self.circled & solution

    def is_solved(self) -> bool:
        """Whether the shades are a solution as they stand, whatever is circled."""
        return not (self.broken or self.twin_of_circle & self.open or self.contested())

    def make_routine_moves(self) -> None:
        """Makes every routine move, and those that follow, keeping no record of why."""
        self._propagate(by_walls=False)

    def make_direct_moves(self) -> None:
        """Like `make_routine_moves`, and circles the squares that would close a wall too."""
        self._propagate(by_walls=True)

    def _propagate(self, by_walls: bool) -> None:
        while not self.broken:
            shade = self.twin_of_circle & self.open
            circle = (self.unshadable if by_walls else self.beside_shade) & self.open
            if not shade | circle:
                return
            self.mark(shade, circle & ~shade)
