"""The easiest news for a player whose marks are right."""

from collections.abc import Callable, Iterator

from deduce.engine.loose import finishing_moves
from deduce.engine.reasoner import Reasoner, chain_size
from deduce.engine.repertoire import Repertoire
from deduce.questions.hint.derivation import Derivation, reading_length
from techniques.core.board import Board
from techniques.core.squares import Square, Squares, members
from techniques.core.technique import Deduction, Move
from techniques.named import FOLLOW_UPS, WALL_FAMILIES
from techniques.routine.neighbour_circling import NEIGHBOUR_CIRCLING
from techniques.what_if.chain import COMFORTABLE_SIZE, WHAT_IF

_SHADES_COMPARED = 8


def next_step(board: Board, repertoire: Repertoire, near: Square | None) -> list[Deduction]:
    """Empty if the repertoire has nothing to offer."""
    moves = available_moves(board, repertoire)
    move = next(moves, None)
    if move and near is not None:
        easiest, ties = _ease(move), [move]
        for other in moves:
            if _ease(other) != easiest:
                break
            ties.append(other)
        distance = _distance_from(board, near)
        move = min(ties, key=lambda tie: distance(tie.squares))
    return [move.argued(board)] if move else []


def next_shade(board: Board, repertoire: Repertoire, near: Square | None) -> list[Deduction]:
    """The steps up to one new shade, for a player who never circles."""
    ahead = Derivation(board, repertoire, shading_only=True)
    while not (shades := ahead.board.shaded & ~board.shaded):
        if not ahead.play(ahead.reasoner.wave() or _beyond_deduction(ahead.reasoner)):
            return []
    distance = _distance_from(board, near)
    nearest = sorted((1 << square for square in members(shades)), key=distance)
    options = [ahead.leading_to(shade) for shade in nearest[:_SHADES_COMPARED]]
    return min(
        options, key=lambda told: (len(told), distance(told[-1].move.shade), reading_length(told))
    )


def every_move(
    board: Board, repertoire: Repertoire, near: Square | None, shading_only: bool
) -> list[Deduction]:
    ahead = Derivation(board, repertoire, shading_only)
    if shading_only:
        ahead.play(NEIGHBOUR_CIRCLING.find(ahead.board, board.open))
    moves = list(available_moves(ahead.board, repertoire))
    eases = list(dict.fromkeys(map(_ease, moves)))
    distance = _distance_from(board, near)
    moves.sort(key=lambda move: (eases.index(_ease(move)), distance(move.squares)))
    return [ahead.ending_in(move)[-1] for move in moves]


def available_moves(board: Board, repertoire: Repertoire) -> Iterator[Move]:
    """Easiest first, less those that only repeat easier ones. What-ifs could settle nearly any
    square, so they are offered only where no named technique applies."""
    covered = 0
    for technique, find in repertoire.named.items():
        contested = board.contested() if technique in WALL_FAMILIES else board.open
        for targets in (contested, board.open & ~contested):
            for move in find(board, targets & ~covered) if targets else ():
                if move.squares & ~covered:
                    covered |= move.squares
                    yield move
    if covered:
        return
    reasoner = Reasoner(board, repertoire)
    searched = reasoner.next_move()
    yield from [searched] if searched else _beyond_deduction(reasoner)
    if searched and searched.technique is WHAT_IF:
        for move in WHAT_IF.find(board, board.contested() & ~searched.squares):
            if chain_size(move) > COMFORTABLE_SIZE:
                return
            yield move


def _beyond_deduction(reasoner: Reasoner) -> list[Move]:
    """A convention or a choice, if nothing at all is forced."""
    if not reasoner.board.open or reasoner.forced():
        return []
    move = next(finishing_moves(reasoner.board, reasoner.repertoire), None)
    return [move] if move else []


def _ease(move: Move) -> object:
    """Equal for moves that are equally easy."""
    if move.technique in FOLLOW_UPS:
        return FOLLOW_UPS
    return move.technique, move.technique.is_search and chain_size(move)


def _distance_from(board: Board, near: Square | None) -> Callable[[Squares], int]:
    if near is None:
        return lambda squares: 0
    places_of, (row, column) = board.grid.geometry.places_of, board.grid.geometry.places[near]
    return lambda squares: min(abs(r - row) + abs(c - column) for r, c in places_of(squares))
