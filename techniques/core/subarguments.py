"""The small reasons, such as a wall or a case, that serve as parts of a technique's argument."""

from collections.abc import Sequence

from techniques.core.board import Board
from techniques.core.geometry import Geometry
from techniques.core.reasons import Cited, Reason, Shown
from techniques.core.squares import NOWHERE, Square, Squares, count, first, just
from techniques.core.walls import Walls, region_behind


class Touch(Reason, kind="touch"):
    """The two `neighbours` share a side, so they cannot both be shaded."""

    neighbours: Cited


class Repeat(Reason, kind="repeat"):
    """The two `twins` cannot both stay unshaded."""

    twins: Cited


class Wall(Reason, kind="wall"):
    """The `shaded` squares, with the `supposed` ones shaded too, would cut the grid in two.
    `boxed_in` is given where the point is that they surround one square."""

    shaded: Cited = NOWHERE
    supposed: Cited = NOWHERE
    boxed_in: Shown = NOWHERE

    @property
    def squares(self) -> Squares:
        return self.shaded | self.supposed

    def behind(self, geometry: Geometry) -> Squares:
        """The region that it cuts off."""
        return self.boxed_in or region_behind(geometry, self.squares)


Clash = Touch | Wall
Breach = Touch | Repeat | Wall


class Case(Reason, kind="case"):
    """Of two twins, `shaded` is the one that takes the shade. Its part is what goes wrong."""

    shaded: Cited
    clash: Clash


class NoRoom(Reason, kind="no-room"):
    """One of the `pair` must be shaded, but both cases go wrong."""

    pair: Cited
    cases: tuple[Case, ...]


class Consequence(Reason, kind="consequence"):
    """The supposed shade at `cause` keeps a square unshaded (`kept`), which shades its `twins`.
    Its part is why the square is kept."""

    cause: Cited
    kept: Cited
    twins: Cited
    clash: Clash


PARTS: tuple[type[Reason], ...] = (Touch, Repeat, Wall, Case, NoRoom, Consequence)


def shortest_wall(walls: Walls, closer: Square, cited: Squares = NOWHERE) -> Squares:
    """Of the walls that a square would close, the one that adds least to what is cited."""
    loops = walls.loops_through(closer)
    if len(loops) == 1:
        return loops[0]
    return min(loops, key=lambda wall: (count(wall & ~cited), count(wall)))


class PartMaker:
    """Makes the parts of one argument, preferring walls whose shades it has cited already."""

    def __init__(self, board: Board, cited: Squares = NOWHERE) -> None:
        self._board, self._cited = board, cited

    def wall(self, closer: Square, supposed: Squares = NOWHERE) -> Wall:
        """The wall that `closer` would complete if the `supposed` squares were shaded."""
        board = self._board
        walls = board.walls.with_shaded(supposed) if supposed else board.walls
        wall = shortest_wall(walls, closer, self._cited)
        self._cited |= wall & board.shaded
        return Wall(shaded=wall & board.shaded, supposed=wall & ~board.shaded)

    def clash(self, square: Square, supposed: Squares) -> Clash:
        """Why the square could not be shaded along with the `supposed` ones."""
        if beside := self._board.grid.geometry.sides[square] & supposed:
            return Touch(neighbours=just(square) | just(first(beside)))
        return self.wall(square, supposed)

    def consequence(self, cause: Square, kept: Square, twins: Squares) -> Consequence:
        clash = self.clash(kept, just(cause))
        return Consequence(cause=just(cause), kept=just(kept), twins=twins, clash=clash)

    def consequences(
        self, cause: Square, kept: Sequence[Square], twins: Sequence[Square]
    ) -> tuple[Consequence, ...]:
        """One consequence of the shade at `cause` for each i: `kept[i]` shades `twins[i]`."""
        pairs = zip(kept, twins, strict=True)
        return tuple(self.consequence(cause, square, just(twin)) for square, twin in pairs)

    def no_room(self, one: Square, other: Square, supposed: Squares) -> NoRoom:
        cases = [Case(shaded=just(twin), clash=self.clash(twin, supposed)) for twin in (one, other)]
        # The easier case comes first.
        cases.sort(key=lambda case: isinstance(case.clash, Wall))
        return NoRoom(pair=just(one) | just(other), cases=tuple(cases))
