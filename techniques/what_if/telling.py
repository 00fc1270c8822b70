"""Tells a refutation link by link, with only the links that its contradiction needs."""

from collections.abc import Callable, Iterable

from techniques.core import words
from techniques.core.board import Board
from techniques.core.breaches import breaches
from techniques.core.ordering import needed_for
from techniques.core.squares import Square, Squares, first, members, set_of
from techniques.core.technique import Argument, Breach, Chain, Deduction, Move, Technique
from techniques.routine.neighbour_circling import NEIGHBOUR_CIRCLING
from techniques.routine.twin_shading import TWIN_SHADING
from techniques.walls.connectivity import CONNECTIVITY, find_by_wall_test
from techniques.walls.last_exit import LAST_EXIT

NextMove = Callable[[Board], Move | None]


FORCED = (TWIN_SHADING, NEIGHBOUR_CIRCLING, LAST_EXIT, CONNECTIVITY)


def forced_move(board: Board) -> Move | None:
    """A move that one rule forces directly."""
    for find in (TWIN_SHADING.find, NEIGHBOUR_CIRCLING.find, LAST_EXIT.find, find_by_wall_test):
        for move in find(board, board.open):
            return move
    return None


def play_to_breach(board: Board, next_move: NextMove) -> tuple[tuple[Deduction, ...], Breach]:
    """Plays on a doomed board, a square at a time, and keeps the moves that led to the breach."""
    played = []
    while not board.broken:
        move = next_move(board)
        assert move is not None, "the board was known to be doomed"
        move = move.only(1 << first(move.squares))
        played.append(move.argued(board))
        board.mark(move.shade, move.circle)
    breach = min(breaches(board), key=lambda breach: breach.squares.bit_count())
    return _merged(needed_for(breach.squares, played)), breach


def _merged(links: Iterable[Deduction]) -> tuple[Deduction, ...]:
    """Neighbouring links with the very same argument are told as one."""
    merged: list[Deduction] = []
    for move, argument in links:
        if merged and merged[-1].argument == argument:
            earlier = merged.pop().move
            move = move._replace(
                shade=move.shade | earlier.shade, circle=move.circle | earlier.circle
            )
        merged.append(Deduction(move, argument))
    return tuple(merged)


def refutation(board: Board, move: Move, next_move: NextMove, noun: str) -> Argument:
    """Argues for a one-square move by refuting the other mark, within the move's pattern."""
    square, shaded = first(move.squares), not move.shade
    trial = board.supposing(square, shaded, set_of(move.pattern))
    links, breach = play_to_breach(trial, next_move)
    because = breach.squares
    for link in links:
        because |= link.argument.because | link.move.squares
    name = board.grid.names[square]
    supposed = f"If {name} were shaded" if shaded else f"If {name} stayed unshaded"
    forced = words.counted(len(links), noun)
    outcome = f"{forced} would lead to a broken rule" if links else "a rule would be broken"
    return Argument(
        f"{supposed}, {outcome}: {breach.words}. That cannot be",
        because & ~move.squares,
        breach.squares if breach.rule == "cut-off" else 0,
        breach.cut_off,
        Chain(square, shaded, links, breach),
    )


def ruling_out(technique: Technique, square: Square, shaded: bool, scope: Squares) -> Move:
    """The move that gives a square the other mark, by a refutation among the `scope` squares."""
    return Move(technique, (not shaded) << square, shaded << square, tuple(members(scope)))
