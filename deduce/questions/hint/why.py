"""The shortest argument for given squares: a line of steps, a refutation, or some of each."""

from deduce.engine.reasoner import first_move
from deduce.engine.repertoire import Repertoire
from deduce.questions.hint.derivation import Derivation, reading_length
from techniques.core.board import Board
from techniques.core.squares import Squares, first, members, set_of
from techniques.core.technique import Deduction, Move
from techniques.walls.connectivity import CONNECTIVITY, find_by_wall_test
from techniques.what_if.chain import COMFORTABLE_SIZE, WHAT_IF
from techniques.what_if.search import doomed_marks, smallest_chain
from techniques.what_if.telling import ruling_out

_TARGETS_REFUTED = 8
_ROUNDS_WITHOUT_GAIN = 6


def shortest_argument(
    board: Board, repertoire: Repertoire, targets: Squares, shading_only: bool
) -> list[Deduction]:
    """Steps that end by marking one of the targets, whose marks must be forced.

    Each round plays every cheap move at once, so a square is reached in as few rounds as it can
    be, and before each round the targets are tried directly.
    """
    ahead = Derivation(board, repertoire, shading_only)
    finders = [find_by_wall_test if f is CONNECTIVITY.find else f for f in repertoire.cheap]
    best: list[Deduction] = []
    patience = _ROUNDS_WITHOUT_GAIN
    while patience or not best:
        moves = [m for find in finders for m in find(ahead.board, ahead.board.open)]
        direct = [move.only(targets) for move in moves if move.squares & targets]
        options = direct or _dear_moves(ahead.board, repertoire, targets)
        shortest = min(map(ahead.ending_in, options), key=reading_length, default=[])
        if shortest and (not best or reading_length(shortest) < reading_length(best)):
            best, patience = shortest, _ROUNDS_WITHOUT_GAIN
        patience = max(0, patience - 1)
        if direct or (best and not moves):
            break
        marked = ahead.play(moves or ahead.reasoner.wave())
        if marked & targets:
            return ahead.leading_to(1 << first(marked & targets))
        if not marked:
            break
    return best


def _dear_moves(board: Board, repertoire: Repertoire, targets: Squares) -> list[Move]:
    few = set_of(members(targets)[:_TARGETS_REFUTED])
    moves = [move] if (move := first_move(repertoire.dear, board, few)) else []
    if WHAT_IF in repertoire.allowed:
        for mark in doomed_marks(board, few):
            if chain := smallest_chain(board, *mark, COMFORTABLE_SIZE):
                moves.append(ruling_out(WHAT_IF, *mark, chain))
    return moves
