"""Goes on to the end of a puzzle that has several solutions, once nothing more is forced."""

from collections.abc import Iterator

from deduce.engine.reasoner import Reasoner, first_move
from deduce.engine.repertoire import Repertoire
from deduce.sat.solver import Solver
from techniques.core.board import Board
from techniques.core.squares import first
from techniques.core.technique import Move
from techniques.loose.choice import CHOICE
from techniques.loose.no_twin import NO_TWIN


def finishing_moves(board: Board, repertoire: Repertoire) -> Iterator[Move]:
    """The caller applies each move before it asks for the next."""
    convention = [NO_TWIN.find] if NO_TWIN in repertoire.allowed else []
    while board.open:
        move = first_move(repertoire.cheap, board, board.open)
        move = move or first_move(convention, board, board.open) or _choice(board, repertoire)
        if move is None:
            return
        yield move


def _choice(board: Board, repertoire: Repertoire) -> Move | None:
    """A choice at the first open square if it is free, or else whatever comes next."""
    solver, square = Solver(board), first(board.open)
    if all(solver.solve([solver.literal(square, mark)]) is not None for mark in (False, True)):
        free = 1 << square
    else:
        reasoner = Reasoner(board, repertoire)
        if move := reasoner.next_move():
            return move
        free = board.open & ~reasoner.forced()
    return first_move([CHOICE.find], board, free) if CHOICE in repertoire.allowed else None
