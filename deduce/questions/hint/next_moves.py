"""The easiest way on for a player whose marks are right. `near` is a square, or nowhere."""

from collections.abc import Iterator
from itertools import takewhile

from deduce.engine.loop import apply, propagate
from deduce.engine.loose import next_towards_a_shade
from deduce.engine.reasoner import Reasoner
from deduce.engine.unlocking import Unlocking
from deduce.questions.hint.derivation import Derivation, burden_of
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, count, just, members
from techniques.core.technique import Family
from techniques.routine import neighbour_circling
from techniques.what_if import plain
from techniques.what_if.refutation import WhatIf
from techniques.what_if.shared_refutation import with_shared_refutation

_SHADES_COMPARED = 8


def next_step(reasoner: Reasoner, near: Squares) -> list[Move]:
    """A routine move, or else the easiest one that leads to a shade. Empty if the techniques
    allowed have nothing to offer."""
    board = reasoner.board
    contested, distance = board.contested(), board.grid.geometry.distance
    if board.routine:
        moves = [move for find in reasoner.catalogue.routine for move in find(reasoner, board.open)]
        # Of equally near ones, those that give a shade or lead to one come first.
        moves.sort(key=lambda move: not (move.shade or move.circle & contested))
        return [min(moves, key=lambda move: distance(near, move.squares))]
    unlocking = Unlocking(board)

    def appeal(move: Move) -> tuple[int, int]:
        return distance(near, move.squares), -count(unlocking.shades(move.shade, move.circle))

    for technique, find in reasoner.catalogue.named.items():
        if not technique.is_routine and (moves := list(find(reasoner, contested))):
            return [min(moves, key=appeal)]
    if smallest := reasoner.what_if(contested):
        return [with_shared_refutation(reasoner, smallest, contested)]
    # No shade is forced. A choice comes only after the circles that are.
    if forced := reasoner.named_move() or reasoner.leftover():
        return [forced]
    return _beyond_deduction(reasoner)


def next_shade(start: Reasoner, near: Squares) -> list[Move]:
    """The moves up to one new shade, for a player who never circles."""
    ahead = Derivation(start, without_circling=True)
    reasoner, distance = ahead.reasoner, start.board.grid.geometry.distance

    def shades() -> Squares:
        return ahead.board.shaded & ~start.board.shaded

    def pick() -> list[Move]:
        return reasoner.cheapest_moves() or _beyond_deduction(reasoner)

    propagate(reasoner, pick, ahead.record, until=shades)
    nearest = sorted(map(just, members(shades())), key=lambda shade: distance(near, shade))
    return min(
        map(ahead.leading_to, nearest[:_SHADES_COMPARED]),
        key=lambda moves: (len(moves), distance(near, moves[-1].shade), burden_of(moves)),
        default=[],
    )


def every_move(start: Reasoner, near: Squares, shading_only: bool) -> list[Move]:
    ahead = Derivation(start, shading_only)
    reasoner, distance = ahead.reasoner, start.board.grid.geometry.distance
    if shading_only:
        circlings = list(neighbour_circling.find(reasoner, ahead.board.open))
        apply(reasoner, circlings)
        ahead.record(circlings)
    moves = list(available_moves(reasoner))
    eases = list(dict.fromkeys(_ease(reasoner, move) for move in moves))
    moves.sort(key=lambda move: (eases.index(_ease(reasoner, move)), distance(near, move.squares)))
    return [ahead.ending_in(move)[-1] for move in moves]


def available_moves(reasoner: Reasoner) -> Iterator[Move]:
    """Easiest first, less those that only repeat easier ones. What-ifs could settle nearly any
    square, so they are offered only where no named technique applies."""
    board, covered = reasoner.board, NOWHERE
    for technique, find in reasoner.catalogue.named.items():
        contested = board.contested() if technique.is_costly else board.open
        for targets in (contested, board.open & ~contested):
            for move in find(reasoner, targets & ~covered) if targets else ():
                if move.squares & ~covered:
                    covered |= move.squares
                    yield move
    if covered:
        return
    searched = reasoner.next_move()
    yield from [searched] if searched else _beyond_deduction(reasoner)
    if isinstance(searched, plain.PlainWhatIf):
        others = plain.find(reasoner, board.contested() & ~searched.squares)
        yield from takewhile(lambda move: move.size <= plain.COMFORTABLE_SIZE, others)


def _beyond_deduction(reasoner: Reasoner) -> list[Move]:
    """A choice, if no shade is forced."""
    if reasoner.forced() & reasoner.board.contested():
        return []
    return [move] if (move := next_towards_a_shade(reasoner)) else []


def _ease(reasoner: Reasoner, move: Move) -> object:
    """Equal for moves that are equally easy."""
    technique = reasoner.technique_of(move)
    if technique.is_routine:
        return Family.ROUTINE
    return technique, isinstance(move, WhatIf) and move.size
