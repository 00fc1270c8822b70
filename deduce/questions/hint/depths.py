"""The shallower depths of a hint, made from the same moves as its answer."""

from collections.abc import Sequence

from techniques.core.catalogue import Catalogue
from techniques.core.geometry import Geometry
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, first, union
from techniques.routine.twin_shading import TwinShading
from techniques.what_if.refutation import WhatIf

_BLOCK, _SMALL_BLOCK, _SMALL_SIDE = 4, 3, 5


def key_move(moves: Sequence[Move], catalogue: Catalogue) -> Move:
    """The one that the player is least likely to see alone; of routine ones, the last."""
    ideas = [move for move in moves if not catalogue.technique_of(move).is_routine]
    return max(ideas, key=lambda m: catalogue.rank[catalogue.technique_of(m)], default=moves[-1])


def visible_now(moves: Sequence[Move]) -> list[Move]:
    """Those that rest on no mark by an earlier one, and so can be seen on the board as it is."""
    visible, marked = [], NOWHERE
    for move in moves:
        if not move.because & marked:
            visible.append(move)
        marked |= move.squares
    return visible


def evidence_of(move: Move) -> Squares:
    """A what-if's own square is hidden among the rest, since it is where one has to start."""
    return move.because | move.squares if isinstance(move, WhatIf) else move.because


def area_of(geometry: Geometry, move: Move, at_conclusion: bool) -> Squares:
    """Where to look for a move: always at some of its evidence, unless `at_conclusion`."""
    evidence = move.source if isinstance(move, TwinShading) else move.because
    area = area_around(geometry, evidence | move.squares, move.squares)
    if at_conclusion or area & evidence or not evidence:
        return area
    return area_around(geometry, evidence | move.squares, evidence)


def area_around(geometry: Geometry, squares: Squares, focus: Squares) -> Squares:
    """The line that holds all the squares, or else a block that holds the focus."""
    square = first(focus)
    for line in (geometry.row_of(square), geometry.column_of(square)):
        if not squares & ~line:
            return line
    row, column = geometry.places[square]
    rows = union(geometry.rows[r - 1] for r in _span(row, geometry.height))
    return rows & union(geometry.columns[c - 1] for c in _span(column, geometry.width))


def _span(index: int, length: int) -> range:
    """Blocks start on a fixed lattice: one that was centred would point at the square."""
    size = min(_BLOCK if length > _SMALL_SIDE else _SMALL_BLOCK, length)
    start = max(1, min(index - 1 - index % 2, length - size + 1))
    return range(start, start + size)
