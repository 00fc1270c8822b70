"""Goes on to the end of a puzzle that has several solutions, once nothing more is forced."""

from deduce.engine.reasoner import Reasoner
from deduce.sat.solver import Solver
from techniques.core.reasons import Move
from techniques.core.squares import first, just
from techniques.core.technique import Family


def finishing_move(reasoner: Reasoner) -> Move | None:
    catalogue = reasoner.catalogue
    finders = [*catalogue.simple, *catalogue.finders_of(Family.CONVENTION)]
    return reasoner.first_move(finders, reasoner.board.open) or _choice(reasoner)


def _choice(reasoner: Reasoner) -> Move | None:
    """A choice at the first open square if it is free, or else whatever comes next."""
    board = reasoner.board
    solver, square = Solver(board, reasoner.budget), first(board.open)
    if all(solver.solve([solver.literal(square, mark)]) is not None for mark in (False, True)):
        free = just(square)
    else:
        # Each choice forces more, so what was known to be forced is worked out again.
        afresh = reasoner.on(board)
        if move := afresh.next_move():
            return move
        free = board.open & ~afresh.forced()
    return reasoner.first_move(reasoner.catalogue.finders_of(Family.CHOICE), free)
