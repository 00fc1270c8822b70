"""Picks the moves of the short route: only those that a shade rests on.

A circle on a contested square shades its twins at once, and a circle on any other square leads
nowhere. So nothing is ever picked that would have to be dropped later.
"""

from collections.abc import Callable
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from deduce.engine.reasoner import Reasoner
from deduce.engine.threads import thread_from
from deduce.engine.unlocking import Unlocking
from deduce.engine.what_ifs import most_useful_what_if
from techniques.core.catalogue import Tier
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, count, first, just, members

_PATTERNS_COMPARED = 12
"""Of patterns that unlock equally much, so many are looked at to find a near one."""


class _Offer(NamedTuple):
    """The best is the least."""

    unlocked_negated: int
    distance: int
    order: int
    move: Move | None
    """None for a gap in a wall, whose argument is made only if it is chosen."""
    squares: Squares


_Waiting = tuple[int, int, Squares, Move]
"""A pattern in a heap: minus the count of the shades that it unlocks, its order, those, itself."""


class ShortRoute:
    def __init__(self, reasoner: Reasoner, eye: Squares = NOWHERE) -> None:
        self._reasoner, self._board, self._eye = reasoner, reasoner.board, eye or just(0)
        self.unlocking = Unlocking(reasoner.board)
        self._patterns: dict[int, list[_Waiting]] = {}
        self._followed_up = False

    def pick(self, next_idea: Callable[[], Move | None] | None = None) -> list[Move]:
        """For the loop: a thread of routine moves, or else one idea, by default the best."""
        moves = [] if self._followed_up else thread_from(self._board, self._eye)
        self._followed_up = bool(moves)
        if not moves and (idea := (next_idea or self.best_idea)()):
            moves = [idea]
        if moves:
            self._eye = moves[-1].squares
        return moves

    def best_idea(self) -> Move | None:
        """Of the lowest level that will do, the one that unlocks most, and then the nearest."""
        if not (contested := self._board.contested()):
            return None
        for index, tier in enumerate(self._reasoner.catalogue.tiers):
            if move := self._best_of(index, tier, contested):
                return move if move.shade else move.only(contested)
        return most_useful_what_if(self._reasoner, contested)

    def _best_of(self, index: int, tier: Tier, contested: Squares) -> Move | None:
        reasoner, unlocked = self._reasoner, self.unlocking.shades
        moves = self._best_patterns(index, tier, contested) if tier.patterns else []
        targets = contested
        for find in tier.others:
            for move in find(reasoner, targets):
                moves.append((count(unlocked(move.shade, move.circle)), move))
                # A square that an easier technique marks is not argued for again.
                targets &= ~move.squares
        gaps = self._board.walls.closers & contested if tier.gaps else NOWHERE
        if not gaps and len(moves) < 2:
            return moves[0][1] if moves else None
        offers = [
            _Offer(-shades, self._distance(move.squares), order, move, move.squares)
            for order, (shades, move) in enumerate(moves)
        ]
        for gap in map(just, members(gaps)):
            offers.append(
                _Offer(-count(unlocked(NOWHERE, gap)), self._distance(gap), -1, None, gap)
            )
        for offer in sorted(offers):
            if best := offer.move or reasoner.first_move(tier.gaps, offer.squares):
                return best
        return None

    def _distance(self, squares: Squares) -> int:
        places = self._board.grid.geometry.places
        (row, column), (eye_row, eye_column) = places[first(squares)], places[first(self._eye)]
        return abs(row - eye_row) + abs(column - eye_column)

    def _best_patterns(self, index: int, tier: Tier, contested: Squares) -> list[tuple[int, Move]]:
        """Each with the number of shades that it unlocks. A large grid has thousands, so they wait
        in a heap, and only its top is kept up to date."""
        if index not in self._patterns:
            self._patterns[index] = self._heap_of_patterns(tier, contested)
        heap, still_open = self._patterns[index], self._board.open
        best: list[_Waiting] = []
        while heap and len(best) < _PATTERNS_COMPARED and (not best or heap[0][0] == best[0][0]):
            stale, order, shades, move = entry = heappop(heap)
            if move.squares & contested:
                if (now := -count(shades & still_open)) == stale:
                    best.append(entry)
                else:
                    heappush(heap, (now, order, shades, move))
        for entry in best:
            heappush(heap, entry)
        return [(-negated, move.only(still_open)) for negated, _, _, move in best]

    def _heap_of_patterns(self, tier: Tier, contested: Squares) -> list[_Waiting]:
        heap: list[_Waiting] = []
        for find in tier.patterns:
            for move in find(self._reasoner, contested):
                shades = self.unlocking.shades(move.shade, move.circle & contested)
                heap.append((-count(shades), len(heap), shades, move))
        heapify(heap)
        return heap
