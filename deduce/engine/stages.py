"""Solves in stages, so that nothing depends on the order in which equal steps are taken."""

from typing import NamedTuple

from deduce.engine.candidates import Candidates
from deduce.engine.loop import propagate
from deduce.engine.policies import stage_moves
from deduce.engine.symmetry import standard_form
from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.reasons import Move
from techniques.core.squares import Square, Squares, count, members, set_of, union
from techniques.core.technique import Technique
from techniques.what_if.refutation import WhatIf

_SHADED, _CIRCLED = 1, 2


class StageMet(NamedTuple):
    technique: Technique
    squares: Squares
    ways: int
    """How many squares the techniques of its tier could mark."""
    chain: int
    """For a what-if, how many open squares it cites."""
    wall: int
    """How many shaded squares it cites, in the move that cites fewest."""
    shades_left: int
    share_left: float
    """`shades_left` as a share of the shades that there were to find."""


def standard_stages(candidates: Candidates, shades: int) -> list[StageMet]:
    """The stages of a board whose solution has this many `shades`. The board is left unmarked.

    The search for what-ifs depends on which way up the grid is, so the solve is made on a standard
    form of it, and a turned or renumbered copy gets the same rating.
    """
    standard, sources = _standard_board(candidates.board)
    return [
        stage._replace(squares=set_of(sources[square] for square in members(stage.squares)))
        for stage in stages_met(
            Candidates(standard, candidates.catalogue, candidates.budget), shades
        )
    ]


def stages_met(candidates: Candidates, shades: int) -> list[StageMet]:
    """Plays up to the last shade, making all moves of the cheapest technique at each stage."""
    board, met = candidates.board, []
    to_find = shades - count(board.shaded)

    def pick() -> list[Move]:
        moves, ways = stage_moves(candidates)
        if moves:
            left = shades - count(board.shaded)
            stage = StageMet(
                technique=candidates.technique_of(moves[0]),
                squares=union(move.squares for move in moves),
                ways=count(ways),
                chain=chain_size(moves[0]),
                wall=min(count(move.because & board.shaded) for move in moves),
                shades_left=left,
                share_left=left / to_find,
            )
            met.append(stage)
        return moves

    propagate(candidates, pick, in_bulk=Board.make_routine_moves)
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
