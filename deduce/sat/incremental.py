"""An incremental SAT solver that charges its work to a `Budget`, and can be interrupted."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from techniques.core.budget import Budget

_CONFLICTS_AT_A_TIME = 2000
_WORK_A_CONFLICT = 10
_MOST_IN_PAIRS = 8


class Clauses:
    """The solver and its clauses. Variables are numbered from 1, and `top` is the last so far."""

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
        """Adds clauses that let at most one of the literals be true. A long list is split with
        helper variables, so that it does not need a clause for every pair.
        """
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
        """Whether the clauses can hold with these assumptions. Charges `cost` to the budget, and
        more for each conflict.
        """
        while True:
            self._sat.conf_budget(_CONFLICTS_AT_A_TIME)
            # Without `expect_interrupt`, python-sat replaces Python's Ctrl-C handler.
            answer: bool | None = self._sat.solve_limited(assumed, expect_interrupt=True)
            conflicts = self._sat.accum_stats()["conflicts"]
            self.budget.spend(cost + _WORK_A_CONFLICT * (conflicts - self._conflicts))
            self._conflicts = conflicts
            if answer is not None:
                return answer

    def core(self) -> list[int]:
        """After `satisfiable` has failed: the assumptions that caused the failure."""
        return list(self._sat.get_core() or ())
