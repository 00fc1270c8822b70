"""The easiest way on for a player whose marks are right. `near` is a square, or nowhere."""

from collections.abc import Iterator
from itertools import takewhile

from deduce.engine.loop import apply, propagate
from deduce.engine.loose import finishing_move
from deduce.engine.reasoner import Reasoner
from deduce.questions.hint.derivation import Derivation, burden_of
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, just, members
from techniques.core.technique import Family
from techniques.routine import neighbour_circling
from techniques.what_if import plain
from techniques.what_if.refuting import WhatIf

_SHADES_COMPARED = 8


def next_step(reasoner: Reasoner, near: Squares) -> list[Move]:
    """Empty if the techniques allowed have nothing to offer."""
    moves = available_moves(reasoner)
    if (easiest := next(moves, None)) is None:
        return []
    ties = takewhile(lambda move: _ease(reasoner, move) == _ease(reasoner, easiest), moves)
    distance = reasoner.board.grid.geometry.distance
    return [min([easiest, *ties], key=lambda m: distance(near, m.squares)) if near else easiest]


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
        contested = board.contested() if technique.family is Family.CLASH else board.open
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
    """A convention or a choice, if nothing at all is forced."""
    if not reasoner.board.open or reasoner.forced():
        return []
    return [move] if (move := finishing_move(reasoner)) else []


def _ease(reasoner: Reasoner, move: Move) -> object:
    """Equal for moves that are equally easy."""
    technique = reasoner.technique_of(move)
    if technique.is_routine:
        return Family.ROUTINE
    return technique, isinstance(move, WhatIf) and move.size
