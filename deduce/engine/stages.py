"""Solves in stages, so that nothing depends on the order in which equal steps are taken."""

from typing import NamedTuple

from deduce.engine.loop import propagate
from deduce.engine.reasoner import Reasoner
from deduce.engine.symmetry import standard_form
from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Square, Squares, count, members, set_of, union
from techniques.core.technique import Technique
from techniques.what_if.refutation import WhatIf

_SHADED, _CIRCLED = 1, 2


class StageMet(NamedTuple):
    technique: Technique
    squares: Squares
    ways: int
    chain: int
    """For a what-if, how many open squares it cites."""
    wall: int
    """How many shaded squares it cites, in the move that cites fewest."""
    shades_left: int
    share_left: float
    """Of the shades that there were to find."""


def standard_stages(reasoner: Reasoner, shades: int) -> list[StageMet]:
    """For a board with so many shades in its solution. What-ifs are found by heuristics that depend
    on the way up, so it is solved in one standard form, and is itself left as it was."""
    standard, sources = _standard_board(reasoner.board)
    return [
        stage._replace(squares=set_of(sources[square] for square in members(stage.squares)))
        for stage in stages_met(Reasoner(standard, reasoner.catalogue, reasoner.budget), shades)
    ]


def stages_met(reasoner: Reasoner, shades: int) -> list[StageMet]:
    """Plays up to the last shade, making all moves of the cheapest technique at each stage."""
    board, met = reasoner.board, []
    to_find = shades - count(board.shaded)

    def pick() -> list[Move]:
        moves, ways = _ways_forward(reasoner)
        if moves:
            left = shades - count(board.shaded)
            stage = StageMet(
                technique=reasoner.technique_of(moves[0]),
                squares=union(move.squares for move in moves),
                ways=count(ways),
                chain=chain_size(moves[0]),
                wall=min(count(move.because & board.shaded) for move in moves),
                shades_left=left,
                share_left=left / to_find,
            )
            met.append(stage)
        return moves

    propagate(reasoner, pick, in_bulk=Board.make_routine_moves)
    return met


def _standard_board(board: Board) -> tuple[Board, list[Square]]:
    codes = dict.fromkeys(members(board.shaded), _SHADED)
    codes |= dict.fromkeys(members(board.circled), _CIRCLED)
    marks = [codes.get(square, 0) for square in range(len(board.grid.numbers))] if codes else []
    form = standard_form(board.grid.rows, marks)
    standard = Board(Grid(form.rows()))
    standard.mark(
        shade=set_of(square for square, code in enumerate(form.marks) if code == _SHADED),
        circle=set_of(square for square, code in enumerate(form.marks) if code == _CIRCLED),
    )
    return standard, form.sources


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
