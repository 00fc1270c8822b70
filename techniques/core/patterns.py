"""Finders for patterns of numbers alone, which need looking for only once a grid."""

from collections.abc import Callable, Iterable, Iterator

from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.squares import Squares
from techniques.core.technique import Finder, Move


def number_pattern(patterns: Callable[[Grid], Iterable[Move]]) -> Finder:
    """Turns "every place in the grid where it holds" into "those that still have news"."""

    def find(board: Board, targets: Squares) -> Iterator[Move]:
        waiting: list[Move] | None = board.notes.get(patterns)
        if waiting is None:
            grid = board.grid
            if patterns not in grid.notes:
                grid.notes[patterns] = list(patterns(grid))[::-1]
            waiting = board.notes[patterns] = grid.notes[patterns].copy()
        while waiting and not waiting[-1].squares & board.open:
            waiting.pop()
        for move in reversed(waiting):
            if move.squares & board.open:
                yield move.only(board.open)

    return find
