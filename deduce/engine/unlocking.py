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
        twins, beside = grid.twins, grid.geometry.beside
        circles = just(start)
        shades, untouched = NOWHERE, contested & ~circles
        while circles:
            circle = circles.bit_length() - 1
            circles ^= just(circle)
            if circle in known:
                shades |= known[circle]
                untouched &= ~shades
            elif new := twins[circle] & untouched:
                kept = beside(new) & (untouched ^ new)
                shades, circles, untouched = shades | new, circles | kept, untouched ^ new ^ kept
        known[start] = shades
        return shades
