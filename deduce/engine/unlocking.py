"""Which shades a move would give, by itself and by routine moves."""

from techniques.core.board import Board
from techniques.core.squares import NOWHERE, Square, Squares, just, members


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
        known = self._by_circle
        if start in known:
            return known[start]
        grid, contested = self._board.grid, self._board.contested()
        twins, sides = grid.twins, grid.geometry.sides
        shades, untouched, circles = NOWHERE, contested & ~just(start), [start]
        for circle in circles:
            if circle in known:
                shades |= known[circle]
                untouched &= ~shades
            elif new := twins[circle] & untouched:
                shades, untouched = shades | new, untouched ^ new
                for shade in members(new):
                    if kept := sides[shade] & untouched:
                        untouched ^= kept
                        circles += members(kept)
        known[start] = shades
        return shades
