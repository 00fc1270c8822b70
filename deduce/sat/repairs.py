"""The fewest changed numbers that leave exactly one solution.

One solver serves every candidate. A square's old number is hidden by an assumption, and the
solutions that are then possible are listed once, so that most new numbers need no solve at all.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from deduce.sat.solutions import undecided_squares
from deduce.sat.solver import Solver
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.grid import Grid
from techniques.core.squares import NOWHERE, Square, Squares, count, just, members, set_of

_LISTED_AT_ONCE = 6
_MOST_UNDECIDED = 40
"""If solutions differ on more squares than this, changes to two numbers are not tried: they would
hardly be enough, and there would be too many.
"""
_MOST_DOUBLE_REPAIRS = 200


class Candidate(NamedTuple):
    numbers: dict[Square, int]
    solution: Squares


class Repairer:
    def __init__(self, grid: Grid, budget: Budget, shaded: Squares = NOWHERE) -> None:
        """Only solutions that have the `shaded` squares count."""
        self._grid, self._budget, self._shaded = grid, budget, shaded
        self._solver = Solver(Board(grid), budget, hideable=True)
        for square in members(shaded):
            self._solver.add_clause([self._solver.literal(square, True)])
        self._holding: dict[int, Squares] = dict.fromkeys(palette_of(grid), NOWHERE)
        for square, number in enumerate(grid.numbers):
            if number >= 0:
                self._holding[number] |= just(square)
        self._as_typed: list[Squares] = []
        self._as_typed = self._listed(NOWHERE, _LISTED_AT_ONCE)

    def single(self, conflict: Squares, likeliest: Squares = NOWHERE) -> Iterator[Candidate]:
        """Every repair that changes one number, starting with the `likeliest` squares. `conflict`
        is empty if the puzzle has solutions."""
        suspects = conflict or self._grid.geometry.everything
        for square in members(suspects & likeliest) + members(suspects & ~likeliest):
            if not suspects & just(square):
                continue
            if solutions := self._listed(just(square), _LISTED_AT_ONCE):
                yield from self._renumberings(just(square), solutions)
            else:
                # The mistyped square is in every conflict, and the solver just found another.
                suspects &= self._solver.blamed()

    def double(self, conflict: Squares) -> Iterator[Candidate]:
        """Repairs that change two numbers. The first is in the conflict, or where solutions differ.
        The second is in whatever conflict or difference is left once the first is blank.
        """
        tried, found = set[Squares](), 0
        for first in map(just, members(conflict or self._undecided(NOWHERE))):
            is_solvable = bool(self._listed(first, 1))
            seconds = self._undecided(first) if is_solvable else self._solver.blamed()
            for second in map(just, members(seconds & ~first)):
                if (both := first | second) in tried or not seconds & second:
                    continue
                tried.add(both)
                if not (solutions := self._listed(both, 4 * _LISTED_AT_ONCE)):
                    seconds &= self._solver.blamed()
                    continue
                for candidate in self._renumberings(both, solutions, 4 * _LISTED_AT_ONCE):
                    found += 1
                    yield candidate
            if found > _MOST_DOUBLE_REPAIRS and not conflict:
                return

    def double_among(self, squares: Squares) -> Iterator[Candidate]:
        """Repairs that change two of these squares."""
        for both in map(set_of, combinations(members(squares), 2)):
            if solutions := self._listed(both, 4 * _LISTED_AT_ONCE):
                yield from self._renumberings(both, solutions, 4 * _LISTED_AT_ONCE)

    def _shown(self, hidden: Squares) -> list[int]:
        return [self._solver.showing(s) for s in members(self._grid.with_twins & ~hidden)]

    def _listed(self, hidden: Squares, most: int) -> list[Squares]:
        """Solutions with these squares blank: all of them, if there are fewer than `most`."""
        found, shown = self._as_typed[:most], self._shown(hidden)
        while len(found) < most and (other := self._another(shown, found)) is not None:
            found.append(other)
        return found

    def _another(self, assumed: list[int], known: Sequence[Squares]) -> Squares | None:
        solver = self._solver
        differing = [
            solver.switch_for(solver.literal(s, not solution & just(s)) for s in solver.squares)
            for solution in known
        ]
        solution = solver.solve([*assumed, *differing])
        for switch in differing:
            solver.add_clause([-switch])
        return solution

    def _renumberings(
        self, hidden: Squares, solutions: list[Squares], most: int = _LISTED_AT_ONCE
    ) -> Iterator[Candidate]:
        squares, are_all = members(hidden), len(solutions) < most
        others = ([n for n in self._holding if n != self._grid.numbers[s]] for s in squares)
        for numbers in product(*others):
            self._budget.spend(1)
            changes = dict(zip(squares, numbers, strict=True))
            twins = list(self._new_twins(changes))
            fitting = [s for s in solutions if all(pair & s for pair in twins)]
            while len(fitting) < 2 and not are_all:
                apart = [self._one_shaded(pair) for pair in twins]
                if (other := self._another([*self._shown(hidden), *apart], fitting)) is None:
                    break
                fitting.append(other)
                solutions.append(other)
            if len(fitting) == 1:
                yield Candidate(changes, fitting[0])

    def _new_twins(self, changes: dict[Square, int]) -> Iterator[Squares]:
        geometry, changed = self._grid.geometry, set_of(changes)
        for square, number in changes.items():
            alike = self._holding[number] & ~changed
            alike |= set_of(other for other in changes if changes[other] == number)
            in_line = geometry.in_line_with(square)
            yield from (just(square) | just(twin) for twin in members(alike & in_line))

    def _one_shaded(self, pair: Squares) -> int:
        return self._solver.switch_for(self._solver.literal(s, True) for s in members(pair))

    def _undecided(self, hidden: Squares) -> Squares:
        blanked = self._grid.renumbered(dict.fromkeys(members(hidden)))
        board = Board(blanked)
        board.mark(self._shaded)
        undecided = undecided_squares(board, self._budget)
        return undecided if count(undecided) <= _MOST_UNDECIDED else NOWHERE


def palette_of(grid: Grid) -> list[int]:
    """The numbers that a repair may use: the grid's own, and 1 up to its longer side."""
    own = {number for number in grid.numbers if number >= 0}
    return sorted(own.union(range(1, max(grid.height, grid.width) + 1)))
