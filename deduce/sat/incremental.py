"""A SAT solver that is paid for in units of work, and can be interrupted."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from techniques.core.budget import Budget

_CONFLICTS_AT_A_TIME = 2000
_WORK_A_CONFLICT = 10
_MOST_IN_PAIRS = 8


class Clauses:
    """Variables are numbered from 1, and `top` is the last so far."""

    def __init__(self, budget: Budget, top: int = 0) -> None:
        from pysat.solvers import Minisat22  # Not needed while the techniques make progress.

        self.budget, self.top = budget, top
        self._sat = Minisat22()
        self._conflicts = 0

    def variable(self) -> int:
        self.top += 1
        return self.top

    def add_clause(self, literals: Sequence[int]) -> None:
        self._sat.add_clause(literals)

    def at_most_one(self, literals: Sequence[int]) -> None:
        """A long list is split in two, with a variable for "one of the first part"."""
        while len(literals) > _MOST_IN_PAIRS:
            first_part = self.variable()
            self.at_most_one([*literals[:3], -first_part])
            literals = [*literals[3:], first_part]
        self.budget.spend(len(literals))
        for one, other in combinations(literals, 2):
            self._sat.add_clause((-one, -other))

    def switch_for(self, any_of: Iterable[int]) -> int:
        """A new literal which, when assumed, demands one of these."""
        switch = self.variable()
        self.add_clause([-switch, *any_of])
        return switch

    def satisfiable(self, assumed: Sequence[int], cost: int) -> bool:
        """`cost` is the work of a call that meets no conflict."""
        while True:
            self._sat.conf_budget(_CONFLICTS_AT_A_TIME)
            # Or python-sat would put a Ctrl-C handler of its own in place of Python's.
            answer: bool | None = self._sat.solve_limited(assumed, expect_interrupt=True)
            conflicts = self._sat.accum_stats()["conflicts"]
            self.budget.spend(cost + _WORK_A_CONFLICT * (conflicts - self._conflicts))
            self._conflicts = conflicts
            if answer is not None:
                return answer

    def core(self) -> list[int]:
        """After a failure: the assumptions that it needed."""
        return list(self._sat.get_core() or ())
