"""The easiest way on for a player whose marks are right. `near` is a square, or nowhere."""

from deduce.engine import policies
from deduce.engine.candidates import Candidates
from deduce.engine.choices import next_towards_a_shade
from deduce.engine.loop import apply, propagate
from deduce.questions.hint.derivation import Derivation, burden_of
from techniques.core.reasons import Move
from techniques.core.squares import Squares, just, members
from techniques.core.technique import Method
from techniques.routine import neighbour_circling
from techniques.what_if.refutation import WhatIf

_SHADES_COMPARED = 8


def next_step(candidates: Candidates, near: Squares) -> list[Move]:
    """One move, or none if the techniques that are allowed have nothing to offer."""
    move = policies.hint_move(candidates, near)
    return [move] if move else _choice_if_needed(candidates)


def next_shade(start: Candidates, near: Squares) -> list[Move]:
    """The moves up to one new shade, for a player who never circles."""
    ahead = Derivation(start, without_circling=True)
    candidates, distance = ahead.candidates, start.board.grid.geometry.distance

    def shades() -> Squares:
        return ahead.board.shaded & ~start.board.shaded

    def pick() -> list[Move]:
        return policies.cheapest_moves(candidates) or _choice_if_needed(candidates)

    propagate(candidates, pick, ahead.record, until=shades)
    nearest = sorted(map(just, members(shades())), key=lambda shade: distance(near, shade))
    return min(
        map(ahead.leading_to, nearest[:_SHADES_COMPARED]),
        key=lambda moves: (len(moves), distance(near, moves[-1].shade), burden_of(moves)),
        default=[],
    )


def every_move(start: Candidates, near: Squares, shading_only: bool) -> list[Move]:
    """Every move that is available now: the easiest first, and of those the nearest."""
    ahead = Derivation(start, shading_only)
    candidates, distance = ahead.candidates, start.board.grid.geometry.distance
    if shading_only:
        circlings = list(neighbour_circling.find(candidates, ahead.board.open))
        apply(candidates, circlings)
        ahead.record(circlings)
    moves = policies.every_move(candidates) or _choice_if_needed(candidates)
    eases = list(dict.fromkeys(_ease(candidates, move) for move in moves))
    moves.sort(
        key=lambda move: (eases.index(_ease(candidates, move)), distance(near, move.squares))
    )
    return [ahead.ending_in(move)[-1] for move in moves]


def _choice_if_needed(candidates: Candidates) -> list[Move]:
    """A move that only a loose puzzle needs. There is none while some shade is forced."""
    if candidates.forced() & candidates.board.contested():
        return []
    return [move] if (move := next_towards_a_shade(candidates)) else []


def _ease(candidates: Candidates, move: Move) -> object:
    """A key that is equal for moves that are equally easy."""
    technique = candidates.technique_of(move)
    if technique.is_routine:
        return Method.ROUTINE
    return technique, isinstance(move, WhatIf) and move.size
