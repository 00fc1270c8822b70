"""The propagation loop: pick, apply, record. Every solve in the product is this loop."""

from collections.abc import Callable, Sequence

from techniques.core.board import Board
from techniques.core.reasons import Move
from techniques.core.search_context import Search
from techniques.core.squares import NOWHERE

Pick = Callable[[], Sequence[Move]]
"""Returns the moves to make next. An empty list ends the loop."""


def propagate(
    search: Search,
    pick: Pick,
    record: Callable[[Sequence[Move]], object] | None = None,
    *,
    until: Callable[[], object] | None = None,
    in_bulk: Callable[[Board], None] | None = None,
) -> None:
    """Marks the search's board until it is full, breaks a rule, or has no move left to pick.

    `in_bulk` makes, before each pick, the moves that the caller wants no record of.
    """
    board = search.board
    while True:
        if in_bulk:
            in_bulk(board)
        if not board.open or board.broken or (until and until()):
            return
        moves = pick()
        if not moves:
            return
        apply(search, moves)
        if record:
            record(moves)


def apply(search: Search, moves: Sequence[Move]) -> None:
    search.budget.spend(len(moves))
    shade = circle = NOWHERE
    for move in moves:
        shade, circle = shade | move.shade, circle | move.circle
    search.board.mark(shade, circle & ~shade)


def one_at_a_time(next_move: Callable[[], Move | None]) -> Pick:
    return lambda: [move] if (move := next_move()) else []
