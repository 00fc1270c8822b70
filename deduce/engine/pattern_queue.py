"""Keeps the patterns of a grid in order of how many shades they unlock.

A large grid has thousands of patterns, too many to rank again before every idea. What a pattern
unlocks can only shrink, so they wait in a heap, and only its top is brought up to date.
"""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from deduce.engine.candidates import Source
from deduce.engine.unlocks import Unlocks
from techniques.core.reasons import Move
from techniques.core.search_context import Search
from techniques.core.squares import Squares, count
from techniques.core.technique import Technique

_MOST_COMPARED = 12
"""Of patterns that unlock equally much, the short route looks at this many to find a near one."""


class _Entry(NamedTuple):
    priority: int
    """Minus the number of `shades` that were still open when the entry was made."""
    order: int
    shades: Squares
    move: Move


class PatternQueue:
    def __init__(self, search: Search) -> None:
        self._board, self._unlocks = search.board, search.remembered(Unlocks)
        self._heaps: dict[str, list[_Entry]] = {}

    def most_useful(self, easiest: Technique, sources: Iterable[Source]) -> list[tuple[int, Move]]:
        """The patterns of one tier that unlock the most shades, each with that number. The tier is
        known by its `easiest` pattern, and its sources are searched only the first time."""
        if (tier := easiest.tier) not in self._heaps:
            self._heaps[tier] = self._heap_of(sources)
        heap, still_open, contested = self._heaps[tier], self._board.open, self._board.contested()
        best: list[_Entry] = []
        while heap and len(best) < _MOST_COMPARED:
            if best and heap[0].priority != best[0].priority:
                break
            priority, order, shades, move = entry = heappop(heap)
            if move.squares & contested:
                if (priority_now := -count(shades & still_open)) == priority:
                    best.append(entry)
                else:
                    heappush(heap, _Entry(priority_now, order, shades, move))
        for entry in best:
            heappush(heap, entry)
        return [(-entry.priority, entry.move.only(still_open)) for entry in best]

    def _heap_of(self, sources: Iterable[Source]) -> list[_Entry]:
        heap: list[_Entry] = []
        for source in sources:
            for move in source.moves():
                shades = self._unlocks.shades(move.shade, move.circle & source.targets)
                heap.append(_Entry(-count(shades), len(heap), shades, move))
        heapify(heap)
        return heap
