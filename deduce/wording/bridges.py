"""Sentences on a wall that runs across bridges."""

from collections.abc import Iterator
from typing import Protocol

from deduce.wording import walls
from deduce.wording.places import Places
from techniques.core.bridges import AnyBridge, BentBridge, Bridge, BridgedWall, TwoPairBridge
from techniques.core.parts import Clash, Wall
from techniques.core.squares import NOWHERE, Squares, count, just, members
from techniques.core.words import Words


class BridgeWords(Words, Protocol):
    def bridge_name(self, bridge: AnyBridge, index: int) -> str:
        """As in "A"."""

    def ends(self, shades: Squares, among: Squares) -> str:
        """Those of `among` that the shades touch, and any edge, as in "r2c2 and the top edge"."""


def sentences(words: BridgeWords, bridge: AnyBridge, index: int) -> Iterator[str]:
    """Why one of its two ways is certain, and what both join."""
    name = words.bridge_name(bridge, index)
    if isinstance(bridge, Bridge):
        pair = words.pair(bridge.pair)
        yield words.say("Bridge {name}: one of {pair} must be shaded.", name=name, pair=pair)
    elif isinstance(bridge, BentBridge):
        yield words.say(
            "Bridge {name}: either {bend} is shaded, or else both of its twins are{at}.",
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
    yield _what_it_joins(words, bridge)


def _not_both(words: Words, clash: Clash) -> str:
    if isinstance(clash, Wall):
        return words.say(
            "Shading both {squares} would complete {wall}.",
            squares=words.each(clash.supposed),
            wall=words.wall(clash),
        )
    return words.say("{squares} share a side.", squares=words.each(clash.neighbours))


def _what_it_joins(words: BridgeWords, bridge: AnyBridge) -> str:
    one, other = bridge.ways[::-1] if bridge.blocked == bridge.ways[1] else bridge.ways
    ends, other_ends = words.ends(one, bridge.ends), words.ends(other, bridge.ends)
    if isinstance(bridge, Bridge):
        ways = {"one": words.one_of(one, bridge.pair), "other": words.one_of(other, bridge.pair)}
    else:
        ways = {"one": words.names(one), "other": words.names(other)}
    if bridge.blocked:
        return words.say(
            "By now {one} would close a wall, which leaves {other} to join {ends}.",
            ends=other_ends,
            **ways,
        )
    if ends == other_ends:
        return words.say("Either way, that joins {ends}.", ends=ends)
    return words.say(
        "{one} would touch {ends}, and {other} would touch {other_ends}. Either way, the same "
        "walls are joined.",
        ends=ends,
        other_ends=other_ends,
        **ways,
    )


def ends_by_name(places: Places, shades: Squares, among: Squares) -> list[str]:
    geometry = places.geometry
    ends = [geometry.names[end] for end in members(geometry.diagonal_to(shades) & among)]
    ends += [places.edge(just(square)) for square in members(shades & geometry.border)]
    return list(dict.fromkeys(ends))


def course_across(places: Places, wall: BridgedWall) -> str:
    """Where the wall runs, if that is the same however its bridges are shaded."""
    geometry, courses = places.geometry, set()
    for choice in (0, 1):
        shades = wall.squares
        for bridge in wall.bridges:
            ways = [way for way in bridge.ways if way != bridge.blocked]
            shades |= ways[choice % len(ways)]
        loop = geometry.without_loose_ends(shades, NOWHERE)
        courses.add(walls.course_of(places, loop) if count(loop & geometry.border) <= 2 else "")
    return (courses.pop() if len(courses) == 1 else "") or places.phrase("a complete wall")
