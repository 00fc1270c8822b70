"""The fewest marks to take back so that the rest fit a solution."""

from typing import NamedTuple

from deduce.runtime.signals import ctrl_c_postponed
from deduce.sat.solutions import a_solution, agreed_squares
from deduce.sat.solver import Solver
from techniques.core.board import Board, Mark
from techniques.core.budget import Budget
from techniques.core.squares import NOWHERE, Squares, count, just, members

_WORK_ON_THE_FEWEST = 300_000
_WORK_ON_THE_FEWEST_IF_PLAIN_TO_SEE = 50_000


class WrongMarks(NamedTuple):
    """Marks to take back. The other marks then fit a solution, but not if any one of these is put
    back. `are_fewest` is False if a smaller set might also do.
    """

    squares: Squares
    are_fewest: bool = True


def fewest_wrong_marks(blank: Board, budget: Budget, marked: Board) -> WrongMarks | None:
    """The fewest marks to take back from `marked`, a board whose marks fit no solution.

    `blank` is the board without them, though it may hold marks that every solution has. None if the
    puzzle itself has no solution.
    """
    shaded, circled = marked.shaded, marked.circled
    if (solution := a_solution(blank, budget)) is None:
        return None
    wrong = shaded & ~solution | circled & solution
    if count(wrong) == 1:
        return WrongMarks(wrong)
    solution, agreed = agreed_squares(blank, budget) or (solution, NOWHERE)
    agreed |= ~blank.open
    certain = (shaded & ~solution | circled & solution) & agreed
    shaded, circled = shaded & ~agreed, circled & ~agreed
    # On a very loose puzzle, finding the fewest is a hard problem in itself.
    work = _WORK_ON_THE_FEWEST_IF_PLAIN_TO_SEE if marked.broken else _WORK_ON_THE_FEWEST
    fewest = budget.optional("mistakes", lambda: _fewest(blank, budget, shaded, circled), work)
    if fewest is not None:
        return WrongMarks(certain | fewest)
    return WrongMarks(certain | _minimal(blank, budget, solution, shaded, circled), False)


def _minimal(
    blank: Board, budget: Budget, solution: Squares, shaded: Squares, circled: Squares
) -> Squares:
    """A minimal set of wrong marks, found greedily: each mark in turn is kept if it fits a solution
    together with the marks kept before it.
    """
    kept, solved, wrong = blank.copy(), _solved(blank, solution), NOWHERE
    for square in members(circled) + members(shaded):
        mark = Mark(square, bool(shaded & just(square)))
        budget.spend(1)
        if (trial := kept.supposing(mark)).broken:
            wrong |= just(square)
        elif solved.shaded & just(square) == mark.shade:
            kept = trial
        elif mark.shaded and not solved.unshadable & mark.shade:
            kept, solved = trial, solved.supposing(mark)
        elif (other := a_solution(trial, budget)) is None:
            wrong |= just(square)
        else:
            kept, solved = trial, _solved(blank, other)
    return wrong


def _solved(blank: Board, solution: Squares) -> Board:
    solved = blank.copy()
    solved.mark(solution & blank.open)
    return solved


def _fewest(blank: Board, budget: Budget, shaded: Squares, circled: Squares) -> Squares:
    """The smallest set of wrong marks, by core-guided MaxSAT (OLL).

    Each set of demands that cannot all be met is replaced by "all but one of them". python-sat's
    RC2 does the same, but cannot be held to a `Budget`.
    """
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
        with ctrl_c_postponed():
            more_than = ITotalizer([-literal for literal in core], len(core), solver.top)
        with more_than:
            for clause in more_than.cnf.clauses:
                solver.add_clause(clause)
            solver.top = max(solver.top, more_than.top_id)
            fallbacks.append([-literal for literal in more_than.rhs[1:]])
        demands |= {weaker[0]: weaker[1:] for weaker in fallbacks if weaker}
    return shaded & ~solution | circled & solution
