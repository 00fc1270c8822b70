"""Joins walls one bridge at a time, as a solver does with a pencil, until a loop closes.

No square serves in two bridges, since one shade there could then do for both and close nothing.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from techniques.bridges.bridge_candidates import Span
from techniques.core.squares import NOWHERE, Square, Squares, just, members
from techniques.core.walls import Walls

WallBits = int
"""Some walls, each as one bit. A supposed shade counts as a wall of its own."""
Joined = dict[WallBits, WallBits]
"""For a wall, all those that it is known to be joined to, itself included."""
Runs = list[list[WallBits]]
"""Shades in runs that touch at corners, and for each run the wall at each place that it meets."""

CLOSES: WallBits = -1


class Placed(NamedTuple):
    """A span among the walls of one board."""

    span: Span
    ways: tuple[Runs, Runs]
    walls: WallBits


class Contacts:
    """Says which walls a square would touch."""

    def __init__(self, walls: Walls) -> None:
        self._walls, self._geometry = walls, walls.geometry
        self._bits: dict[Square, WallBits] = {}
        self._placed: dict[tuple[Span, Squares], Placed] = {}

    def _bit(self, root: Square) -> WallBits:
        return self._bits.setdefault(root, 1 << len(self._bits))

    def _at(self, square: Square, supposed: Squares) -> list[WallBits]:
        roots = self._walls.touched_by(square)
        return [*map(self._bit, roots + members(self._geometry.diagonals[square] & supposed))]

    def _runs(self, way: Squares, supposed: Squares) -> Runs:
        runs = [self._at(square, supposed) for square in members(way)]
        return [runs[0] + runs[1]] if self._geometry.diagonal_to(way) & way else runs

    def placed(self, spans: Sequence[Span], supposed: Squares) -> list[Placed]:
        found, helped = [], self._geometry.diagonal_to(supposed)
        for span in spans:
            key = span, supposed if span.squares & helped else NOWHERE
            if (placed := self._placed.get(key)) is None:
                one, other = (self._runs(way, supposed) for way in span.ways)
                walls = sum({wall for run in one + other for wall in run})
                placed = self._placed[key] = Placed(span, (one, other), walls)
            found.append(placed)
        return found

    def joined_by(self, supposed: Squares) -> Joined | None:
        """None if these shades close a loop by themselves."""
        joined: Joined = {}
        for square in members(supposed):
            supposed ^= just(square)
            (walls,), closes = _effect([[self._bit(square), *self._at(square, supposed)]], joined)
            if closes:
                return None
            _join(joined, walls)
        return joined


def _effect(way: Runs, joined: Joined) -> tuple[list[WallBits], bool]:
    """The sets of walls that this way would make one, and whether it would close a loop."""
    sets: list[WallBits] = []
    closes = False
    for run in way:
        met = 0
        for wall in run:
            walls = joined.get(wall, wall)
            if sets and sets[0] & walls:
                walls = sets.pop()
            closes = closes or bool(met & walls)
            met |= walls
        sets.append(met)
    return sets, closes


def _join(joined: Joined, walls: WallBits) -> None:
    joined.update(dict.fromkeys(_each_wall(walls), walls))


def _each_wall(walls: WallBits) -> Iterator[WallBits]:
    while walls:
        yield (lowest := walls & -walls)
        walls ^= lowest


class Drawing:
    """Bridges drawn in the order given, for as long as any joins something new."""

    def __init__(self, spans: Sequence[Placed], joined: Joined) -> None:
        self.drawn: list[Placed] = []
        self.blocked = NOWHERE
        """The ways of those bridges that would close a loop, so that only the other way is left."""
        self.closed = False
        self._joined = dict(joined)
        self._draw(spans)

    def _draw(self, spans: Sequence[Placed]) -> None:
        used, drawn_before = NOWHERE, -1
        while len(self.drawn) > drawn_before:
            drawn_before = len(self.drawn)
            for placed in spans:
                if placed.span.squares & used:
                    continue
                walls, blocked = self.effect_of(placed)
                if walls:
                    self.drawn.append(placed)
                    if walls == CLOSES:
                        self.closed = True
                        return
                    _join(self._joined, walls)
                    used, self.blocked = used | placed.span.squares, self.blocked | blocked

    def effect_of(self, placed: Placed) -> tuple[WallBits, Squares]:
        """The walls that it would join, unless they are one already, and any blocked way."""
        joined, (one_way, other_way) = self._joined, placed.span.ways
        by_one, one_closes = _effect(placed.ways[0], joined)
        by_other, other_closes = _effect(placed.ways[1], joined)
        if one_closes and other_closes:
            return CLOSES, NOWHERE
        for one in by_one:
            for other in by_other:
                both = one & other
                if both == joined.get(both & -both, both & -both):
                    continue
                if one_closes and other != both:
                    return other, one_way
                if other_closes and one != both:
                    return one, other_way
                return both, NOWHERE
        return 0, NOWHERE
