"""Plays ahead of the player, and remembers how, so as to show only what one square needs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deduce.engine.candidates import Candidates
from techniques.core.move_order import needed_for
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Square, Squares, just, members
from techniques.routine.neighbour_circling import NeighbourCircling
from techniques.routine.twin_shading import TwinShading


class _Played(NamedTuple):
    move: Move
    open_before: Squares


class Derivation:
    """With `without_circling`, a circle beside a shade is never a step: the step that needs it
    mentions the shade instead."""

    def __init__(self, start: Candidates, without_circling: bool) -> None:
        self.board = start.board.copy()
        self.candidates = start.on(self.board)
        self._without_circling = without_circling
        self._open_at_start = self._open = self.board.open
        self._played: list[_Played] = []
        self._marked_by: dict[Square, int] = {}

    def record(self, moves: Sequence[Move]) -> None:
        """For the loop: moves that were all found on one board, and have just been made."""
        for move in moves:
            for square in members(move.squares):
                self._marked_by.setdefault(square, len(self._played))
            self._played.append(_Played(move, self._open))
        self._open = self.board.open

    def leading_to(self, squares: Squares) -> list[Move]:
        """The moves that these marked squares rest on, in order, each cut to what is needed."""
        wanted: dict[int, Squares] = {}

        def want(needed: Squares) -> None:
            for square in members(needed & self._open_at_start):
                index = self._marked_by[square]
                wanted[index] = wanted.get(index, NOWHERE) | just(square)

        want(squares)
        moves = []
        while wanted:
            index = max(wanted)
            move, open_before = self._played[index]
            move, rests_on = self._as_shown(move.only(wanted.pop(index)), open_before)
            moves.append(move)
            want(rests_on)
        return needed_for(squares, moves[::-1])

    def ending_in(self, move: Move) -> list[Move]:
        """The argument for a move on the present board, without making it."""
        move, rests_on = self._as_shown(move, self.board.open)
        return [*self.leading_to(rests_on), move]

    def _as_shown(self, move: Move, open_before: Squares) -> tuple[Move, Squares]:
        """The move, and the marks that must have been explained before it."""
        if self._without_circling and isinstance(move, TwinShading):
            for square in members(move.source & self._open_at_start):
                circling = self._played[self._marked_by[square]].move
                if isinstance(circling, NeighbourCircling):
                    return move.changed(beside=circling.source), circling.source
        return move, move.because & ~open_before


def burden_of(moves: Iterable[Move]) -> int:
    return sum(move.burden for move in moves)
