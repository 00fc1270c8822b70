"""What the two relays share: shades that force further shades, twice at most, until they clash."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from techniques.core.board import Board, Mark
from techniques.core.squares import NOWHERE, Square, Squares, count, just, members, set_of
from techniques.core.subarguments import Clash, Consequence, PartMaker
from techniques.core.technique import LARGEST_NAMED
from techniques.walls.clashes import Clashes

_MOST_HAND_OVERS = 2


class Relay(NamedTuple):
    consequences: tuple[Consequence, ...]
    clash: Clash


class _HandOver(NamedTuple):
    shades_before: Squares
    kept: Square
    twins: Squares


def leads_to_a_breach(clashes: Clashes, mark: Mark) -> bool:
    """Whether direct moves from this mark break a rule. This quick test rules out a relay on nearly
    every square.
    """
    trial = clashes.board.supposing(mark)
    trial.make_direct_moves()
    clashes.budget.spend(count(clashes.board.open ^ trial.open))
    return trial.broken


def some_of(twins: Squares, room: int) -> Iterator[Squares]:
    """Each non-empty subset of the twins with at most `room` squares, smallest first."""
    for how_many in range(1, min(count(twins), room) + 1):
        yield from map(set_of, combinations(members(twins), how_many))


def relays(clashes: Clashes, square: Square, shades: Squares) -> Iterator[Relay]:
    """The relays that start from the supposed `shades`, shortest first. `square` is the one that
    the move will mark, which does not count towards the limit on size.
    """
    board = clashes.board
    waiting: list[tuple[Squares, Squares, list[_HandOver]]] = [(shades, shades, [])]
    found = []
    for shades, used, so_far in waiting:
        clashes.budget.spend(3)
        trial = board.copy()
        trial.mark(shades)
        if trial.broken:
            found += [(count(used), so_far)] if so_far else []
        elif len(so_far) < _MOST_HAND_OVERS:
            room = LARGEST_NAMED - count(used & ~just(square)) - 1
            unused = clashes.contested & ~used & ~just(square)
            for kept in members(trial.unshadable & unused):
                for twins in some_of(clashes.twins_of(kept) & unused, room):
                    more = [*so_far, _HandOver(shades, kept, twins)]
                    waiting.append((shades | twins, used | twins | just(kept), more))
    for _, so_far in sorted(found, key=lambda relay: relay[0]):
        yield _as_relay(board, so_far)


def _as_relay(board: Board, hand_overs: list[_HandOver]) -> Relay:
    parts, consequences = PartMaker(board), []
    for before, kept, twins in hand_overs:
        clash = parts.clash(kept, before)
        cause = clash.involved & before
        consequences.append(Consequence(cause=cause, kept=just(kept), twins=twins, clash=clash))
    trial, earlier = board.copy(), NOWHERE
    for last in members(hand_overs[-1].shades_before) + members(hand_overs[-1].twins):
        trial.mark(just(last))
        if trial.broken:
            break
        earlier |= just(last)
    return Relay(tuple(consequences), parts.clash(last, earlier))
