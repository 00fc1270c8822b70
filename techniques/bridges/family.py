"""What the bridge techniques share: their limit on size, and the order in which to offer moves."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from techniques.bridges.bridge_candidates import Span
from techniques.bridges.fewest_bridges import Crossings, bridged_wall, size_of
from techniques.core.bridges import BridgedWall
from techniques.core.reasons import Move
from techniques.core.search_context import Finder, Search
from techniques.core.squares import Square, Squares, count, just, members
from techniques.core.technique import LARGEST_NAMED
from techniques.walls.clashes import Clashes

_MOST_SQUARES = 8
"""A wide bridge counts as one square once it is a note, but it still has to be found."""


class Attempt(NamedTuple):
    """Some shades to suppose, and the move that holds if they close a wall across bridges."""

    supposed: Squares
    needed: Squares
    """The supposed shades that must be part of the wall, or a simpler technique would do."""
    cited: Squares
    """The open squares that the argument cites to force the shades, besides the one it marks."""
    move: Callable[[BridgedWall], Move]


class _CrossingsCache:
    """Holds the `Crossings` that the bridge techniques share, and rebuilds them after a mark."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._made: dict[bool, tuple[Squares, Crossings]] = {}

    def crossings(self, wide: bool) -> Crossings:
        still_open = self._search.board.open
        if wide not in self._made or self._made[wide][0] != still_open:
            self._made[wide] = still_open, Crossings(Clashes.on(self._search), wide)
        return self._made[wide][1]


def crossings_on(search: Search, wide: bool) -> Crossings:
    return search.remembered(_CrossingsCache).crossings(wide)


Attempts = Callable[[Clashes, Square], Iterator[Attempt]]


def bridge_family(
    *, wide: bool, keep: Callable[[list[Span]], bool] = bool
) -> Callable[[Attempts], Finder]:
    """A decorator that makes a finder from a function that lists the attempts for one square.

    The finder yields each square's smallest move, smallest first. `wide` allows bridges of more
    than one pair, and `keep` says whether a choice of bridges suits the technique.
    """

    def finder(attempts: Attempts) -> Finder:
        def find(search: Search, targets: Squares) -> Iterator[Move]:
            clashes, crossings = Clashes.on(search), crossings_on(search, wide)
            found = []
            for square in members(targets & clashes.free):
                best, most = None, _MOST_SQUARES if wide else LARGEST_NAMED
                for attempt in attempts(clashes, square):
                    if search.fits_a_solution(attempt.supposed):
                        continue
                    taken, size = attempt.cited | just(square), count(attempt.cited)
                    spans = crossings.fewest(attempt.supposed, attempt.needed, taken, most - size)
                    if keep(spans) and size + len(spans) <= LARGEST_NAMED:
                        size += size_of(spans)
                        best, most = (size, square, attempt, spans), size - 1
                found += [best] if best else []
            board, marked = search.board, []
            for _, _, attempt, spans in sorted(found, key=lambda best: best[:2]):
                move = attempt.move(bridged_wall(board, attempt.supposed, spans))
                if move not in marked:
                    marked.append(move)
                    yield move

        return find

    return finder
