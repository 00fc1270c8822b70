"""Puts clashes and walls into words, and collects the squares that those words rely on."""

from collections.abc import Sequence

from techniques.core import words
from techniques.core.board import Board
from techniques.core.squares import Square, Squares, first, set_of
from techniques.core.technique import Argument
from techniques.core.walls import region_behind


class Evidence:
    def __init__(self, board: Board, *cited: Square) -> None:
        self.board, self.grid = board, board.grid
        self.because: Squares = set_of(cited)
        self.wall: Squares = 0
        self.cut_off: Squares = 0

    def wall_closed_by(self, closer: Square, *supposed: Square) -> str:
        """As in "a wall (r1c2, r2c1) that cuts off r1c1", with the `supposed` squares shaded."""
        walls = self.board.walls
        if supposed:
            walls = walls.copy()
            for square in supposed:
                walls.add(square)
        loop = min(walls.loops_through(closer), key=self._uncited)
        wall = set_of(loop)
        behind = region_behind(self.grid.geometry, wall, closer) & ~walls.squares
        self.because |= wall & self.board.shaded
        self.wall |= wall
        self.cut_off |= behind
        return (
            f"{words.wall_of(self.grid, loop)} that cuts off "
            f"{words.region(self.grid, behind, closer) if behind else 'part of the grid'}"
        )

    def _uncited(self, loop: list[Square]) -> int:
        return (set_of(loop) & ~self.because).bit_count()

    def clash(self, one: Square, other: Square, *supposed: Square) -> str:
        """Why two squares cannot both be shaded, as a clause about "they"."""
        if self.grid.geometry.sides[one] >> other & 1:
            return "they share a side"
        return f"they would complete {self.wall_closed_by(other, one, *supposed)}"

    def forces(self, shaded: Square, kept: Square, twins: Squares) -> str:
        """A sentence on how one shade keeps a square unshaded, and so shades that one's twins."""
        grid = self.grid
        if grid.geometry.sides[shaded] >> kept & 1:
            why = f"it is beside {grid.names[shaded]}"
        else:
            why = f"shading it would complete {self.wall_closed_by(kept, shaded)}"
        return (
            f"{words.opening(words.number_at(grid, kept))} would stay unshaded, because {why}. "
            f"That would shade its {'twin' if twins.bit_count() == 1 else 'twins'} "
            f"{words.named(grid, twins)}."
        )

    def blocks(self, pair: Sequence[Square], *shaded: Square) -> str:
        """Sentences on how these shades leave no room for a shade on either of two twins."""
        grid, reasons = self.grid, []
        for square in pair:
            if beside := grid.geometry.sides[square] & set_of(shaded):
                reasons.append(f"{grid.names[square]} is beside {grid.names[first(beside)]}")
            else:
                wall = self.wall_closed_by(square, *shaded)
                reasons.append(f"{grid.names[square]} would complete {wall}")
        return (
            f"Then neither of {words.twins_at(grid, set_of(pair))} could be shaded: "
            f"{', and '.join(reasons)}. But one of them has to be"
        )

    def argument(self, reason: str) -> Argument:
        return Argument(reason, self.because, self.wall, self.cut_off)
