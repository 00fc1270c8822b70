"""What a finder is given: a board, and all that looking for moves on it needs."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from techniques.core.board import Board, Mark
from techniques.core.budget import Budget
from techniques.core.grid import Grid
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares

Kept = TypeVar("Kept")


class Lead(NamedTuple):
    """A mark that is impossible, and a few open squares among which that can be shown."""

    mark: Mark
    scope: Squares


Finder = Callable[["Search", Squares], Iterator[Move]]
"""Yields the moves on a board, which it never changes. It may skip those that mark no target."""

Guide = Callable[["Search", Squares], Lead | None]
"""Says where among the targets a deep search should look. It is never a reason."""


class Search:
    def __init__(
        self,
        board: Board,
        budget: Budget | None = None,
        guide: Guide | None = None,
        link_finders: Sequence[Finder] = (),
    ) -> None:
        self.board, self.budget, self.guide = board, budget or Budget(), guide
        self.link_finders = link_finders
        """What a nested what-if may use when the direct moves run out, cheapest first."""
        self._about_board: dict[object, Any] = {}
        self._about_grid: dict[object, Any] = {}

    def trial(self, board: Board) -> "Search":
        """A search on a copy with supposed marks. It has no guide, since that needs a solution."""
        trial = Search(board, self.budget, None, self.link_finders)
        trial._about_grid = self._about_grid
        return trial

    def fits_a_solution(self, shade: Squares, circle: Squares = NOWHERE) -> bool:
        """Whether these marks are known to be part of a solution, so that it is no use trying to
        refute them. It only saves time, and is never a reason. A trial knows of no solution."""
        return False

    def remembered(self, make: Callable[["Search"], Kept]) -> Kept:
        """What `make` returns. It is called once, and its result is kept as the board is marked."""
        if make not in self._about_board:
            self._about_board[make] = make(self)
        kept: Kept = self._about_board[make]
        return kept

    def known_of_grid(self, make: Callable[[Grid], Kept]) -> Kept:
        """Like `remembered`, for what depends on the numbers alone."""
        if make not in self._about_grid:
            self._about_grid[make] = make(self.board.grid)
        kept: Kept = self._about_grid[make]
        return kept
