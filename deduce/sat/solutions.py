"""One solution, a second one, and the squares on which they all agree."""

from collections.abc import Iterator

from deduce.sat.solver import Solver
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.squares import NOWHERE, Squares, first, just, members


def a_solution(board: Board, budget: Budget) -> Squares | None:
    """The shaded squares of a solution that fits the board's marks."""
    trial = board.copy()
    trial.make_direct_moves()
    if trial.broken:
        return None
    contested = trial.contested()
    return Solver(trial, budget, contested).solve() if contested else trial.shaded


def two_solutions(board: Board, budget: Budget) -> list[Squares]:
    """As many solutions as there are, up to two."""
    return list(two_solutions_lazily(board, budget))


def two_solutions_lazily(board: Board, budget: Budget) -> Iterator[Squares]:
    if board.broken:
        return
    if not board.open:
        yield board.shaded
        return
    solver = Solver(board, budget)
    if (one := solver.solve()) is None:
        return
    yield one
    if spare := _spare_shades(board, one):
        yield one | just(first(spare))
    elif (other := solver.solve([_differing(solver, one, board.open)])) is not None:
        yield other


def agreed_squares(board: Board, budget: Budget) -> tuple[Squares, Squares] | None:
    """A solution, and the open squares that every solution marks as it does."""
    solver = Solver(board, budget)
    if (solution := solver.solve()) is None:
        return None
    agreed = board.open & ~_spare_shades(board, solution)
    while agreed:
        solver.lean_towards(solution ^ agreed & board.contested())
        other = solver.solve([_differing(solver, solution, agreed)])
        if other is None:
            break
        agreed &= ~(other ^ solution | _spare_shades(board, other))
    return solution, agreed


def undecided_squares(board: Board, budget: Budget) -> Squares:
    """The squares on which the board's solutions differ."""
    found = agreed_squares(board, budget)
    return board.open & ~found[1] if found else NOWHERE


def _differing(solver: Solver, solution: Squares, among: Squares) -> int:
    return solver.switch_for(solver.literal(s, not solution & just(s)) for s in members(among))


def _spare_shades(board: Board, solution: Squares) -> Squares:
    """The open squares, any one of which could be shaded on top of this solution."""
    solved = board.copy()
    solved.mark(solution & board.open)
    return solved.open & ~solved.unshadable
