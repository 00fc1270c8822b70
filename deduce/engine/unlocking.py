"""Which shades a move would give, by itself and by routine moves."""

from dataclasses import dataclass

from techniques.core.board import Board
from techniques.core.squares import NOWHERE, Square, Squares, members


@dataclass(slots=True)
class _Group:
    """Circles that all follow from one another."""

    starts_at: int
    shades: Squares
    onward: list[Square]
    """The circles that follow from them, and are still to be looked at."""


class Unlocking:
    """Each routine move follows from one mark alone. So what a mark unlocks can only shrink as
    the board fills, and is worked out once."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._by_circle: dict[Square, Squares] = {}

    def shades(self, shade: Squares, circle: Squares) -> Squares:
        """For marks on open squares, on a board with no routine move to make."""
        board, found = self._board, shade
        if shade:
            circle |= board.grid.geometry.beside(shade) & board.contested()
        for square in members(circle):
            found |= self.after_circling(square)
        return found & board.open

    def after_circling(self, start: Square) -> Squares:
        """May hold squares that have been shaded since it was first asked."""
        if start not in self._by_circle:
            self._explore(start)
        return self._by_circle[start]

    def _explore(self, start: Square) -> None:
        """Notes what each circle that follows from the start unlocks, looking at each once.

        Circles that follow from one another unlock the same, so this is the path-based search for
        strong components: a group that leads back to an earlier one on the path is merged into it.
        """
        known, grid, contested = self._by_circle, self._board.grid, self._board.contested()
        twins, sides = grid.twins, grid.geometry.sides
        unsettled: list[Square] = []
        position: dict[Square, int] = {}
        path = [_Group(0, NOWHERE, [start])]
        while True:
            group = path[-1]
            if not group.onward:
                if len(path) == 1:
                    return
                while len(unsettled) > group.starts_at:
                    known[unsettled.pop()] = group.shades
                path.pop()
                path[-1].shades |= group.shades
            elif (circle := group.onward.pop()) in known:
                group.shades |= known[circle]
            elif circle in position:
                while path[-1].starts_at > position[circle]:
                    merged = path.pop()
                    path[-1].shades |= merged.shades
                    path[-1].onward += merged.onward
            else:
                shades, kept = twins[circle] & contested, NOWHERE
                for shade in members(shades):
                    kept |= sides[shade]
                position[circle] = len(unsettled)
                path.append(_Group(len(unsettled), shades, members(kept & contested)))
                unsettled.append(circle)
