"""The fewest marks to take back so that the rest fit a solution."""

from deduce.sat.counting import a_solution, agreed_squares
from deduce.sat.solver import Solver
from techniques.core.board import Board
from techniques.core.squares import Squares, members


def fewest_wrong_marks(blank: Board, shaded: Squares, circled: Squares) -> Squares | None:
    """For marks that fit no solution. `blank` may hold marks that every solution has. None if the
    puzzle itself has no solution."""
    if (solution := a_solution(blank)) is None:
        return None
    wrong = shaded & ~solution | circled & solution
    if wrong.bit_count() == 1:
        return wrong
    solution, agreed = agreed_squares(blank) or (solution, 0)
    agreed |= ~blank.open
    certain = (shaded & ~solution | circled & solution) & agreed
    return certain | _fewest(blank, shaded & ~agreed, circled & ~agreed)


def _fewest(blank: Board, shaded: Squares, circled: Squares) -> Squares:
    """Core-guided MaxSAT (OLL): each set of demands that cannot all be met is traded for "all but
    one of them". python-sat's RC2 does the same, but could not be held to our limit on work."""
    if not shaded | circled:
        return 0
    from pysat.card import ITotalizer

    solver = Solver(blank)
    # For each demand, the weaker ones that are to take its place in turn.
    demands: dict[int, list[int]] = {
        solver.literal(square, bool(shaded >> square & 1)): []
        for square in members(shaded | circled)
    }
    while (solution := solver.solve(list(demands))) is None:
        core = solver.core()
        blank.budget.spend(len(core) ** 2)
        fallbacks = [demands.pop(literal) for literal in core]
        with ITotalizer([-literal for literal in core], len(core), solver.top) as more_than:
            for clause in more_than.cnf.clauses:
                solver.add_clause(clause)
            solver.top = max(solver.top, more_than.top_id)
            fallbacks.append([-literal for literal in more_than.rhs[1:]])
        demands |= {weaker[0]: weaker[1:] for weaker in fallbacks if weaker}
    return shaded & ~solution | circled & solution
