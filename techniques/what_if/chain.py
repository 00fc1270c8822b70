"""The plain what-if: one assumption, then nothing but moves that a single rule forces."""

from collections.abc import Iterator

from techniques.core.board import Board
from techniques.core.squares import Squares
from techniques.core.technique import Argument, Move, Technique
from techniques.what_if.search import doomed_marks, smallest_chain
from techniques.what_if.telling import forced_move, refutation, ruling_out

COMFORTABLE_SIZE = 10
"""The most open squares that a reader should have to hold in mind for one step."""


def find(board: Board, targets: Squares) -> Iterator[Move]:
    """Smallest first. Short chains are cheap to find, so they get a round of their own."""
    doomed = doomed_marks(board, targets)
    for limit in (6, COMFORTABLE_SIZE, board.open.bit_count()):
        chains = {mark: smallest_chain(board, *mark, limit) for mark in doomed}
        doomed = [mark for mark in doomed if not chains[mark]]
        for mark, chain in sorted(chains.items(), key=lambda item: item[1].bit_count()):
            if chain:
                yield ruling_out(WHAT_IF, *mark, chain)


def argue(board: Board, move: Move) -> Argument:
    return refutation(board, move, forced_move, "forced move")


WHAT_IF = Technique(
    name="what-if",
    heading="What-if",
    aliases=("chain", "contradiction", "trial-and-error"),
    level="extreme",
    weight=0,
    counted_as=("what-if", "what-ifs"),
    rule="Pencil in a mark and follow the moves that it forces. If a rule breaks, the square "
    "takes the other mark.",
    proof="Every link follows from the marks before it, so only the assumption can be at fault.",
    question="Pencil in a mark on one of these squares. Do the forced moves break a rule?",
    example="3 2 (4) 3/1 (4) 3 2/4 2 3 4/4 (3) (2) 4",
    find=find,
    argue=argue,
)
