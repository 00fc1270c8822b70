"""Small sets of squares whose numbers rule something out, with none to spare."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from deduce.sat.solver import Solver
from techniques.core.board import Board
from techniques.core.squares import Square, Squares, members

_MOST_TWINS = 100_000
_RESTARTS = 24
_SHORTLIST = 40
_FINALISTS = 8
_PATIENCE = 20


class _Lead(NamedTuple):
    square: Square
    shaded: bool
    mark: list[int]
    core: Squares

    def size(self) -> int:
        return (self.core | 1 << self.square).bit_count()


class _Cores:
    """The cores of one board. The generator is seeded, so the same board gives the same cores."""

    def __init__(self, board: Board, scope: Squares) -> None:
        self.board, self.solver, self.random = board, Solver(board, scope, True), Random(0)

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

    def minimal(self, mark: Sequence[int], core: Squares, drop_first: Squares = 0) -> Squares:
        order = self._shuffled(core & drop_first) + self._shuffled(core & ~drop_first)
        # The solver leans on the squares that it is shown first, so those to keep come first.
        kept = order[::-1]
        for square in order:
            if core >> square & 1:
                rest = self._core_of(mark, [other for other in kept if other != square])
                if rest is not None:
                    core, kept = rest, [other for other in kept if rest >> other & 1]
        return core

    def improved(self, mark: Sequence[int], core: Squares) -> Squares:
        """Lets squares around a minimal core stand in for its own, while that makes it smaller."""
        grid, failures = self.board.grid, 0
        while failures < _PATIENCE and core.bit_count() > 4:
            around = core
            for square in members(core):
                near = grid.geometry.sides[square] | grid.geometry.diagonals[square]
                for other in members(near & self.solver.scope):
                    if self.random.random() < 0.7:
                        around |= 1 << other | grid.twins[other] & self.solver.scope
            found = self.minimal(mark, around, drop_first=core)
            failures = 0 if found.bit_count() < core.bit_count() else failures + 1
            core = min(found, core, key=int.bit_count)
        return core


def small_conflict(board: Board) -> Squares:
    """Squares that cannot be satisfied, on an unmarked board that has no solution."""
    scope = board.contested()
    twins, geometry = board.grid.twins, board.grid.geometry
    if sum(map(int.bit_count, twins)) > _MOST_TWINS:
        # So many twins mean a conflict almost anywhere, and too many clauses to write them all.
        rows = 0
        for row in geometry.rows:
            rows |= row
            if Solver(board, scope & rows).solve() is None:
                break
        scope &= rows
    cores = _Cores(board, scope)
    rough = min((cores.rough((), scope) or scope for _ in range(_RESTARTS)), key=int.bit_count)
    if scope.bit_count() > 1000:
        return _Cores(board, rough).minimal((), rough)
    return cores.improved((), cores.minimal((), rough))


def smallest_refutation(board: Board, targets: Squares) -> tuple[Square, bool, Squares] | None:
    """The guide for deep reasoning: of the targets, the one whose wrong mark takes the fewest
    open squares to refute."""
    contested = board.contested()
    cores = _Cores(board, contested | targets)
    solver, shown = cores.solver, contested | board.twin_of_circle & targets
    solution = solver.solve([solver.showing(square) for square in members(shown)])
    if solution is None:
        return None
    leads = []
    for square in members(targets & board.open):
        shaded = not solution >> square & 1
        mark = [solver.literal(square, shaded)]
        found = [core for _ in range(2) if (core := cores.rough(mark, shown)) is not None]
        if found:
            leads.append(_Lead(square, shaded, mark, min(found, key=int.bit_count)))
    for keep, shrink in ((_SHORTLIST, cores.minimal), (_FINALISTS, cores.improved)):
        leads = sorted(leads, key=_Lead.size)[:keep]
        leads = [lead._replace(core=shrink(lead.mark, lead.core)) for lead in leads]
    best = min(leads, key=_Lead.size, default=None)
    return best and (best.square, best.shaded, best.core | 1 << best.square)
