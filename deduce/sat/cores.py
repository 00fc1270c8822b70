"""Unsatisfiable cores: small sets of squares whose numbers alone rule out a mark or a puzzle."""

from collections.abc import Sequence
from random import Random

from deduce.sat.solver import Solver
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.squares import NOWHERE, Square, Squares, count, just, members

_MOST_TWINS = 100_000
_RESTARTS = 24
_PATIENCE = 20


class Cores:
    """Finds and shrinks cores on one board. Its randomness is seeded, so the results repeat."""

    def __init__(self, board: Board, budget: Budget, scope: Squares) -> None:
        self.board, self.random = board, Random(0)
        self.solver = Solver(board, budget, scope, hideable=True)

    def _shuffled(self, squares: Squares) -> list[Square]:
        order = members(squares)
        self.random.shuffle(order)
        return order

    def _core_of(self, mark: Sequence[int], shown: list[Square]) -> Squares | None:
        solver = self.solver
        marked = [
            square for literal in mark if (square := solver.squares[abs(literal) - 1]) not in shown
        ]
        if solver.solve([*mark, *map(solver.showing, shown)], among=shown + marked) is None:
            return solver.blamed()
        return None

    def rough(self, mark: Sequence[int], shown: Squares) -> Squares | None:
        return self._core_of(mark, self._shuffled(shown))

    def minimal(self, mark: Sequence[int], core: Squares, drop_first: Squares = NOWHERE) -> Squares:
        order = self._shuffled(core & drop_first) + self._shuffled(core & ~drop_first)
        # The solver's cores favour early assumptions, so the squares to keep come first.
        kept = order[::-1]
        for square in order:
            if core & just(square):
                rest = self._core_of(mark, [other for other in kept if other != square])
                if rest is not None:
                    core, kept = rest, [other for other in kept if rest & just(other)]
        return core

    def improved(self, mark: Sequence[int], core: Squares) -> Squares:
        """Looks for a smaller core: adds nearby squares to a minimal one, and minimises again."""
        grid, failures = self.board.grid, 0
        while failures < _PATIENCE and count(core) > 4:
            around = core
            for square in members(core):
                near = grid.geometry.sides[square] | grid.geometry.diagonals[square]
                for other in members(near & self.solver.scope):
                    if self.random.random() < 0.7:
                        around |= just(other) | grid.twins[other] & self.solver.scope
            found = self.minimal(mark, around, drop_first=core)
            failures = 0 if count(found) < count(core) else failures + 1
            core = min(found, core, key=count)
        return core


def small_conflict(board: Board, budget: Budget) -> Squares:
    """A few squares whose numbers cannot all be satisfied, on an unmarked, unsolvable board. None
    of them can be dropped."""
    smallest = budget.optional("conflict", lambda: _smallest_found(board, budget))
    return smallest or any_conflict(board, budget)


def any_conflict(board: Board, budget: Budget) -> Squares:
    """Like `small_conflict`, but takes the first that it finds."""
    scope = _scope_of_a_conflict(board, budget)
    rough = Cores(board, budget, scope).rough((), scope) or scope
    return Cores(board, budget, rough).minimal((), rough)


def _smallest_found(board: Board, budget: Budget) -> Squares:
    scope = _scope_of_a_conflict(board, budget)
    cores = Cores(board, budget, scope)
    rough = min((cores.rough((), scope) or scope for _ in range(_RESTARTS)), key=count)
    if count(scope) > 1000:
        return Cores(board, budget, rough).minimal((), rough)
    return cores.improved((), cores.minimal((), rough))


def _scope_of_a_conflict(board: Board, budget: Budget) -> Squares:
    scope = board.contested()
    if sum(map(count, board.grid.twins)) <= _MOST_TWINS:
        return scope
    # With so many twins, the clauses are too many to write, and a conflict is likely anywhere.
    # So use only as many of the top rows as it takes to hold one.
    rows = NOWHERE
    for row in board.grid.geometry.rows:
        rows |= row
        if Solver(board, budget, scope & rows).solve() is None:
            break
    return scope & rows
