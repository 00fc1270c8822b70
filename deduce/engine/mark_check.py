"""Checks a player's marks."""

from deduce.engine.loop import apply
from deduce.sat.mistakes import WrongMarks, fewest_wrong_marks
from deduce.sat.solutions import a_solution
from techniques.core.board import Board
from techniques.core.search_context import Search
from techniques.core.squares import NOWHERE
from techniques.patterns import pair_plus_third, sandwich


def wrong_marks(blank: Search, marked: Board) -> WrongMarks | None:
    """The fewest marks to take back, as far as can be found. None if the puzzle itself has no
    solution."""
    if a_solution(_head_start(blank, marked), blank.budget) is not None:
        return WrongMarks(NOWHERE)
    start = _head_start(blank, blank.board)
    return fewest_wrong_marks(start, blank.budget, marked)


def _head_start(blank: Search, board: Board) -> Board:
    """A copy of the board after the commonest moves, which leave the solver little to do."""
    search = blank.trial(ahead := board.copy())
    ahead.make_direct_moves()
    for find in (sandwich.find, pair_plus_third.find):
        if ahead.open and not ahead.broken:
            apply(search, list(find(search, ahead.open)))
            ahead.make_direct_moves()
    return ahead
