"""Finds the assumed marks that forced moves refute, and the fewest squares that show it."""

from heapq import heappop, heappush

from techniques.core.board import Board
from techniques.core.squares import Square, Squares, members
from techniques.core.walls import Walls

_SETTLING_COST = 8


def doomed_marks(board: Board, targets: Squares) -> list[tuple[Square, bool]]:
    """The marks, as (square, shaded), from which forced moves run into a broken rule."""
    doomed = []
    # Whatever a harmless mark forces is harmless too.
    harmless = {True: 0, False: 0}
    for square in members(targets & board.open):
        for shaded in (True, False):
            if harmless[shaded] >> square & 1:
                continue
            trial = board.supposing(square, shaded)
            trial.settle()
            board.budget.spend(_SETTLING_COST + (board.open ^ trial.open).bit_count())
            if trial.broken:
                doomed.append((square, shaded))
            else:
                harmless[True] |= trial.shaded
                harmless[False] |= trial.circled
    return doomed


def smallest_chain(board: Board, square: Square, shaded: bool, limit: int) -> Squares:
    """The open squares of a small chain that refutes the mark, itself included; or none, if that
    takes more than `limit` others.

    Forced marks are followed in order of how many squares they rest on, so the first
    contradictions met are the small ones and the search can stop early.
    """
    sides, twins, still_open = board.grid.geometry.sides, board.grid.twins, board.open
    walls = board.walls.copy()
    refused = {True: board.unshadable, False: board.twin_of_circle}
    rests_on: dict[bool, dict[Square, Squares]] = {True: {}, False: {}}
    queue = [(1, square, shaded, 1 << square)]
    best, best_size = 0, limit + 2
    while queue and queue[0][0] < best_size:
        _, square, shaded, support = heappop(queue)
        if square in rests_on[shaded]:
            continue
        board.budget.spend(2)
        bit = 1 << square
        if refused[shaded] & bit:
            conflict = support
        elif square in rests_on[not shaded]:
            conflict = support | rests_on[not shaded][square]
        elif shaded and walls.closers & bit:
            conflict = _support_of_wall(walls, square, rests_on[True], support)
        else:
            conflict = 0
        if conflict:
            if conflict.bit_count() < best_size:
                best, best_size = conflict, conflict.bit_count()
            continue
        rests_on[shaded][square] = support
        forced = [
            (other, support | 1 << other)
            for other in members((sides if shaded else twins)[square] & still_open)
        ]
        if shaded:
            closers = walls.closers_after(square) & still_open & ~sides[square]
            walls.add(square)
            forced += [
                (other, _support_of_wall(walls, other, rests_on[True], 1 << other))
                for other in members(closers)
                if twins[other] & still_open
            ]
        for other, needs in forced:
            heappush(queue, (needs.bit_count(), other, not shaded, needs))
    return best


def _support_of_wall(
    walls: Walls, closer: Square, rests_on: dict[Square, Squares], support: Squares
) -> Squares:
    options = []
    for loop in walls.loops_through(closer):
        needs = support
        for square in loop:
            needs |= rests_on.get(square, 0)
        options.append(needs)
    return min(options, key=int.bit_count)
