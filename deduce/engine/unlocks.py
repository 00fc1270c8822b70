"""Foresees which shades a move would give by routine moves, without marking the board.

A policy asks this of thousands of moves on a large grid, and their consequences overlap. Playing
each out on a copy of a 95x95 board takes twenty times as long as sharing the results, as here.
"""

from typing import NamedTuple

from techniques.core.search_context import Search
from techniques.core.squares import NOWHERE, Square, Squares, count, just, members


class _Consequences(NamedTuple):
    shades: Squares
    circles: Squares


class Unlocks:
    """Each routine move follows from one mark alone. So what a circle unlocks can only shrink as
    the board fills, and is worked out once."""

    def __init__(self, search: Search) -> None:
        self._board = board = search.board
        self._twins_of, self._beside = board.grid.twins_of, board.grid.geometry.beside
        self._after_circling: dict[Square, _Consequences] = {}
        """These may hold squares that have been marked since they were worked out."""
        self._explored = NOWHERE

    def count(self, shade: Squares, circle: Squares) -> int:
        return count(self.shades(shade, circle))

    def shades(self, shade: Squares, circle: Squares) -> Squares:
        """The shades that these marks give, their own included. The marks must be on open squares
        of a board that has no routine move to make."""
        found = shade
        if shade:
            circle |= self._beside(shade) & self._board.contested()
        for square in members(circle):
            if square not in self._after_circling:
                self._explore(just(square))
            found |= self._after_circling[square].shades
        return found & self._board.open

    def _explore(self, start: Squares) -> None:
        """Follows a circle through rounds of routine moves. Where it meets a circle that has been
        explored already, it takes over that circle's consequences."""
        contested = self._board.contested()
        shades, circles, latest = NOWHERE, start, start
        while latest:
            shaded = self._twins_of(latest) & contested
            shades |= shaded
            latest = (self._beside(shaded) & contested | circles) ^ circles
            circles |= latest
            while met := latest & self._explored:
                known = self._after_circling[met.bit_length() - 1]
                shades, circles = shades | known.shades, circles | known.circles
                latest ^= latest & known.circles
        alike = self._leading_back(start, shades, circles & ~self._explored)
        self._after_circling.update(dict.fromkeys(members(alike), _Consequences(shades, circles)))
        self._explored |= alike

    def _leading_back(self, start: Squares, shades: Squares, circles: Squares) -> Squares:
        """The start, and those of its circles that lead back to it. They all unlock the same."""
        found = latest = start
        while causes := self._beside(latest) & shades:
            shades ^= causes
            latest = self._twins_of(causes) & circles
            found |= latest
        return found
