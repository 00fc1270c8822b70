"""The shortest argument for given squares: a line of steps, a refutation, or some of each."""

from deduce.engine.candidates import Candidates, first_move
from deduce.engine.loop import propagate
from deduce.engine.policies import cheapest_moves
from deduce.questions.hint.derivation import Derivation, burden_of
from deduce.sat.solutions import a_solution
from techniques.core.board import Board, Mark
from techniques.core.reasons import Move
from techniques.core.search_context import Lead
from techniques.core.squares import Squares, count, first, just, members, set_of
from techniques.what_if import plain
from techniques.what_if.chains import refuted_marks, smallest_chain

_TARGETS_REFUTED = 8
_ROUNDS_WITHOUT_GAIN = 6
_WHOLLY_SEARCHED, _NEARBY = 25 * 25, 100
"""With more open squares than the first, a harder argument is sought among only so many nearby."""


def shortest_argument(start: Candidates, targets: Squares, without_circling: bool) -> list[Move]:
    """Moves that end by marking one of the targets, whose marks must be forced.

    Each round plays every simple move at once, so a square is reached in as few rounds as it can
    be, and before each round the targets are tried directly.
    """
    ahead = Derivation(start.on(start.board, start.catalogue.in_search), without_circling)
    candidates, board = ahead.candidates, ahead.board
    best: list[Move] = []
    rounds_without_gain = 0

    def next_round() -> list[Move]:
        nonlocal best, rounds_without_gain
        sources = candidates.by(candidates.catalogue.simple, board.open)
        moves = [move for source in sources for move in source.moves()]
        direct = [move.only(targets) for move in moves if move.squares & targets]
        options = direct or _harder_moves(candidates, targets)
        shortest = min(map(ahead.ending_in, options), key=burden_of, default=[])
        rounds_without_gain += 1
        if shortest and (not best or burden_of(shortest) < burden_of(best)):
            best, rounds_without_gain = shortest, 1
        if direct or (best and (not moves or rounds_without_gain >= _ROUNDS_WITHOUT_GAIN)):
            return []
        return moves or cheapest_moves(candidates)

    propagate(candidates, next_round, ahead.record, until=lambda: targets & ~board.open)
    if reached := targets & ~board.open:
        return ahead.leading_to(just(first(reached)))
    return best


def argument_avoiding(
    avoided: Squares, start: Candidates, target: Squares, without_circling: bool
) -> list[Move]:
    """Like `shortest_argument`, but no move marks an avoided square. If their numbers are needed,
    they are reasoned about only in pencil, inside one what-if."""
    without = start.on(start.board.copy(~avoided))
    if not is_free(without, target):
        return shortest_argument(without, target, without_circling)
    move = first_move(start.by(start.catalogue.named, target))
    move = move if move and move.squares & target else start.smallest_what_if(target)
    return [move.only(target)] if move else []


def is_free(candidates: Candidates, square: Squares) -> bool:
    """Whether the square is shaded in one solution and unshaded in another."""
    trials = (candidates.board.supposing(Mark(first(square), shaded)) for shaded in (False, True))
    return all(a_solution(trial, candidates.budget) is not None for trial in trials)


def _harder_moves(candidates: Candidates, targets: Squares) -> list[Move]:
    few = set_of(members(targets)[:_TARGETS_REFUTED])
    if count(candidates.board.open) > _WHOLLY_SEARCHED:
        candidates = candidates.on(candidates.board.copy(_nearby(candidates.board, few)))
    moves = [move] if (move := first_move(candidates.by(candidates.catalogue.costly, few))) else []
    if candidates.catalogue.allows(plain.TECHNIQUE):
        for mark in refuted_marks(candidates, few):
            if chain := smallest_chain(candidates, mark, plain.COMFORTABLE_SIZE):
                moves.append(plain.refuting(candidates, Lead(mark, chain)))
    return moves


def _nearby(board: Board, targets: Squares) -> Squares:
    """The targets, and the open squares that are the fewest twins or neighbours away from them."""
    geometry, found, queue = board.grid.geometry, targets, members(targets)
    for square in queue:
        related = board.grid.twins[square] | geometry.sides[square] | geometry.diagonals[square]
        queue += members(related & board.open & ~found)
        found |= related & board.open
        if len(queue) >= _NEARBY:
            break
    return found
