"""What the patterns share. They depend only on the numbers, so each grid is scanned just once."""

from collections.abc import Callable, Iterable, Iterator

from techniques.core.geometry import Corner
from techniques.core.grid import Grid
from techniques.core.reasons import Move
from techniques.core.search_context import Finder, Search
from techniques.core.squares import Squares, just
from techniques.core.subarguments import Wall


def number_pattern(patterns: Callable[[Grid], Iterable[Move]]) -> Finder:
    """A decorator that makes a finder from a function that lists a pattern's moves in a grid. The
    finder caches the list, and yields the moves that still mark an open target.
    """

    def all_in(grid: Grid) -> list[Move]:
        return list(patterns(grid))

    def last_first(search: Search) -> list[Move]:
        return search.known_of_grid(all_in)[::-1]

    def find(search: Search, targets: Squares) -> Iterator[Move]:
        waiting, still_open = search.remembered(last_first), search.board.open
        while waiting and not waiting[-1].squares & still_open:
            waiting.pop()
        wanted = targets & still_open
        for move in reversed(waiting):
            if (squares := move.squares) & wanted:
                yield move if squares & still_open == squares else move.only(still_open)

    return find


def wall_round(corner: Corner) -> Wall:
    return Wall(supposed=just(corner.across) | just(corner.down), boxed_in=just(corner.square))
