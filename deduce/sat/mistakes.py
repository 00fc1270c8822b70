"""The fewest marks to take back so that the rest fit a solution."""

from deduce.sat.counting import a_solution, agreed_squares
from deduce.sat.solver import Solver
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.squares import NOWHERE, Squares, count, just, members


def fewest_wrong_marks(
    blank: Board, budget: Budget, shaded: Squares, circled: Squares
) -> Squares | None:
    """For marks that fit no solution. `blank` may hold marks that every solution has. None if the
    puzzle itself has no solution."""
    if (solution := a_solution(blank, budget)) is None:
        return None
    wrong = shaded & ~solution | circled & solution
    if count(wrong) == 1:
        return wrong
    solution, agreed = agreed_squares(blank, budget) or (solution, NOWHERE)
    agreed |= ~blank.open
    certain = (shaded & ~solution | circled & solution) & agreed
    return certain | _fewest(blank, budget, shaded & ~agreed, circled & ~agreed)


def _fewest(blank: Board, budget: Budget, shaded: Squares, circled: Squares) -> Squares:
    """Core-guided MaxSAT (OLL): each set of demands that cannot all be met is traded for "all but
    one of them". python-sat's RC2 does the same, but could not be held to our limit on work."""
    if not shaded | circled:
        return NOWHERE
    from pysat.card import ITotalizer

    solver = Solver(blank, budget)
    # For each demand, the weaker ones that are to take its place in turn.
    demands: dict[int, list[int]] = {
        solver.literal(square, bool(shaded & just(square))): []
        for square in members(shaded | circled)
    }
    while (solution := solver.solve(list(demands))) is None:
        core = solver.core()
        budget.spend(len(core) ** 2)
        fallbacks = [demands.pop(literal) for literal in core]
        with ITotalizer([-literal for literal in core], len(core), solver.top) as more_than:
            for clause in more_than.cnf.clauses:
                solver.add_clause(clause)
            solver.top = max(solver.top, more_than.top_id)
            fallbacks.append([-literal for literal in more_than.rhs[1:]])
        demands |= {weaker[0]: weaker[1:] for weaker in fallbacks if weaker}
    return shaded & ~solution | circled & solution
