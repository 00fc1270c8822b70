"""Picks the mark for a nested what-if to suppose: a wrong one that few squares can refute."""

from collections.abc import Callable, Sequence

from deduce.sat.cores import Cores
from techniques.core.board import Mark
from techniques.core.search_context import Lead, Search
from techniques.core.squares import NOWHERE, Square, Squares, count, just, members

_SHORTLIST = 24
_FINALISTS = 6


def smallest_refutation(search: Search, targets: Squares) -> Lead | None:
    return search.remembered(_Guide).lead(targets)


class _Guide:
    """Keeps the solver and its cores from one nested what-if to the next, since a refutation still
    holds when the board gains marks.
    """

    def __init__(self, search: Search) -> None:
        self._board, self._budget = search.board, search.budget
        self._cores = Cores(self._board, self._budget, self._board.contested())
        self._solution = NOWHERE
        self._best: dict[Square, Squares] = {}
        """For each square, the fewest others known to refute its wrong mark."""
        self._tried: set[tuple[str, Square, Squares]] = set()

    def lead(self, targets: Squares) -> Lead | None:
        board = self._board
        targets &= board.open
        if targets & ~self._cores.solver.scope:
            self._cores = Cores(board, self._budget, board.contested() | targets)
        cores, solver = self._cores, self._cores.solver
        solver.catch_up()
        shown = board.contested() | board.twin_of_circle & targets
        if (solution := solver.solve([solver.showing(s) for s in members(shown)])) is None:
            return None
        self._solution = solution
        self._best = {s: core & board.open for s, core in self._best.items() if targets & just(s)}
        for square in members(targets):
            self._offer(square, cores.rough(self._wrong(square), shown))
        self._shrink(_SHORTLIST, cores.minimal)
        self._look_inside(targets)
        self._shrink(_FINALISTS, cores.improved)
        self._look_inside(targets)
        for square in self._ranked()[:1]:
            return Lead(
                Mark(square, not solution & just(square)), self._best[square] | just(square)
            )
        return None

    def _wrong(self, square: Square) -> list[int]:
        return [self._cores.solver.literal(square, not self._solution & just(square))]

    def _size(self, square: Square) -> int:
        return count(self._best[square] & ~just(square))

    def _ranked(self) -> list[Square]:
        return sorted(self._best, key=lambda square: (self._size(square), square))

    def _offer(self, square: Square, core: Squares | None) -> None:
        if core is None:
            return
        if square not in self._best or count(core & ~just(square)) < self._size(square):
            self._best[square] = core

    def _is_new(self, job: str, square: Square) -> bool:
        before = len(self._tried)
        self._tried.add((job, square, self._best[square]))
        return len(self._tried) > before

    def _shrink(self, how_many: int, shrink: Callable[[Sequence[int], Squares], Squares]) -> None:
        for square in self._ranked()[:how_many]:
            if self._is_new(shrink.__name__, square):
                self._offer(square, shrink(self._wrong(square), self._best[square]))
                self._is_new(shrink.__name__, square)

    def _look_inside(self, targets: Squares) -> None:
        """Tries the other squares of the best cores, since a long refutation of one square often
        holds a shorter refutation of another.
        """
        for outer in self._ranked()[:_FINALISTS]:
            if not self._is_new("inside", outer):
                continue
            within = self._best[outer] | just(outer)
            for square in members(within & targets):
                if (core := self._cores.rough(self._wrong(square), within)) is not None:
                    self._offer(square, self._cores.minimal(self._wrong(square), core))
