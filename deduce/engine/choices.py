"""Goes on to the end of a puzzle that has several solutions, once nothing more is forced.

Each choice forces more marks, so after one the candidates are listed afresh.
"""

from collections.abc import Callable

from deduce.engine.candidates import Candidates, first_move
from deduce.engine.policies import cheapest_move, short_route_idea
from deduce.engine.routine import TOP_LEFT
from deduce.sat.solver import Solver
from techniques.core.reasons import Move
from techniques.core.squares import Squares, first, just
from techniques.core.technique import Method


def next_towards_a_full_board(candidates: Candidates) -> Move | None:
    """A simple move, a circle by convention, a choice, or a harder idea."""
    catalogue, still_open = candidates.catalogue, candidates.board.open
    easy = [*catalogue.simple, *catalogue.of_method(Method.CONVENTION)]
    return first_move(candidates.by(easy, still_open)) or _choice(
        candidates, still_open, cheapest_move
    )


def next_towards_a_shade(candidates: Candidates) -> Move | None:
    """For a board with no routine move to make: a simple idea, a choice, or a harder idea."""
    if not (contested := candidates.board.contested()):
        return None
    ideas = [technique for technique in candidates.catalogue.simple if not technique.is_routine]
    if move := first_move(candidates.by(ideas, contested)):
        return move if move.shade else move.only(contested)
    return _choice(candidates, contested, lambda afresh: short_route_idea(afresh, TOP_LEFT))


def _choice(
    candidates: Candidates, among: Squares, deduce: Callable[[Candidates], Move | None]
) -> Move | None:
    """A choice on the first of these squares, if either mark on it fits a solution. Otherwise a
    deduction, or failing that a choice on another of them."""
    solver, square = Solver(candidates.board, candidates.budget), first(among)
    if all(solver.solve([solver.literal(square, mark)]) is not None for mark in (False, True)):
        free = just(square)
    else:
        afresh = candidates.on(candidates.board)
        if move := deduce(afresh):
            return move
        free = among & ~afresh.forced()
    return first_move(candidates.by(candidates.catalogue.of_method(Method.CHOICE), free))
