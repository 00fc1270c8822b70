"""Shades that force further shades, twice at most, until some of them clash."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from techniques.core.board import Board, Mark
from techniques.core.squares import NOWHERE, Square, Squares, count, just, members, set_of
from techniques.core.subarguments import Clash, Consequence, PartMaker
from techniques.core.technique import LARGEST_NAMED
from techniques.walls.clashes import Clashes

_MOST_HAND_OVERS = 2


class Chain(NamedTuple):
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
    if clashes.search.fits_a_solution(mark.shade, mark.circle):
        return False
    trial = clashes.board.supposing(mark)
    trial.make_direct_moves()
    clashes.budget.spend(count(clashes.board.open ^ trial.open))
    return trial.broken


def some_of(twins: Squares, room: int) -> Iterator[Squares]:
    """Each non-empty subset of the twins with at most `room` squares, smallest first."""
    for how_many in range(1, min(count(twins), room) + 1):
        yield from map(set_of, combinations(members(twins), how_many))


def relays(clashes: Clashes, square: Square, shades: Squares) -> Iterator[Chain]:
    """The chains from the supposed `shades` that have a consequence. `square` is the one that the
    move will mark, which does not count towards the limit on size.
    """
    room = LARGEST_NAMED - count(shades & ~just(square))
    return (chain for chain in chains(clashes, shades, just(square), room) if chain.consequences)


def chains(clashes: Clashes, shades: Squares, taken: Squares, room: int) -> Iterator[Chain]:
    """The ways in which supposed `shades` lead to a clash, shortest first. Each cites at most
    `room` more open squares, and none that is `taken`.
    """
    board = clashes.board
    if board.broken:
        return
    waiting: list[tuple[Board, Squares, Squares, list[_HandOver]]] = [(board, shades, NOWHERE, [])]
    found = []
    for before, shades, used, so_far in waiting:
        clashes.budget.spend(3)
        added, is_last = shades & ~before.shaded, len(so_far) == _MOST_HAND_OVERS
        if added & before.unshadable:
            found.append((count(used), shades, so_far))
            continue
        if is_last and count(added) == 1:
            continue
        trial = before.copy()
        trial.mark(added)
        if trial.broken:
            found.append((count(used), shades, so_far))
        elif not is_last:
            unused = clashes.contested & ~shades & ~used & ~taken
            for kept in members(trial.unshadable & unused):
                for twins in some_of(clashes.twins_of(kept) & unused, room - count(used) - 1):
                    more = [*so_far, _HandOver(shades, kept, twins)]
                    waiting.append((trial, shades | twins, used | twins | just(kept), more))
    for _, shades, so_far in sorted(found, key=lambda chain: chain[0]):
        yield _as_chain(board, shades, so_far)


def _as_chain(board: Board, shades: Squares, hand_overs: list[_HandOver]) -> Chain:
    parts, consequences = PartMaker(board), []
    for before, kept, twins in hand_overs:
        clash = parts.clash(kept, before)
        cause = clash.involved & before
        consequences.append(Consequence(cause=cause, kept=just(kept), twins=twins, clash=clash))
    trial, earlier = board.copy(), NOWHERE
    latest = hand_overs[-1].twins if hand_overs else NOWHERE
    for last in members(shades ^ latest) + members(latest):
        trial.mark(just(last))
        if trial.broken:
            break
        earlier |= just(last)
    return Chain(tuple(consequences), parts.clash(last, earlier))
