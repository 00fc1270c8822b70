"""Goes on to the end of a puzzle that has several solutions, once nothing more is forced."""

from deduce.engine.reasoner import Reasoner
from deduce.engine.short_route import ShortRoute
from deduce.sat.solver import Solver
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Square, Squares, first, just
from techniques.core.technique import Family


def finishing_move(reasoner: Reasoner) -> Move | None:
    catalogue = reasoner.catalogue
    finders = [*catalogue.simple, *catalogue.finders_of(Family.CONVENTION)]
    return reasoner.first_move(finders, reasoner.board.open) or _choice(reasoner)


def _choice(reasoner: Reasoner) -> Move | None:
    """A choice at the first open square if it is free, or else whatever comes next."""
    board = reasoner.board
    if not (free := _if_free(reasoner, first(board.open))):
        # Each choice forces more, so what was known to be forced is worked out again.
        afresh = reasoner.on(board)
        if move := afresh.next_move():
            return move
        free = board.open & ~afresh.forced()
    return reasoner.first_move(reasoner.catalogue.finders_of(Family.CHOICE), free)


def next_towards_a_shade(reasoner: Reasoner) -> Move | None:
    """For a board with no routine move to make: a simple idea, a choice, or a harder idea."""
    board = reasoner.board
    if not (contested := board.contested()):
        return None
    if move := reasoner.first_move(reasoner.catalogue.simple_ideas, contested):
        return move if move.shade else move.only(contested)
    afresh = reasoner.on(board)
    if not (free := _if_free(reasoner, first(contested))):
        if move := ShortRoute(afresh).best_idea():
            return move
        free = contested & ~afresh.forced()
    return reasoner.first_move(reasoner.catalogue.finders_of(Family.CHOICE), free)


def _if_free(reasoner: Reasoner, square: Square) -> Squares:
    """The square, if either mark on it fits a solution."""
    solver = Solver(reasoner.board, reasoner.budget)
    fits = (solver.solve([solver.literal(square, mark)]) is not None for mark in (False, True))
    return just(square) if all(fits) else NOWHERE
