"""Joins walls one bridge at a time, as a solver does with a pencil, until a loop closes.

No square serves in two bridges, since one shade there could then do for both and close nothing.
"""

from collections.abc import Iterator, Sequence

from techniques.bridges.bridge_candidates import Span
from techniques.core.squares import NOWHERE, Square, Squares, first, just, members
from techniques.core.walls import Walls

WallBits = int
"""A set of walls, with one bit for each. A supposed shade counts as a wall of its own."""
Joined = dict[WallBits, WallBits]
"""Maps a wall to the set of walls that it is known to be joined to, itself included."""
Runs = list[list[WallBits]]
"""The walls that one way of shading a span would touch. Shades that touch at a corner form a run,
and each run has a list with one entry for each contact with a wall.
"""

CLOSES: WallBits = -1


class Placed:
    """A span, with the walls that each of its `ways` touches, and all those `walls` as a set."""

    def __init__(self, span: Span, one: Runs, other: Runs) -> None:
        self.span, self.ways = span, (one, other)
        self._each_wall = tuple({wall for run in one + other for wall in run})
        self.walls: WallBits = sum(self._each_wall)
        self._effects: dict[tuple[WallBits | None, ...], tuple[WallBits, Squares]] = {}

    def effect(self, joined: Joined) -> tuple[WallBits, Squares]:
        """The walls that the span would newly join, and the squares of a way that is ruled out.

        The walls are 0 if it joins nothing new, and `CLOSES` if both ways close a loop.
        """
        # Only what its own walls are joined to matters, and most drawings agree on that.
        key = tuple(map(joined.get, self._each_wall))
        if (effect := self._effects.get(key)) is None:
            effect = self._effects[key] = self._new_effect(joined)
        return effect

    def _new_effect(self, joined: Joined) -> tuple[WallBits, Squares]:
        one_way, other_way = self.span.ways
        by_one, one_closes = _effect(self.ways[0], joined)
        by_other, other_closes = _effect(self.ways[1], joined)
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


class Contacts:
    """Says which walls a square would touch."""

    def __init__(self, walls: Walls) -> None:
        self._walls, self._geometry = walls, walls.geometry
        self._bits: dict[Square, WallBits] = {}
        self._placed: dict[tuple[Span, Squares], Placed] = {}

    def _bit(self, root: Square) -> WallBits:
        return self._bits.setdefault(root, 1 << len(self._bits))

    def wall_of(self, shade: Square) -> WallBits:
        """Of a shaded square, or of `BORDER`."""
        return self._bit(self._walls.root_of(shade))

    def _at(self, square: Square, supposed: Squares) -> list[WallBits]:
        roots = self._walls.touched_by(square)
        return [*map(self._bit, roots + members(self._geometry.diagonals[square] & supposed))]

    def _runs(self, way: Squares, supposed: Squares) -> Runs:
        runs, diagonal_to = [], self._geometry.diagonal_to
        while way:
            run = just(first(way))
            while more := diagonal_to(run) & way & ~run:
                run |= more
            runs.append([wall for square in members(run) for wall in self._at(square, supposed)])
            way ^= run
        return runs

    def placed(self, spans: Sequence[Span], supposed: Squares) -> list[Placed]:
        found, helped = [], self._geometry.diagonal_to(supposed)
        for span in spans:
            key = span, supposed if span.squares & helped else NOWHERE
            if (placed := self._placed.get(key)) is None:
                one, other = (self._runs(way, supposed) for way in span.ways)
                placed = self._placed[key] = Placed(span, one, other)
            found.append(placed)
        return found

    def joined_by(self, supposed: Squares) -> Joined | None:
        """Which walls the supposed shades join together, or None if they close a loop unaided."""
        joined: Joined = {}
        for square in members(supposed):
            supposed ^= just(square)
            (walls,), closes = _effect([[self._bit(square), *self._at(square, supposed)]], joined)
            if closes:
                return None
            _join(joined, walls)
        return joined


def _effect(way: Runs, joined: Joined) -> tuple[list[WallBits], bool]:
    """The sets of walls that shading this way would merge, and whether it would close a loop."""
    sets: list[WallBits] = []
    closes = False
    for run in way:
        met = 0
        for wall in run:
            walls = joined.get(wall, wall)
            for earlier in sets:
                if earlier & walls:
                    walls = earlier
                    sets.remove(earlier)
                    break
            closes = closes or bool(met & walls)
            met |= walls
        sets.append(met)
    return sets, closes


def _join(joined: Joined, walls: WallBits) -> None:
    joined.update(dict.fromkeys(each_wall(walls), walls))


def each_wall(walls: WallBits) -> Iterator[WallBits]:
    while walls:
        yield (lowest := walls & -walls)
        walls ^= lowest


class Drawing:
    """One greedy pass at closing a loop: draws bridges in the order given, until a loop is `closed`
    or no bridge joins anything new.
    """

    def __init__(self, spans: Sequence[Placed], joined: Joined) -> None:
        self.drawn: list[Placed] = []
        self.blocked = NOWHERE
        """The ways of drawn bridges that are ruled out because they would close a loop."""
        self.closed = False
        self.joined = dict(joined)
        self._draw(spans)

    def _draw(self, spans: Sequence[Placed]) -> None:
        used, drawn_before = NOWHERE, -1
        while len(self.drawn) > drawn_before:
            drawn_before = len(self.drawn)
            for placed in spans:
                if placed.span.squares & used:
                    continue
                walls, blocked = placed.effect(self.joined)
                if walls:
                    self.drawn.append(placed)
                    if walls == CLOSES:
                        self.closed = True
                        return
                    _join(self.joined, walls)
                    used, self.blocked = used | placed.span.squares, self.blocked | blocked
