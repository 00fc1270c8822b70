"""Solves in stages, so that nothing depends on the order in which equal steps are taken."""

from typing import NamedTuple

from deduce.engine.loop import propagate
from deduce.engine.reasoner import Reasoner
from techniques.core.board import Board
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, count, union
from techniques.core.technique import Technique
from techniques.what_if.refuting import WhatIf


class StageMet(NamedTuple):
    technique: Technique
    squares: Squares
    ways: int
    chain: int
    """For a what-if, how many open squares it cites."""
    shades_before: int


def stages_met(reasoner: Reasoner) -> list[StageMet]:
    """Plays up to the last shade, making all moves of the cheapest technique at each stage."""
    met = []

    def pick() -> list[Move]:
        moves, ways = _ways_forward(reasoner)
        if moves:
            technique, squares = reasoner.technique_of(moves[0]), union(m.squares for m in moves)
            shades = count(reasoner.board.shaded)
            met.append(StageMet(technique, squares, count(ways), chain_size(moves[0]), shades))
        return moves

    propagate(reasoner, pick, in_bulk=Board.make_routine_moves)
    return met


def chain_size(move: Move) -> int:
    return move.size if isinstance(move, WhatIf) else 0


def _ways_forward(reasoner: Reasoner) -> tuple[list[Move], Squares]:
    """The cheapest technique's moves, and all the squares that its level could mark. A circle on
    a square without an open twin leads nowhere, and is no way forward."""
    if not (contested := reasoner.board.contested()):
        return [], NOWHERE
    reasoner.budget.spend(count(contested))
    cheapest: list[Move] = []
    ways = NOWHERE
    for technique, find in reasoner.catalogue.named.items():
        if cheapest and technique.tier != reasoner.technique_of(cheapest[0]).tier:
            break
        found = [
            m.only(contested) for m in find(reasoner, contested & ~ways) if m.squares & contested
        ]
        ways |= union(move.squares for move in found)
        cheapest = cheapest or found
    if not cheapest and (what_if := reasoner.what_if(contested)):
        return [what_if], what_if.squares
    return cheapest, ways
