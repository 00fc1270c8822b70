"""Plays ahead of the player, and remembers how, so as to tell only what one square needs."""

from collections.abc import Iterable

from deduce.engine.reasoner import Reasoner
from deduce.engine.repertoire import Repertoire
from techniques.core.board import Board
from techniques.core.ordering import needed_for
from techniques.core.squares import Square, Squares, members
from techniques.core.technique import Deduction, Move
from techniques.routine.neighbour_circling import NEIGHBOUR_CIRCLING
from techniques.routine.twin_shading import TWIN_SHADING, argue_without_circles


class Derivation:
    def __init__(self, start: Board, repertoire: Repertoire, shading_only: bool) -> None:
        self.board = start.copy()
        self.reasoner = Reasoner(self.board, repertoire)
        self._unknown_at_start, self._shading_only = start.open, shading_only
        self._played: list[tuple[Move, Board]] = []
        self._marked_by: dict[Square, int] = {}

    def play(self, moves: Iterable[Move]) -> Squares:
        """Makes moves that were all found on the present board. Returns the squares marked."""
        moves, before = list(moves), self.board.copy()
        shade = circle = 0
        for move in moves:
            for square in members(move.squares & ~(shade | circle)):
                self._marked_by[square] = len(self._played)
            self._played.append((move, before))
            shade, circle = shade | move.shade, circle | move.circle
        self.board.budget.spend(len(moves))
        self.board.mark(shade, circle)
        return shade | circle

    def leading_to(self, squares: Squares) -> list[Deduction]:
        """The moves that these marked squares rest on, in order, each cut to what is needed."""
        wanted: dict[int, Squares] = {}

        def want(needed: Squares) -> None:
            for square in members(needed & self._unknown_at_start):
                index = self._marked_by[square]
                wanted[index] = wanted.get(index, 0) | 1 << square

        want(squares)
        told = []
        while wanted:
            index = max(wanted)
            move, before = self._played[index]
            deduction, rests_on = self._argued(move.only(wanted.pop(index)), before)
            told.append(deduction)
            want(rests_on)
        return needed_for(squares, told[::-1])

    def ending_in(self, move: Move) -> list[Deduction]:
        """The argument for a move on the present board, without making it."""
        deduction, rests_on = self._argued(move, self.board)
        return [*self.leading_to(rests_on), deduction]

    def _argued(self, move: Move, before: Board) -> tuple[Deduction, Squares]:
        """The deduction, and the marks that must have been explained before it."""
        if self._shading_only and move.technique is TWIN_SHADING:
            (source,) = move.pattern
            circling = self._played[self._marked_by[source]][0]
            beside = 1 << circling.pattern[0] if circling.technique is NEIGHBOUR_CIRCLING else 0
            argument = argue_without_circles(before, move, beside)
            return Deduction(move, argument), beside or 1 << source
        deduction = move.argued(before)
        return deduction, deduction.argument.because & ~before.open


def reading_length(deductions: Iterable[Deduction]) -> int:
    """About how many characters there are to read."""
    length = 0
    for _, argument in deductions:
        length += len(argument.reason) + 20
        if argument.chain:
            length += reading_length(argument.chain.links) + len(argument.chain.breach.words)
    return length
