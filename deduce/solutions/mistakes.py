"""The fewest marks to take back so that the rest fit a solution."""

from deduce.solutions.counting import a_solution, agreed_squares
from deduce.solutions.sat import Solver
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
    if not shaded | circled:
        return 0
    from pysat.card import ITotalizer

    solver = Solver(blank)
    solver.lean_towards(shaded)
    solution = solver.solve() or 0
    wrong = shaded & ~solution | circled & solution
    against = [solver.literal(s, bool(circled >> s & 1)) for s in members(shaded | circled)]
    blank.budget.spend(len(against) * wrong.bit_count() * 20)
    with ITotalizer(against, ubound=wrong.bit_count(), top_id=solver.top) as more_than:
        for clause in more_than.cnf.clauses:
            solver.add_clause(clause)
        while (
            wrong and (better := solver.solve([-more_than.rhs[wrong.bit_count() - 1]])) is not None
        ):
            wrong = shaded & ~better | circled & better
    return wrong
