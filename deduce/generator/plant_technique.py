"""Plants a place where one technique is the easiest way on.

All the shades but a cluster are marked, so each try has only that cluster to look at. Its numbers
and its extent are changed a little at a time: first until the technique applies, and then until
nothing easier does. What cannot be done with the other shades marked cannot be done without them
either, so the whole puzzle then needs the technique, whatever its other numbers are.
"""

from math import log
from typing import NamedTuple

from deduce.engine.candidates import Candidates, first_move
from deduce.generator.draft import Draft
from deduce.generator.trials import Trials
from techniques.core.board import Board
from techniques.core.catalogue import Catalogue
from techniques.core.squares import NOWHERE, Square, Squares, count, just, members, set_of, union
from techniques.core.technique import LEVELS, Technique
from techniques.what_if import nested, plain
from techniques.what_if.chains import refuted_marks

_CLUSTER_SIZES = ((2, 6), (2, 6), (3, 8), (4, 10), (6, 13))
"""The fewest and the most shades to start with, by level."""
_TRIES = 40
_TRIES_AFTER_A_GAIN = 120
_NEARBY_SHARE = 0.5
_RESHAPING_SHARE = 0.25
_TEMPERATURE = 0.6

# Penalties in the cost of a try, where each square that an easier technique marks costs 1.
_UNFINISHED = 2
_DOES_NOT_APPLY = 1000


class Planted(NamedTuple):
    draft: Draft
    cluster: Squares
    """The shades whose numbers must stay."""


class Planter:
    def __init__(
        self, trials: Trials, catalogue: Catalogue, technique: Technique, alone: bool = False
    ) -> None:
        """The `catalogue` must be able to finish the cluster. With `alone`, no other named
        technique may apply there, not even a harder one.
        """
        self._trials, self._catalogue, self._technique = trials, catalogue, technique
        rank = catalogue.rank
        self._easier = [
            other
            for other in catalogue.named
            if other is not technique
            and not other.is_routine
            and (alone or rank[other] < rank[technique])
        ]

    def plant(self, draft: Draft) -> Planted | None:
        """Plants the technique by simulated annealing, starting from the draft's fixed shades if it
        has any. None if the cost stops falling before it reaches 0.
        """
        random = draft.random
        self._trials.budget.spend(len(draft.numbers))
        if draft.fixed:
            cluster = draft.fixed & draft.shaded
        else:
            size = random.randint(*_CLUSTER_SIZES[LEVELS.index(self._technique.level)])
            cluster = _workable(draft, set_of(draft.cluster(size)))
        for square in members(cluster & draft.loose):
            _renumber(draft, square, cluster)
        cost = least = _DOES_NOT_APPLY
        tries_left, is_first = _TRIES, True
        while cluster and tries_left:
            tries_left -= 1
            before = draft.numbers.copy()
            changed = cluster if is_first else _changed(draft, cluster)
            is_first = False
            board = self._trials.board(draft)
            board.mark(draft.shaded & ~changed)
            board.make_routine_moves()
            bearable = cost - _TEMPERATURE * log(1 - random.random())
            if (new_cost := self._cost(board, bearable)) == 0:
                return Planted(draft, changed)
            if new_cost > bearable or not changed:
                draft.numbers = before
                continue
            cluster, cost = changed, new_cost
            if cost < least:
                least, tries_left = cost, _TRIES_AFTER_A_GAIN
        return None

    def _cost(self, board: Board, bearable: float) -> int:
        """How far the board is from needing the technique; 0 if it does need it. Counting stops
        early once the cost is above `bearable`.
        """
        contested, candidates = board.contested(), self._trials.candidates(board, self._catalogue)
        if not (contested and self._applies(candidates, contested)):
            return _DOES_NOT_APPLY
        easier = NOWHERE
        for source in candidates.by(self._easier, contested):
            easier |= contested & union(move.squares for move in source.moves(skipping=easier))
            if count(easier) > bearable:
                return count(easier)
        if self._technique is nested.TECHNIQUE:
            easier |= set_of(mark.square for mark in refuted_marks(candidates, contested))
        if count(easier) > bearable:
            return count(easier)
        if not self._trials.has_one_solution(board):
            return count(easier) + _UNFINISHED
        return count(easier) or int(not self._trials.finishes(board.copy(), self._catalogue))

    def _applies(self, candidates: Candidates, contested: Squares) -> bool:
        if self._technique.is_named:
            return bool(first_move(candidates.by([self._technique], contested)))
        if self._technique is plain.TECHNIQUE:
            return bool(refuted_marks(candidates, contested))
        return self._trials.has_one_solution(candidates.board)


def _changed(draft: Draft, cluster: Squares) -> Squares:
    """Renumbers a shade or two, or adds one to the cluster or drops one. Returns the cluster."""
    random = draft.random
    if cluster & draft.loose and random.random() >= _RESHAPING_SHARE:
        for square in random.choices(members(cluster & draft.loose), k=random.randint(1, 2)):
            _renumber(draft, square, cluster)
        return cluster
    geometry = draft.geometry
    around = geometry.beside(geometry.beside(cluster)) & draft.shaded | cluster
    if not around & draft.loose:
        return cluster
    square = random.choice(members(around & draft.loose))
    cluster = _workable(draft, cluster ^ just(square))
    if cluster & just(square):
        _renumber(draft, square, cluster)
    return cluster


def _renumber(draft: Draft, square: Square, cluster: Squares) -> None:
    among = _unsettled(draft, cluster)
    nearby = among & draft.two_apart(square) & ~draft.shaded
    if nearby and draft.random.random() < _NEARBY_SHARE:
        among = nearby
    if among & draft.in_line_with(square):
        draft.redraw(square, among=among, crowding=True)


def _unsettled(draft: Draft, cluster: Squares) -> Squares:
    """The squares that are not beside any shade outside the cluster, and so are not circled."""
    return ~draft.geometry.beside(draft.shaded & ~cluster)


def _workable(draft: Draft, cluster: Squares) -> Squares:
    """The cluster, without the shades whose every possible twin would be circled already."""
    while True:
        unsettled = _unsettled(draft, cluster)
        kept = set_of(
            square for square in members(cluster) if draft.in_line_with(square) & unsettled
        )
        if kept == cluster:
            return cluster
        cluster = kept
