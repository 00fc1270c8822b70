"""Which shades a move would give, by itself and by routine moves."""

from techniques.core.board import Board
from techniques.core.squares import NOWHERE, Square, Squares, just, members

_Marks = tuple[Squares, Squares]
"""Shades and circles."""


class Unlocking:
    """Each routine move follows from one mark alone. So what a mark unlocks can only shrink as
    the board fills, and is worked out once."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._twins_of, self._beside = board.grid.twins_of, board.grid.geometry.beside
        self._after_circling: dict[Square, _Marks] = {}
        """May hold squares that have been marked since."""
        self._explored = NOWHERE

    def shades(self, shade: Squares, circle: Squares) -> Squares:
        """For marks on open squares, on a board with no routine move to make."""
        found = shade
        if shade:
            circle |= self._beside(shade) & self._board.contested()
        for square in members(circle):
            if square not in self._after_circling:
                self._explore(just(square))
            found |= self._after_circling[square][0]
        return found & self._board.open

    def _explore(self, start: Squares) -> None:
        """Follows a circle through rounds of routine moves, but not past an explored circle."""
        contested = self._board.contested()
        shades, circles, latest = NOWHERE, start, start
        while latest:
            shaded = self._twins_of(latest) & contested
            shades |= shaded
            latest = (self._beside(shaded) & contested | circles) ^ circles
            circles |= latest
            while met := latest & self._explored:
                its_shades, its_circles = self._after_circling[met.bit_length() - 1]
                shades, circles = shades | its_shades, circles | its_circles
                latest ^= latest & its_circles
        alike = self._leading_back(start, shades, circles & ~self._explored)
        self._after_circling.update(dict.fromkeys(members(alike), (shades, circles)))
        self._explored |= alike

    def _leading_back(self, start: Squares, shades: Squares, circles: Squares) -> Squares:
        """The start, and those of its circles that lead back to it. They all unlock the same."""
        found = latest = start
        while causes := self._beside(latest) & shades:
            shades ^= causes
            latest = self._twins_of(causes) & circles
            found |= latest
        return found
