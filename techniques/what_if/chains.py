"""Finds the marks that direct moves refute, and the fewest squares that show it."""

from heapq import heappop, heappush

from techniques.core.board import Mark
from techniques.core.search_context import Search
from techniques.core.squares import NOWHERE, Square, Squares, count, just, members, union
from techniques.core.walls import Walls

_WORK_A_TRIAL = 8


def refuted_marks(search: Search, targets: Squares) -> list[Mark]:
    """The marks from which direct moves run into a broken rule."""
    board, refuted = search.board, []
    # A mark that breaks no rule forces only marks that break none, so those need no trial.
    harmless = {True: NOWHERE, False: NOWHERE}
    for square in members(targets & board.open):
        for shaded in (True, False):
            if harmless[shaded] & just(square):
                continue
            trial = board.supposing(Mark(square, shaded))
            trial.make_direct_moves()
            search.budget.spend(_WORK_A_TRIAL + count(board.open ^ trial.open))
            if trial.broken:
                refuted.append(Mark(square, shaded))
            else:
                harmless[True] |= trial.shaded
                harmless[False] |= trial.circled
    return refuted


def smallest_chain(search: Search, mark: Mark, limit: int) -> Squares:
    """The open squares of a small chain that refutes the mark, itself included; or none, if that
    takes more than `limit` others.

    Forced marks are followed in order of how many squares they rest on, so the first
    contradictions met are the small ones and the search can stop early.
    """
    board = search.board
    sides, twins, still_open = board.grid.geometry.sides, board.grid.twins, board.open
    walls = board.walls.copy()
    refused = {True: board.unshadable, False: board.twin_of_circle}
    rests_on: dict[bool, dict[Square, Squares]] = {True: {}, False: {}}
    queue = [(1, mark.square, mark.shaded, just(mark.square))]
    best, best_size = NOWHERE, limit + 2
    while queue and queue[0][0] < best_size:
        _, square, shaded, support = heappop(queue)
        if square in rests_on[shaded]:
            continue
        search.budget.spend(2)
        if refused[shaded] & just(square):
            conflict = support
        elif square in rests_on[not shaded]:
            conflict = support | rests_on[not shaded][square]
        elif shaded and walls.closers & just(square):
            conflict = _support_of_wall(walls, square, rests_on[True], support)
        else:
            conflict = NOWHERE
        if conflict:
            if count(conflict) < best_size:
                best, best_size = conflict, count(conflict)
            continue
        rests_on[shaded][square] = support
        forced = [
            (other, support | just(other))
            for other in members((sides if shaded else twins)[square] & still_open)
        ]
        if shaded:
            closers = walls.closers_after(square) & still_open & ~sides[square]
            walls.add(square)
            forced += [
                (other, _support_of_wall(walls, other, rests_on[True], just(other)))
                for other in members(closers)
                if twins[other] & still_open
            ]
        for other, needs in forced:
            heappush(queue, (count(needs), other, not shaded, needs))
    return best


def _support_of_wall(
    walls: Walls, closer: Square, rests_on: dict[Square, Squares], support: Squares
) -> Squares:
    options = (
        support | union(rests_on.get(square, NOWHERE) for square in members(wall))
        for wall in walls.loops_through(closer)
    )
    return min(options, key=count)
