"""Groups of twins that must be shaded in one of two ways, and so may bridge two walls."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from techniques.core.bridges import AnyBridge, BentBridge, Bridge, CrossedBridge, LinkedBridge
from techniques.core.geometry import Geometry
from techniques.core.squares import NOWHERE, Square, Squares, after, first, just, members
from techniques.core.subarguments import PartMaker
from techniques.walls.clashes import Clashes

Pair = tuple[Square, Square]


class Span(NamedTuple):
    """A candidate for a bridge: twins that must be shaded in one of two `ways`. It is a bridge only
    if both ways join the same walls.
    """

    kind: type[AnyBridge]
    squares: Squares
    ways: tuple[Squares, Squares]
    pair: Squares = NOWHERE
    """For a span made of two pairs, one of the pairs."""
    clashing: tuple[Pair, ...] = ()
    """The squares that cannot both be shaded, which is why there is no third way."""

    def as_part(self, parts: PartMaker, ends: Squares, blocked: Squares) -> AnyBridge:
        (one_way, other_way), blocked = self.ways, blocked & self.squares
        if self.kind is Bridge:
            return Bridge(pair=self.squares, ends=ends, blocked=blocked)
        if self.kind is BentBridge:
            return BentBridge(bend=one_way, arms=other_way, ends=ends, blocked=blocked)
        return (CrossedBridge if self.kind is CrossedBridge else LinkedBridge)(
            pair=self.pair,
            other_pair=self.squares ^ self.pair,
            one_way=one_way,
            other_way=other_way,
            ends=ends,
            blocked=blocked,
            clashes=tuple(parts.clash(other, just(one)) for one, other in self.clashing),
        )


class _Needs(NamedTuple):
    """What a span needs before it can be a bridge: each square of `one` must touch a wall, and each
    square of `two` must touch two. `rank` is the span's index in `Spans.all`.
    """

    one: Squares
    two: Squares
    rank: int


class Spans:
    """Every span on a board. A span that touches too few walls is indexed by the squares where a
    shade would help it, so that supposing a shade checks only the spans nearby.
    """

    def __init__(self, clashes: Clashes, wide: bool) -> None:
        self._geometry = geometry = clashes.board.grid.geometry
        self._touching = one, two = geometry.touching(clashes.board.shaded)
        spans = [*_pairs(clashes), *(_wide_spans(clashes) if wide else ())]
        self.all = sorted(spans, key=lambda span: span.kind.size)
        self._ready: list[int] = []
        self._waiting_at: dict[Square, list[_Needs]] = defaultdict(list)
        for rank, span in enumerate(self.all):
            needs = _needs(geometry, span, rank)
            if short := needs.one & ~one | needs.two & ~two:
                for square in geometry.diagonal_squares[first(short)]:
                    self._waiting_at[square].append(needs)
            else:
                self._ready.append(rank)

    def beside_walls(self, supposed: Squares, taken: Squares, largest: int) -> list[Span]:
        """The spans that touch enough walls once the `supposed` squares are shaded, smallest first.
        None uses a `taken` square, or has a size above `largest`.
        """
        (one, two), ranks = self._touching, set(self._ready)
        for square in members(supposed):
            diagonals = self._geometry.diagonals[square]
            one, two = one | diagonals, two | one & diagonals
        for square in members(supposed):
            waiting = self._waiting_at.get(square, ())
            ranks.update(n.rank for n in waiting if not (n.one & ~one or n.two & ~two))
        spans = map(self.all.__getitem__, sorted(ranks))
        return [span for span in spans if not span.squares & taken and span.kind.size <= largest]


def _needs(geometry: Geometry, span: Span, rank: int) -> _Needs:
    one = two = NOWHERE
    for way in span.ways:
        # Two shades that touch at a corner are joined already, so each needs only one wall.
        if geometry.diagonals[first(way)] & way:
            one |= way
        else:
            two |= way
    return _Needs(one, two, rank)


def _pairs(clashes: Clashes) -> Iterator[Span]:
    for one, other in clashes.pairs_among(clashes.contested):
        yield Span(Bridge, just(one) | just(other), (just(one), just(other)))


def _wide_spans(clashes: Clashes) -> Iterator[Span]:
    for square in members(clashes.contested):
        yield from _bent_at(clashes, square)
        for other in members(clashes[square] & after(square)):
            yield from _linked_by(clashes, square, other)


def _bent_at(clashes: Clashes, bend: Square) -> Iterator[Span]:
    for one, other in combinations(members(clashes.twins_of(bend)), 2):
        if not clashes[one] & just(other):
            arms = just(one) | just(other)
            yield Span(BentBridge, arms | just(bend), (just(bend), arms))


def _linked_by(clashes: Clashes, a: Square, b: Square) -> Iterator[Span]:
    """The spans made of the clashing squares `a` and `b` and a twin of each. Since `a` and `b`
    cannot both be shaded, at least one of those twins is.
    """
    near = just(a) | just(b)
    for far_a in members(clashes.twins_of(a) & ~near & ~clashes[b]):
        for far_b in members(clashes.twins_of(b) & ~near & ~clashes[a] & ~just(far_a)):
            pair, four = just(a) | just(far_a), near | just(far_a) | just(far_b)
            with_a, with_b = just(a) | just(far_b), just(b) | just(far_a)
            if clashes[far_a] & just(far_b) and a == first(four):
                yield Span(CrossedBridge, four, (with_a, with_b), pair, ((a, b), (far_a, far_b)))
            for ways in ((just(far_a), just(far_b)), (just(far_a), with_a), (just(far_b), with_b)):
                yield Span(LinkedBridge, four, ways, pair, ((a, b),))
