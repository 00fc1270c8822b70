"""Tells whether a grid seems to run off its picture.

Many whole grids are cropped right up to their border. So a side that merely touches the edge counts
only if the numbers, too, suggest a larger grid.
"""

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
_UNSEEN = 0.005
"""The share of a square's pattern that is too little to judge by."""
_FEW_NUMBERS = 30


class _Side(NamedTuple):
    goes_on: bool
    """The grid's pattern is seen beyond it, up to the edge of the picture."""
    may_go_on: bool
    """No margin is seen that would rule that out."""


def is_cut_off(grey: Array, corners: Array, puzzle: Puzzle) -> bool:
    if _outside(grey, corners).max() > _OVERHANG * pitch_of(corners):
        return True
    top, right, bottom, left = sides = [_top(grey, numpy.rot90(corners, k)) for k in range(4)]
    if any(side.goes_on for side in sides):
        return True
    may_lack_rows = top.may_go_on or bottom.may_go_on
    may_lack_columns = left.may_go_on or right.may_go_on
    height, width, numbers = puzzle.height, puzzle.width, _sure_numbers(puzzle)
    excess = max(numbers, default=0) - max(height, width)
    if may_lack_rows and may_lack_columns:
        # Among few numbers, the largest may be missing by chance. A part is seldom a good puzzle.
        is_suspect = len(numbers) < _FEW_NUMBERS and len(solutions_of_a_reading(puzzle)) != 1
        return height != width or excess > 0 or is_suspect
    # A square cut in one direction leaves an oblong. Some apps use one number more than the side.
    if may_lack_rows:
        return height < width or excess > 1
    return may_lack_columns and (width < height or excess > 1)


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
    """Compares the strip above the top side with the first two rows."""
    outwards = corners[0] - corners[1]
    beyond, *rows = (_strip(line, outwards) for line in corners[:3])
    is_seen = (_outside(grey, beyond) == 0).all(2)
    depths = is_seen.sum(1) > 1
    usual = numpy.mean([_pattern(sampled(grey, row)) for row in rows], 0)
    seen = _pattern(numpy.where(is_seen[..., None], sampled(grey, beyond), numpy.nan)[depths])
    shared, unseen = (seen * usual[depths]).sum(), _UNSEEN * (usual**2).sum() + 1
    whole = (usual[depths] ** 2).sum() + unseen
    # What is not seen counts against the first claim, and for the second.
    return _Side(
        goes_on=bool(shared > _ALIKE * whole and not is_seen.all()),
        may_go_on=bool(shared + unseen > _UNLIKE * whole),
    )


def _strip(line: Array, outwards: Array) -> Array:
    """Points in the row of squares outside a line of corners, as (depths, squares, along, 2)."""
    ends = (line + _DEPTHS[:, None, None] * outwards)[:, :, None]
    points: Array = ends[:, :-1] + _ALONG[:, None] * numpy.diff(ends, axis=1)
    return points


def _pattern(strip: Array) -> Array:
    """What the squares of a strip have in common at each depth: lines, gaps or a number's ink."""
    common = numpy.nanmedian(strip - numpy.median(strip, 2, keepdims=True), 1)
    pattern: Array = common - common.mean(1, keepdims=True)
    return pattern
