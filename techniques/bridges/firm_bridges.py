"""Firm bridges join their walls whatever is supposed, so they are the ones that can be notes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from techniques.bridges.bridge_candidates import Span
from techniques.bridges.fewest_bridges import without_spare_bridges
from techniques.bridges.loop_search import CLOSES, Contacts, Drawing, Placed, each_wall
from techniques.core.board import Board
from techniques.core.bridges import AnyBridge, Bridge, BridgedWall
from techniques.core.geometry import Geometry
from techniques.core.squares import NOWHERE, Squares, just, members, set_of, union
from techniques.core.subarguments import NoRoom, Wall
from techniques.core.walls import BORDER, Walls


class JoinedWall(NamedTuple):
    """Shades that are joined to each other, directly or across bridges."""

    shades: Squares
    has_border: bool


def firm_bridges(geometry: Geometry, wall: BridgedWall) -> dict[AnyBridge, list[AnyBridge]]:
    """The bridges that join what this wall needs them to, with no help from its supposed shades.
    With each are the earlier firm bridges that it rests on."""
    contacts, spans = Contacts(Walls(geometry).with_shaded(wall.shaded)), _spans(wall.bridges)
    placed, joined = contacts.placed(spans, wall.supposed), contacts.joined_by(wall.supposed) or {}
    alone = dict(zip(wall.bridges, contacts.placed(spans, NOWHERE), strict=True))

    def does_its_part(index: int, resting_on: list[AnyBridge]) -> bool:
        before = Drawing([alone[bridge] for bridge in resting_on], {})
        always = _always_joined(alone[wall.bridges[index]], before)
        pieces = {before.joined.get(one, one) for one in each_wall(always)}
        so_far = Drawing(placed[:index], joined)
        reached = {so_far.joined.get(piece & -piece, piece) for piece in pieces}
        needed, blocked = placed[index].effect(so_far.joined)
        if needed == CLOSES:
            return len(reached) < len(pieces)
        return bool(always) and not blocked and needed == sum(reached)

    firm: dict[AnyBridge, list[AnyBridge]] = {}
    for index, bridge in enumerate(wall.bridges):
        if does_its_part(index, []):
            firm[bridge] = []
        elif does_its_part(index, needed := list(firm)):
            for spare in reversed(firm):
                if does_its_part(index, fewer := [each for each in needed if each != spare]):
                    needed = fewer
            firm[bridge] = needed
    return firm


def bridge_for_cases(
    firm: Mapping[AnyBridge, list[AnyBridge]], wall: BridgedWall
) -> AnyBridge | None:
    """The bridge that is best told last, as two cases that each close a wall: the last that is not
    firm, or else the last that rests on others. None if every bridge stands by itself."""
    loose = [bridge for bridge in wall.bridges if bridge not in firm]
    resting = [bridge for bridge in firm if firm[bridge]]
    return next(reversed(loose or resting), None)


def firmest_wall(
    board: Board, supposed: Squares, bridges: Sequence[AnyBridge]
) -> BridgedWall | None:
    """A wall that the supposed shades close across some of these bridges, if a greedy search finds
    one. It takes firm bridges before others, and otherwise earlier ones before later."""
    geometry, contacts = board.grid.geometry, Contacts(board.walls)
    by_span = dict(zip(_spans(bridges), bridges, strict=True))
    alone = sorted(contacts.placed(list(by_span), NOWHERE), key=lambda p: not _always_joined(p))
    joined = contacts.joined_by(supposed) or {}
    drawing = Drawing(contacts.placed([placed.span for placed in alone], supposed), joined)
    if not drawing.closed:
        return None
    spans = [placed.span for placed in without_spare_bridges(drawing.drawn, joined)]
    bridging = union(span.squares for span in spans)

    def across(shades: Squares) -> BridgedWall | None:
        cited, extra = Contacts(Walls(geometry).with_shaded(shades & ~supposed)), shades & supposed
        drawn = Drawing(cited.placed(spans, extra), cited.joined_by(extra) or {})
        parts = tuple(
            by_span[span].changed(
                ends=geometry.diagonal_to(span.squares) & shades,
                blocked=drawn.blocked & span.squares,
            )
            for span in (placed.span for placed in drawn.drawn)
        )
        wall = BridgedWall(shaded=shades & ~supposed, supposed=extra, bridges=parts)
        return wall if drawn.closed else None

    def loose_bridges(wall: BridgedWall) -> int:
        return len(wall.bridges) - len(firm_bridges(geometry, wall))

    best = across(geometry.without_loose_ends(board.shaded | supposed, bridging))
    for square in map(just, members(best.shaded)) if best else ():
        assert best
        if best.shaded & square:
            shorter = across(geometry.without_loose_ends(best.squares ^ square, bridging))
            if shorter and loose_bridges(shorter) <= loose_bridges(best):
                best = shorter
    return best


def walls_joined(
    geometry: Geometry, bridge: AnyBridge, shades: Squares, earlier: Sequence[AnyBridge]
) -> list[JoinedWall]:
    """The walls that both ways of a bridge join. The `earlier` bridges make some walls one."""
    walls = Walls(geometry).with_shaded(shades)
    contacts = Contacts(walls)
    *others, own = contacts.placed(_spans([*earlier, bridge]), NOWHERE)
    drawing = Drawing(others, {})
    joined = max(own.effect(drawing.joined)[0], 0)
    return [
        JoinedWall(
            set_of(s for s in members(shades) if contacts.wall_of(s) & piece),
            bool(contacts.wall_of(BORDER) & piece),
        )
        for piece in dict.fromkeys(drawing.joined.get(one, one) for one in each_wall(joined))
    ]


def as_bridged_wall(geometry: Geometry, no_room: NoRoom) -> BridgedWall | None:
    """The same argument across one bridge, if the pair that has no room is a firm bridge."""
    walls = [case.clash for case in no_room.cases if isinstance(case.clash, Wall)]
    if len(walls) < len(no_room.cases):
        return None
    shaded, supposed = union(w.shaded for w in walls), union(w.supposed for w in walls)
    bridge = Bridge(pair=no_room.pair, ends=geometry.diagonal_to(no_room.pair) & shaded)
    wall = BridgedWall(shaded=shaded, supposed=supposed & ~no_room.pair, bridges=(bridge,))
    return wall if firm_bridges(geometry, wall) else None


def _spans(bridges: Sequence[AnyBridge]) -> list[Span]:
    return [Span(type(bridge), union(bridge.ways), bridge.ways) for bridge in bridges]


def _always_joined(alone: Placed, drawn: Drawing | None = None) -> int:
    """The walls that both ways of a span join, with only these others `drawn`; 0 if none."""
    walls, blocked = alone.effect(drawn.joined if drawn else {})
    return 0 if walls == CLOSES or blocked else walls
