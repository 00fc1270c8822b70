"""The fewest bridges across which some supposed shades would close a wall."""

from collections.abc import Iterable, Iterator, Sequence

from techniques.bridges.bridge_candidates import Span, Spans
from techniques.bridges.loop_search import Contacts, Drawing, Joined, Placed
from techniques.core.board import Board
from techniques.core.bridges import BridgedWall, CrossedBridge
from techniques.core.squares import Squares, count, just, members, union
from techniques.core.subarguments import PartMaker
from techniques.core.walls import Walls
from techniques.walls.clashes import Clashes

_MOST_CHOICES = 12
"""The most choices of bridges that are tried for one set of supposed shades."""


def size_of(spans: Iterable[Span]) -> int:
    return sum(span.kind.size for span in spans)


class Crossings:
    """Looks for bridged walls on one board, as it stands."""

    def __init__(self, clashes: Clashes, wide: bool) -> None:
        self._board, self._budget = clashes.board, clashes.budget
        self._spans, self._contacts = Spans(clashes, wide), Contacts(clashes.board.walls)
        self._budget.spend(len(self._spans.all) // 4)

    def fewest(self, supposed: Squares, needed: Squares, taken: Squares, most: int) -> list[Span]:
        """The smallest choice of bridges found that closes a wall with the `supposed` shades.

        Empty if none has sizes that add up to `most` or less. The `needed` shades have to be part
        of the wall, and no bridge may use a `taken` square.
        """
        self._budget.spend(1)
        spans = self._spans.beside_walls(supposed, taken, most)
        if not spans or not _could_lie_on_a_wall(self._board, needed, supposed, spans):
            return []
        if (joined := self._contacts.joined_by(supposed)) is None:
            return []
        best: list[Span] = []
        near = _within_reach(self._contacts.placed(spans, supposed), joined, most)
        for drawn in self._closings(near, joined):
            if (size := size_of(placed.span for placed in drawn)) <= most:
                best, most = [placed.span for placed in drawn], size - 1
            if not most:
                break
        return best

    def _closings(self, spans: list[Placed], joined: Joined) -> Iterator[list[Placed]]:
        """Yields choices of bridges that close a loop.

        Drawing is greedy, so it is repeated with some bridges banned: to find a smaller choice, or
        to free a square that a more useful bridge needs.
        """
        bans: list[frozenset[Span]] = [frozenset()]
        for banned in bans:
            allowed = [placed for placed in spans if placed.span not in banned]
            self._budget.spend(len(allowed) // 2)
            drawing = Drawing(allowed, joined)
            if drawing.closed:
                yield (drawn := without_spare_bridges(drawing.drawn, joined))
                more: Iterable[set[Span]] = ({placed.span} for placed in drawn)
            else:
                more = _in_the_way(drawing, allowed)
            for ban in more if len(bans) < _MOST_CHOICES else ():
                if banned | ban not in bans:
                    bans.append(banned | ban)
                if len(bans) == _MOST_CHOICES:
                    break


def _could_lie_on_a_wall(
    board: Board, needed: Squares, supposed: Squares, spans: Sequence[Span]
) -> bool:
    geometry = board.grid.geometry
    shades = board.shaded | supposed | union([span.squares for span in spans])
    return all(
        count(geometry.diagonals[square] & shades) + count(geometry.border & just(square)) > 1
        for square in members(needed)
    )


def _within_reach(spans: Sequence[Placed], joined: Joined, most: int) -> list[Placed]:
    """The spans near enough to the supposed shades to lie on a loop of size `most`. The loop has to
    go out to a span and come back, so the span's distance counts twice.
    """
    reach, near = [sum(joined)] + [0] * most, []
    for distance in range(most // 2 + 1):
        walls = reach[distance] = reach[distance] | reach[max(distance - 1, 0)]
        too_far = []
        for placed in spans:
            size = placed.span.kind.size
            if not placed.walls & walls:
                too_far.append(placed)
            elif 2 * distance + size <= most:
                near.append(placed)
                reach[distance + size] |= placed.walls
        spans = too_far
    return sorted(near, key=lambda placed: placed.span.kind.size)


def _in_the_way(drawing: Drawing, spans: Sequence[Placed]) -> Iterator[set[Span]]:
    """For each useful span that was not drawn, the drawn spans that took its squares."""
    drawn = {placed.span for placed in drawing.drawn}
    for placed in spans:
        if placed.span not in drawn and placed.effect(drawing.joined)[0]:
            yield {span for span in drawn if span.squares & placed.span.squares}


def without_spare_bridges(drawn: list[Placed], joined: Joined) -> list[Placed]:
    for spare in drawn[-2::-1]:
        without = Drawing([placed for placed in drawn if placed is not spare], joined)
        drawn = without.drawn if without.closed else drawn
    return drawn


def bridged_wall(board: Board, supposed: Squares, spans: Sequence[Span]) -> BridgedWall:
    """Builds the reason for the wall that these bridges close, citing only the shades it needs."""
    geometry = board.grid.geometry
    bridging = union(way for span in spans for way in span.ways)

    crossed = union(span.squares for span in spans if span.kind is CrossedBridge)

    def is_enough(wall: Squares) -> bool:
        # Each pair of a crossed bridge counts as a bridge, so each of its squares needs two ends.
        return not crossed & ~geometry.touching(wall | crossed)[1] and drawing_with(wall).closed

    def drawing_with(wall: Squares) -> Drawing:
        contacts, extra = Contacts(Walls(geometry).with_shaded(wall & ~supposed)), wall & supposed
        return Drawing(contacts.placed(spans, extra), contacts.joined_by(extra) or {})

    wall = geometry.without_loose_ends(board.shaded | supposed, bridging)
    for square in members(wall):
        if wall & just(square) and is_enough(wall ^ just(square)):
            wall = geometry.without_loose_ends(wall ^ just(square), bridging)
    drawing, parts = drawing_with(wall), PartMaker(board, wall)
    assert drawing.closed
    bridges = tuple(
        span.as_part(parts, geometry.diagonal_to(union(span.ways)) & wall, drawing.blocked)
        for span in (placed.span for placed in drawing.drawn)
    )
    return BridgedWall(shaded=wall & board.shaded, supposed=wall & supposed, bridges=bridges)
