"""Plays a supposed mark out to a broken rule, and keeps only the links that this needs."""

from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple, TypeVar

from techniques.core.board import Mark
from techniques.core.breaches import breaches
from techniques.core.bridges import pairs_that_bridge
from techniques.core.move_order import needed_for
from techniques.core.reasons import Cited, Move, ToCircle, ToShade
from techniques.core.search_context import Lead, Search
from techniques.core.squares import NOWHERE, count, first, just, union
from techniques.core.subarguments import Breach
from techniques.routine import neighbour_circling, twin_shading
from techniques.walls import connectivity, last_exit


class WhatIf(Move):
    """What the plain and the nested what-if have in common."""

    own_burden: ClassVar[int] = 16

    to_shade: ToShade = NOWHERE
    to_circle: ToCircle = NOWHERE
    chain: Cited = NOWHERE
    other_walls: Cited = NOWHERE
    links: tuple[Move, ...]
    breach: Breach

    @property
    def supposed(self) -> Mark:
        """The mark that is refuted. If the move marks several squares, this mark is on the square
        that the links start from.
        """
        start = self.squares
        if count(start) > 1:
            start &= self.breach.involved | union(link.involved for link in self.links)
        return Mark(first(start), shaded=not self.to_shade)

    @property
    def size(self) -> int:
        """How many open squares it cites besides its own. A bridge counts as one."""
        return count(self.chain) - len(pairs_that_bridge(self))


class Refutation(NamedTuple):
    links: tuple[Move, ...]
    breach: Breach


AnyWhatIf = TypeVar("AnyWhatIf", bound=WhatIf)
NextLink = Callable[[Search], Move | None]


def direct_move(search: Search) -> Move | None:
    board = search.board
    for find in (twin_shading.find, neighbour_circling.find, last_exit.find):
        for move in find(search, board.open):
            return move
    gaps = connectivity.closers(board, board.open)
    return connectivity.move_at(board, first(gaps)) if gaps else None


def play_to_breach(search: Search, next_link: NextLink) -> Refutation:
    """Marks a board that has no solution, a square at a time, until it breaks a rule."""
    board, played = search.board, []
    while not board.broken:
        move = next_link(search)
        assert move is not None, "the board was known to have no solution"
        move = move.only(just(first(move.squares)))
        played.append(move)
        board.mark(move.shade, move.circle)
    breach = min(breaches(board), key=lambda breach: count(breach.involved))
    return Refutation(_merged(needed_for(breach.involved, played)), breach)


def _merged(links: Iterable[Move]) -> tuple[Move, ...]:
    """Merges consecutive links that make the very same argument about different squares."""
    merged: list[Move] = []
    for link in links:
        if merged and (both := merged[-1].joined_with(link)):
            merged[-1] = both
        else:
            merged.append(link)
    return tuple(merged)


def refutation(kind: type[AnyWhatIf], search: Search, lead: Lead, next_link: NextLink) -> AnyWhatIf:
    """Builds a what-if: supposes the lead's mark, plays on to a breach, and concludes the opposite
    mark.
    """
    mark = lead.mark
    links, breach = play_to_breach(
        search.trial(search.board.supposing(mark, lead.scope)), next_link
    )
    involved = breach.involved | union(link.involved for link in links)
    chain = involved & search.board.open & ~just(mark.square)
    return kind(to_shade=mark.circle, to_circle=mark.shade, chain=chain, links=links, breach=breach)
