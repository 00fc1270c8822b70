"""The player's marks: filled squares, scribbles and rings."""

from typing import NamedTuple

import numpy

from deduce.pictures import disambiguate
from deduce.pictures.digits import EMPTY
from deduce.pictures.pixels import Array
from deduce.pictures.shades import shades_in
from deduce.pictures.square_clusters import touching, under_a_cursor
from techniques.core.squares import Squares, members

_DOUBT = 0.2
_TRACE = 0.02


class Marks(NamedTuple):
    """The marks that were seen. Each field is an array of booleans, as (rows, columns)."""

    shaded: Array
    circled: Array
    hidden: Array
    """Shades whose numbers cannot be seen."""
    doubtful: Array


def marks_in(tiles: Array, numbers: Array, is_unclear: Array, chances: Array) -> Marks:
    """Reads the marks. `chances` are the network's, of no mark, a ring and a scribble on each
    square.
    """

    def where(squares: Squares) -> Array:
        return numpy.isin(numpy.arange(numbers.size), members(squares)).reshape(numbers.shape)

    (_, ring, scribble), is_empty = chances, numbers == EMPTY
    grid = disambiguate.grid_of(numbers.ravel().tolist(), numbers.shape[1])
    solutions = [] if is_empty.any() else disambiguate.solutions_of(grid) or []
    solution = where(solutions[0]) if len(solutions) == 1 else None
    filled, doubtful = shades_in(tiles, is_empty, where(grid.with_twins), solution)
    if by_hand := (scribble > 0.5).sum() > 1:
        # Among scribbles, a dark square with a plain number and no scribble is only in shadow.
        in_shadow = filled & (scribble < _TRACE) & ~is_empty & ~is_unclear
        filled, doubtful = filled & ~in_shadow, (doubtful | in_shadow) & (scribble < 1 - _DOUBT)
    shaded, unreadable = filled | (scribble > 0.5), is_empty | is_unclear
    doubtful |= ~filled & (_is_doubtful(scribble) | _is_doubtful(ring) | under_a_cursor(tiles))
    if by_hand:
        # Marks by hand are hard to tell from shadows, so a surprising one is worth a second look.
        surprising = touching(shaded) if solution is None else shaded ^ solution
        doubtful |= surprising & (scribble < 1 - _TRACE) & (shaded | (scribble > _TRACE))
    # Of two filled squares side by side, one may be only a heavy number.
    doubtful |= touching(shaded) & filled & ~is_empty
    # If most shades hide their numbers, a faint number on one is only the shade's texture.
    are_solid = (filled & unreadable).sum() > 0.7 * shaded.sum()
    hidden = filled & unreadable & are_solid
    return Marks(shaded, (ring > 0.5) & ~shaded, hidden, doubtful)


def _is_doubtful(chances: Array) -> Array:
    doubtful: Array = (chances > _DOUBT) & (chances < 1 - _DOUBT)
    return doubtful
