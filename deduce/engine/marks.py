"""Checks a player's marks."""

from deduce.sat.counting import a_solution
from deduce.sat.mistakes import fewest_wrong_marks
from techniques.core.board import Board
from techniques.core.squares import Squares
from techniques.patterns.pair_plus_third import PAIR_PLUS_THIRD
from techniques.patterns.sandwich import SANDWICH


def wrong_marks(blank: Board, marked: Board) -> Squares | None:
    """As few as possible. None if the puzzle itself has no solution."""
    if a_solution(_head_start(marked)) is not None:
        return 0
    return fewest_wrong_marks(_head_start(blank), marked.shaded, marked.circled)


def _head_start(board: Board) -> Board:
    """The commonest moves leave the solver little to do, and often nothing."""
    ahead = board.copy()
    ahead.settle()
    for technique in (SANDWICH, PAIR_PLUS_THIRD):
        if ahead.open and not ahead.broken:
            for move in technique.find(ahead, ahead.open):
                ahead.mark(move.shade, move.circle)
            ahead.settle()
    return ahead
