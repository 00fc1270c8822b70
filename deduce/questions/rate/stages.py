"""Solves in stages, so that nothing depends on the order in which equal steps are taken."""

from collections.abc import Iterator
from typing import NamedTuple

from deduce.engine.reasoner import Reasoner, chain_size
from deduce.engine.repertoire import Repertoire
from techniques.core.board import Board
from techniques.core.squares import Squares
from techniques.core.technique import Technique
from techniques.named import FOLLOW_UPS


class Stall(NamedTuple):
    technique: Technique
    squares: Squares
    ways: int
    chain: int
    """For a what-if, how many open squares it cites."""
    shades_before: int


def stalls(board: Board, repertoire: Repertoire) -> Iterator[Stall]:
    """Plays up to the last shade, making all moves of the cheapest technique at each stall.
    A circle on a square without an open twin leads nowhere, and is no way forward."""
    reasoner = Reasoner(board, repertoire)
    board.settle(by_walls=False)
    while not board.broken and (contested := board.contested()):
        board.budget.spend(contested.bit_count())
        cheapest, shade, circle, ways, chain = None, 0, 0, 0, 0
        for technique, find in repertoire.named.items():
            if technique in FOLLOW_UPS:
                continue
            if cheapest and technique.level != cheapest.level:
                break
            for move in find(board, contested & ~ways):
                if move.squares & contested:
                    cheapest = cheapest or technique
                    ways |= move.squares & contested
                    if technique is cheapest:
                        shade, circle = shade | move.shade, circle | move.circle & contested
        if cheapest is None:
            if not (searched := reasoner.searched_move(contested)):
                return
            cheapest, shade, circle, _ = searched
            ways, chain = searched.squares, chain_size(searched)
        yield Stall(cheapest, shade | circle, ways.bit_count(), chain, board.shaded.bit_count())
        board.mark(shade, circle & ~shade)
        board.settle(by_walls=False)
