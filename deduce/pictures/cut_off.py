"""Tells whether a grid seems to run off its picture.

Many whole grids are cropped right up to their border. So a side that merely touches the edge counts
only if the numbers, too, suggest a larger grid.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy

from deduce.models.puzzle import Puzzle
from deduce.pictures.disambiguate import solutions_of_a_reading
from deduce.pictures.pixels import Array, sampled
from deduce.pictures.tiles import pitch_of

_OVERHANG = 0.3
"""How far a corner of a whole grid may be outside the picture, in squares."""
_DEPTHS = numpy.arange(0.08, 1, 0.04)
"""Where to look beyond a side, in squares. The first is clear of the border."""
_ALONG = numpy.linspace(0, 1, 32, endpoint=False)
_ALIKE, _UNLIKE = 0.6, 0.35
_FAINT, _NOISE = 0.05, 30
"""What a pattern must outweigh for half a vote: a share of the usual strength, and grain."""
_ABSTAINING = 0.25
_FEW_NUMBERS = 30


class _Side(NamedTuple):
    is_near: bool
    """The picture has no room for a further row of squares beyond it."""
    goes_on: bool
    """The grid's pattern is seen beyond it."""
    may_go_on: bool
    """No margin is seen that would rule that out."""


def is_cut_off(grey: Array, corners: Array, puzzle: Puzzle) -> bool:
    if _outside(grey, corners).max() > _OVERHANG * pitch_of(corners):
        return True
    top, right, bottom, left = sides = [_top(grey, numpy.rot90(corners, k)) for k in range(4)]
    if not any(side.is_near for side in sides):
        return False
    if any(side.is_near and side.goes_on for side in sides):
        return True
    return _seems_a_part(
        puzzle, top.may_go_on or bottom.may_go_on, left.may_go_on or right.may_go_on
    )


def _seems_a_part(puzzle: Puzzle, may_lack_rows: bool, may_lack_columns: bool) -> bool:
    """Most puzzles are square, have no number above their side, and have one solution."""
    height, width, numbers = puzzle.height, puzzle.width, _sure_numbers(puzzle)
    excess = max(numbers, default=0) - max(height, width)
    # Some apps use one number more than the side, so that alone is no sign of a cut on one side.
    is_odd = height != width or excess > 1
    if may_lack_rows and may_lack_columns:
        # Among few numbers, the largest may be missing by chance.
        return is_odd or excess > 0 or (len(numbers) < _FEW_NUMBERS and not _is_sound(puzzle))
    return is_odd and (may_lack_rows or may_lack_columns or not _is_sound(puzzle))


def _is_sound(puzzle: Puzzle) -> bool:
    return len(solutions_of_a_reading(puzzle)) == 1


def _sure_numbers(puzzle: Puzzle) -> list[int]:
    return [
        number
        for row, line in enumerate(puzzle.grid, 1)
        for column, number in enumerate(line, 1)
        if number is not None and (row, column) not in (puzzle.unsure or ())
    ]


def _outside(grey: Array, points: Array) -> Array:
    """How far each point is outside the picture, in pixels."""
    distances: Array = numpy.abs(points - points.clip(0, grey.shape[::-1])).max(-1)
    return distances


def _top(grey: Array, corners: Array) -> _Side:
    """Compares the strip above the top side with the rows of the grid."""
    beyond = _strip(corners[0], corners[0] - corners[1])
    rows = [_strip(lower, upper - lower) for upper, lower in pairwise(corners)]
    is_seen = (_outside(grey, beyond) == 0).all(2)
    depths = is_seen.sum(1) > 1
    usual = numpy.mean([_pattern(sampled(grey, row)) for row in rows], 0)
    seen = _pattern(numpy.where(is_seen[..., None], sampled(grey, beyond), numpy.nan)[depths])
    # Each depth has at most one vote, so that a heavy number does not drown out faint lines.
    strengths = (usual**2).sum(1)
    weights = 1 / (strengths[depths] + _FAINT * strengths.mean() + _NOISE)
    alike, votes = (
        (seen * usual[depths]).sum(1) @ weights,
        strengths[depths] @ weights + _ABSTAINING,
    )
    # With little to see, it neither goes on nor is ruled out.
    return _Side(
        is_near=not is_seen.all(),
        goes_on=bool(alike > _ALIKE * votes),
        may_go_on=bool(alike + _ABSTAINING > _UNLIKE * votes),
    )


def _strip(line: Array, outwards: Array) -> Array:
    """Points in the row of squares outside a line of corners, as (depths, squares, along, 2)."""
    ends = (line + _DEPTHS[:, None, None] * outwards)[:, :, None]
    points: Array = ends[:, :-1] + _ALONG[:, None] * numpy.diff(ends, axis=1)
    return points


def _pattern(strip: Array) -> Array:
    """What the squares of a strip have in common at each depth: lines, gaps or a number's ink."""
    median = numpy.nanmedian if numpy.isnan(strip).any() else numpy.median  # Much quicker.
    common = median(strip - numpy.median(strip, 2, keepdims=True), 1)
    pattern: Array = common - common.mean(1, keepdims=True)
    return pattern
