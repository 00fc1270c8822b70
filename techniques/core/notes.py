"""A note is a fact that is proved once, given a label, and then read off: one of its ways holds."""

from collections.abc import Iterable, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from techniques.core.bridges import AnyBridge
from techniques.core.reasons import Move, Reason
from techniques.core.see_saws import SeeSaw
from techniques.core.squares import NOWHERE, Squares, just, members, union
from techniques.core.subarguments import Wall

Fact = SeeSaw | AnyBridge | Wall
"""What a note can state. A `Wall` with two supposed shades says that not both are shaded."""


class Way(NamedTuple):
    shade: Squares
    circle: Squares


def ways_of(fact: Fact) -> tuple[Way, ...]:
    if isinstance(fact, SeeSaw):
        return Way(fact.one_way, fact.other_way), Way(fact.other_way, fact.one_way)
    if isinstance(fact, Wall):
        return tuple(Way(NOWHERE, just(square)) for square in members(fact.supposed))
    return tuple(Way(way, NOWHERE) for way in fact.ways)


def squares_of(ways: Iterable[Way]) -> Squares:
    return union(way.shade | way.circle for way in ways)


class Note(NamedTuple):
    label: str
    fact: Fact
    read: Mapping[Reason, "Note"]
    """The parts of the fact's own proof that earlier notes stand for, and for a bridge, the
    bridges that it needs in order to join its walls."""
    shaded: Squares = NOWHERE
    """For a bridge, the shades of the walls that it joins."""
    is_bridge: bool = False
    """Whether it is read for the walls that it joins, and not just for its ways."""

    @property
    def squares(self) -> Squares:
        return squares_of(ways_of(self.fact))


class Argument(NamedTuple):
    """A move as it is told, once notes stand for some of its parts."""

    move: Move
    read: Mapping[Reason, Note] = {}
    """The note that stands for each of those parts."""
    made: tuple[Note, ...] = ()
    """The notes that have to be proved first, since the reader has not met them."""


def letter(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    before, last = divmod(index, len(ascii_uppercase))
    return (letter(before - 1) if before else "") + ascii_uppercase[last]


def unread_parts(reason: Reason, read: Mapping[Reason, Note]) -> list[Reason]:
    """The reason and its parts at any depth, less those that a note stands for."""
    parts = (part for part in reason.parts if part not in read)
    return [reason, *(found for part in parts for found in unread_parts(part, read))]
