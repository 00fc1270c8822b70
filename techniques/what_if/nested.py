"""What-ifs inside a what-if. With enough depth this settles any square that can be settled.

A case split is the same thing told one case at a time: the first case is refuted as a lemma, and
the second is then no longer a guess.
"""

from collections.abc import Iterator

from techniques.core.board import Board
from techniques.core.squares import Square, Squares, members
from techniques.core.technique import Argument, Move, Technique
from techniques.named import NAMED
from techniques.what_if.chain import WHAT_IF
from techniques.what_if.telling import forced_move, refutation, ruling_out


def find(board: Board, targets: Squares) -> Iterator[Move]:
    if board.guide and (lead := board.guide(board, targets)):
        yield ruling_out(NESTED_WHAT_IF, *lead)


def lemma(board: Board) -> Move:
    """The simplest next move on a board that is known to have no solution."""
    if move := forced_move(board):
        return move
    contested = board.contested()
    # The board may hide squares, and a pattern of numbers does not know that.
    hidden = ~(board.open | board.shaded | board.circled)
    for general in (*NAMED, WHAT_IF):
        for technique in filter(None, (general.special_case, general)):
            if technique.name in board.held_back:
                continue
            for move in technique.find(board, contested):
                if move.squares & contested and not technique.argue(board, move).because & hidden:
                    return move.only(contested)
    return ruling_out(NESTED_WHAT_IF, *_best_split(board, contested), board.open)


def _best_split(board: Board, contested: Squares) -> tuple[Square, bool]:
    """The square whose two cases both go far, and the case that goes further."""
    options = []
    for square in members(contested):
        reach = []
        for shaded in (False, True):
            trial = board.supposing(square, shaded)
            trial.settle()
            reach.append((contested & ~trial.open).bit_count())
        board.budget.spend(sum(reach))
        options.append((reach[0] * reach[1], -square, reach[1] > reach[0]))
    _, negated, shaded = max(options)
    return -negated, shaded


def argue(board: Board, move: Move) -> Argument:
    return refutation(board, move, lemma, "further step")


NESTED_WHAT_IF = Technique(
    name="what-if-nested",
    heading="Nested what-if",
    aliases=("nested-what-if", "case-split"),
    level="extreme",
    weight=5,
    counted_as=("nested what-if", "nested what-ifs"),
    rule="Pencil in a mark. When the forced moves run out, go on with lemmas: other techniques "
    "and further what-ifs, until a rule breaks.",
    proof="Every lemma holds as long as the assumption does, so only the assumption can be at "
    "fault.",
    question="Pencil in a mark on one of these squares. Forced moves will not be enough: which "
    "techniques apply after it?",
    example="3 2 6 1 (4) 5/(2) 1 5 (4) #2 (6)/6 1 2 6 (3) 1/"
    "1 3 2 6 6 (4)/(5) 2 4 3 6 1/4 4 3 2 1 3",
    find=find,
    argue=argue,
)
