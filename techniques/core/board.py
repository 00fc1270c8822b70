"""A grid with marks on it."""

from typing import Any, Protocol

from techniques.core.budget import Budget
from techniques.core.grid import Grid
from techniques.core.squares import Square, Squares, members
from techniques.core.walls import Walls


class Guide(Protocol):
    """Says where a deep search should look. It steers the search and is never a reason."""

    def __call__(self, board: "Board", targets: Squares) -> tuple[Square, bool, Squares] | None:
        """A target, whether its impossible mark is a shade, and few open squares that show it."""


class Board:
    __slots__ = (
        "beside_shade",
        "broken",
        "budget",
        "circled",
        "fresh_circles",
        "fresh_shades",
        "grid",
        "guide",
        "held_back",
        "notes",
        "open",
        "shaded",
        "twin_of_circle",
        "walls",
    )

    def __init__(
        self, grid: Grid, budget: Budget | None = None, guide: Guide | None = None
    ) -> None:
        self.grid, self.budget, self.guide = grid, budget or Budget(), guide
        self.held_back: frozenset[str] = frozenset()
        """The names of techniques that no lemma may use."""
        self.open: Squares = grid.geometry.everything
        self.shaded: Squares = 0
        self.circled: Squares = 0
        self.beside_shade: Squares = 0
        self.twin_of_circle: Squares = 0
        self.fresh_shades: Squares = 0
        """Shades that may still have an open neighbour."""
        self.fresh_circles: Squares = 0
        """Circles that may still have an open twin."""
        self.walls = Walls(grid.geometry)
        self.broken = False
        self.notes: dict[object, Any] = {}
        """What techniques remember about this board. A copy starts without it."""

    def copy(self, scope: Squares = -1) -> "Board":
        """A board to try things on, where only the open squares in `scope` can be marked."""
        twin = Board.__new__(Board)
        twin.grid, twin.budget, twin.guide = self.grid, self.budget, self.guide
        twin.held_back = self.held_back
        twin.open, twin.shaded, twin.circled = self.open & scope, self.shaded, self.circled
        twin.beside_shade, twin.twin_of_circle = self.beside_shade, self.twin_of_circle
        twin.fresh_shades, twin.fresh_circles = self.fresh_shades, self.fresh_circles
        twin.walls, twin.broken, twin.notes = self.walls.copy(), self.broken, {}
        return twin

    def mark(self, shade: Squares, circle: Squares) -> None:
        """Marks open squares, and notes if that breaks a rule."""
        if shade:
            sides = self.grid.geometry.sides
            for square in members(shade):
                self.beside_shade |= sides[square]
                self.walls.add(square)
            self.open &= ~shade
            self.shaded |= shade
            self.fresh_shades |= shade
            if shade & self.beside_shade or self.walls.closed_by:
                self.broken = True
        if circle:
            twins = self.grid.twins
            for square in members(circle):
                if twins[square]:
                    self.twin_of_circle |= twins[square]
                    self.fresh_circles |= 1 << square
            self.open &= ~circle
            self.circled |= circle
            if circle & self.twin_of_circle:
                self.broken = True

    def supposing(self, square: Square, shaded: bool, scope: Squares = -1) -> "Board":
        trial = self.copy(scope)
        trial.mark(shaded << square, (not shaded) << square)
        return trial

    @property
    def unshadable(self) -> Squares:
        """The squares where a shade would break a rule at once."""
        return self.beside_shade | self.walls.closers

    def contested(self) -> Squares:
        twins, still_open = self.grid.twins, self.open
        found = 0
        for square in members(still_open):
            found |= twins[square]
        return found & still_open

    def is_solved(self) -> bool:
        """Whether the shades are a solution as they stand, whatever is circled."""
        return not (self.broken or self.twin_of_circle & self.open or self.contested())

    def settle(self, by_walls: bool = True) -> None:
        """Makes every mark that one rule forces directly, keeping no record of why. Without
        `by_walls`, only the two routine moves."""
        while not self.broken:
            shade = self.twin_of_circle & self.open
            circle = (self.unshadable if by_walls else self.beside_shade) & self.open
            if not shade | circle:
                return
            self.mark(shade, circle & ~shade)
