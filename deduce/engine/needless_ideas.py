"""Drops an idea from a short route when a later one gives all the same shades anyway."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.engine.routine import TOP_LEFT, thread_from
from techniques.core.board import Board
from techniques.core.catalogue import Catalogue
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares
from techniques.core.technique import LEVELS


class _Idea(NamedTuple):
    move: Move
    level: int
    shaded_before: Squares
    shades: Squares
    """The shades that the idea gave, by itself and by routine moves."""


def pruned(start: Board, rounds: Sequence[Sequence[Move]], catalogue: Catalogue) -> list[Move]:
    """The route's moves without its needless ideas. Each round is one idea or one thread. An idea
    is never dropped in favour of a harder one, since a reader would have seen it first."""
    as_they_are = [move for moves in rounds for move in moves]
    if all(catalogue.technique_of(moves[0]).level == LEVELS[0] for moves in rounds):
        return as_they_are
    ideas = _ideas(start, rounds, catalogue)
    kept = list(ideas)
    for idea in _perhaps_needless(start, ideas):
        if _finishes(start, others := [other for other in kept if other is not idea]):
            kept = others
    if len(kept) == len(ideas):
        return as_they_are
    board = start.copy()
    moves = _followed_up(board, TOP_LEFT)
    for idea in kept:
        board.mark(idea.move.shade, idea.move.circle)
        moves += [idea.move, *_followed_up(board, idea.move.squares)]
    return moves


def _ideas(start: Board, rounds: Sequence[Sequence[Move]], catalogue: Catalogue) -> list[_Idea]:
    ideas: list[_Idea] = []
    shaded = start.shaded
    for moves in rounds:
        technique, shades = catalogue.technique_of(moves[0]), NOWHERE
        for move in moves:
            shades |= move.shade
        if not technique.is_routine:
            ideas.append(_Idea(moves[0], LEVELS.index(technique.level), shaded, shades))
        elif ideas:
            move, level, shaded_before, its_own = ideas[-1]
            ideas[-1] = _Idea(move, level, shaded_before, its_own | shades)
        shaded |= shades
    return ideas


def _perhaps_needless(start: Board, ideas: list[_Idea]) -> list[_Idea]:
    """The ideas whose marks a routine move could make from the shade of a later idea."""
    beside, twins_of = start.grid.geometry.beside, start.grid.twins_of
    later_up_to = [NOWHERE] * len(LEVELS)
    found = []
    for idea in reversed(ideas):
        move = idea.move
        if idea.level and beside(move.circle | twins_of(move.shade)) & later_up_to[idea.level]:
            found.append(idea)
        for level in range(idea.level, len(LEVELS)):
            later_up_to[level] |= idea.shades
    return found


def _finishes(start: Board, ideas: list[_Idea]) -> bool:
    """Whether these ideas still solve the board, each with the shades that it cites."""
    board = start.copy()
    board.make_routine_moves()
    for idea in ideas:
        if (missing := idea.shaded_before & ~board.shaded) and missing & idea.move.because:
            return False
        board.mark(idea.move.shade & board.open, idea.move.circle & board.open)
        board.make_routine_moves()
    return board.is_solved()


def _followed_up(board: Board, eye: Squares) -> list[Move]:
    moves = thread_from(board, eye)
    for move in moves:
        board.mark(move.shade, move.circle)
    return moves
