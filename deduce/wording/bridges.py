"""Sentences on a wall that runs across bridges."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from deduce.wording import walls
from deduce.wording.places import Places
from techniques.core.bridges import AnyBridge, BentBridge, Bridge, BridgedWall, TwoPairBridge
from techniques.core.squares import NOWHERE, Squares, count, just, members
from techniques.core.subarguments import Clash, Wall
from techniques.core.wording_protocol import Words


class BridgeWords(Words, Protocol):
    @property
    def draws_bridges(self) -> bool:
        """Whether the text goes beside a picture that shows the bridges."""

    def bridge_name(self, bridge: AnyBridge, index: int) -> str:
        """As in "A"."""

    def ends(self, shades: Squares, among: Squares) -> str:
        """Names the squares of `among` and the edges that the shades touch, as in "r2c2 and the top
        edge".
        """


def sentences(words: BridgeWords, places: Places, wall: BridgedWall) -> Iterator[str]:
    *earlier, last = wall.bridges
    for index, bridge in enumerate(earlier):
        yield from _two_ways(words, bridge, index)
        yield _what_it_joins(words, places, bridge)
    yield from _two_ways(words, last, len(earlier))
    if not _has_fixed_ends(places, last):
        yield from _each_way_closes(words, places, wall)
        return
    yield _what_it_joins(words, places, last)
    yield words.say_counted(
        "Across that bridge there would be {wall}, which cuts the grid in two.",
        "Across those {count} bridges there would be {wall}, which cuts the grid in two.",
        len(wall.bridges),
        wall=_course_across(places, wall.squares, wall.bridges),
    )


def _has_fixed_ends(places: Places, bridge: AnyBridge) -> bool:
    geometry = places.geometry
    one, other = (
        (geometry.diagonal_to(way) & bridge.ends, bool(way & geometry.border))
        for way in bridge.ways
    )
    return one == other


def _each_way_closes(words: BridgeWords, places: Places, wall: BridgedWall) -> Iterator[str]:
    """Sentences on the wall that each way of the last bridge closes, for when the two differ."""
    *earlier, last = wall.bridges
    geometry = places.geometry
    for way in last.ways:
        loop, named = (
            geometry.without_loose_ends(wall.squares | way, NOWHERE),
            _way(words, last, way),
        )
        if loop and count(loop & geometry.border) <= 2:
            closed = Wall(shaded=loop & wall.shaded, supposed=loop & ~wall.shaded)
            yield words.say("{way} would complete {wall}.", way=named, wall=words.wall(closed))
        elif loop:
            yield words.say("{way} would complete a wall.", way=named)
        else:
            yield words.say_counted(
                "Across the other bridge, {way} would complete {wall}.",
                "Across the other bridges, {way} would complete {wall}.",
                len(earlier),
                way=named,
                wall=_course_across(places, wall.squares | way, earlier),
            )
    yield words.say("Either way, the grid is cut in two.")


def _way(words: Words, bridge: AnyBridge, way: Squares) -> str:
    return words.one_of(way, bridge.pair) if isinstance(bridge, Bridge) else words.names(way)


def _two_ways(words: BridgeWords, bridge: AnyBridge, index: int) -> Iterator[str]:
    """Sentences on why the bridge must be shaded in one of its two ways."""
    name = words.bridge_name(bridge, index)
    if isinstance(bridge, Bridge):
        pair = words.pair(bridge.pair)
        yield words.say("Bridge {name}: one of {pair} must be shaded.", name=name, pair=pair)
    elif isinstance(bridge, BentBridge):
        yield words.say(
            "Bridge {name}: either {bend} is shaded, or else two of its twins are{at}.",
            name=name,
            bend=words.the(bridge.bend),
            at=words.at(bridge.arms),
        )
    elif isinstance(bridge, TwoPairBridge):
        yield words.say(
            "Bridge {name}: one of {pair} must be shaded, and so must one of {other_pair}.",
            name=name,
            pair=words.pair(bridge.pair),
            other_pair=words.pair(bridge.other_pair),
        )
        yield from (_not_both(words, clash) for clash in bridge.clashes)
        yield words.say(
            "That leaves two ways: shade {one_way}, or else {other_way}.",
            one_way=words.names(bridge.one_way),
            other_way=words.names(bridge.other_way),
        )


def _not_both(words: Words, clash: Clash) -> str:
    if isinstance(clash, Wall):
        return words.say(
            "Shading both {squares} would complete {wall}.",
            squares=words.each(clash.supposed),
            wall=words.wall(clash),
        )
    return words.say("{squares} share a side.", squares=words.each(clash.neighbours))


def _what_it_joins(words: BridgeWords, places: Places, bridge: AnyBridge) -> str:
    one, other = bridge.ways[::-1] if bridge.blocked == bridge.ways[1] else bridge.ways
    ends, other_ends = words.ends(one, bridge.ends), words.ends(other, bridge.ends)
    ways = {"one": _way(words, bridge, one), "other": _way(words, bridge, other)}
    if bridge.blocked:
        return words.say(
            "By now {one} would close a wall, which leaves {other} to join {ends}.",
            ends=other_ends,
            **ways,
        )
    if _has_fixed_ends(places, bridge) or words.draws_bridges:
        return words.say("Either way, that joins {ends}.", ends=ends)
    return words.say(
        "{one} would touch {ends}, and {other} would touch {other_ends}. Those are parts of "
        "the same two walls, so the two are joined either way.",
        ends=ends,
        other_ends=other_ends,
        **ways,
    )


def ends_by_name(places: Places, shades: Squares, among: Squares) -> list[str]:
    geometry = places.geometry
    ends = [geometry.names[end] for end in members(geometry.diagonal_to(shades) & among)]
    ends += [places.edge(just(square)) for square in members(shades & geometry.border)]
    return list(dict.fromkeys(ends))


def _course_across(places: Places, wall: Squares, bridges: Sequence[AnyBridge]) -> str:
    """A phrase for where the wall runs; just "an unbroken wall" if that depends on how its bridges
    are shaded.
    """
    geometry, courses = places.geometry, set()
    for choice in (0, 1):
        shades = wall
        for bridge in bridges:
            ways = [way for way in bridge.ways if way != bridge.blocked]
            shades |= ways[choice % len(ways)]
        loop = geometry.without_loose_ends(shades, NOWHERE)
        courses.add(walls.course_of(places, loop) if count(loop & geometry.border) <= 2 else "")
    return (courses.pop() if len(courses) == 1 else "") or places.phrase("an unbroken wall")
