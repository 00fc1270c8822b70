"""Finds the grid, by running the finder network on the picture at one scale after another."""

from collections.abc import Iterator

import numpy

from deduce.pictures.lattice import Lattice, lattices_in
from deduce.pictures.networks import middles_in
from deduce.pictures.pixels import Array, evened, resized
from deduce.pictures.tiles import pitch_of

_SMALLEST, _LARGEST = 64, 1500
_GROWTH = 1.4
_MOST_ENLARGED = 1.7
_CLEAR = 0.6
_FAINT = 0.42
_FURTHER_SCALES = 3
"""How far past the last new grid to look for others with smaller squares."""
_SLOW = 900
"""Once there is a grid, a larger picture than this is not worth searching for more."""
_FILLED = 0.45
"""If one grid covers this share of the picture, there is hardly room for another."""


def grids_in(grey: Array) -> list[Lattice]:
    """The candidate grids, largest and clearest first. One grid is often found at two scales."""
    found: list[Lattice] = []
    settled: list[Lattice] = []
    idle = 0
    for scale in _scales(max(grey.shape)):
        clear = list(filter(_is_clear, found))
        fresh = [one for one in _lattices_at(grey, scale) if not _is_among(one, settled)]
        found += fresh
        # A clear grid gets one more scale, which may fit it better.
        settled = clear
        has_news = any(_is_clear(one) and not _is_among(one, settled) for one in fresh)
        idle = 0 if has_news or not settled else idle + 1
        is_filled = any(area_of(one.corners) > _FILLED * grey.size for one in settled)
        is_slow = bool(settled) and scale * max(grey.shape) > _SLOW
        if is_filled or is_slow or idle == _FURTHER_SCALES:
            break
    return sorted(found, key=_merit, reverse=True)


def _is_clear(lattice: Lattice) -> bool:
    return bool(lattice.strengths.mean() > _CLEAR)


def _is_among(lattice: Lattice, others: list[Lattice]) -> bool:
    return any(overlap(lattice.corners, other.corners) for other in others)


def overlap(corners: Array, others: Array) -> bool:
    """Whether two candidates share squares, so that at most one of them is a grid."""
    inner, other_inner = (some[1:-1, 1:-1].reshape(-1, 2) for some in (corners, others))
    nearest = numpy.linalg.norm(inner[:, None] - other_inner, axis=-1).min()
    return bool(nearest < max(pitch_of(corners), pitch_of(others)))


def area_of(corners: Array) -> float:
    rows, columns, _ = corners[1:, 1:].shape
    return float(rows * columns * pitch_of(corners) ** 2)


def _lattices_at(grey: Array, scale: float) -> Iterator[Lattice]:
    small = resized(grey, scale)
    for lattice in lattices_in(middles_in(evened(small))):
        if lattice.strengths.mean() > _FAINT:
            yield lattice._replace(corners=lattice.corners * grey.shape[::-1] / small.shape[::-1])


def _scales(longest: int) -> Iterator[float]:
    side = float(_SMALLEST)
    while side <= min(_LARGEST, _MOST_ENLARGED * longest):
        yield side / longest
        side *= _GROWTH


def _merit(lattice: Lattice) -> float:
    return float((lattice.strengths - 0.3).sum()) * pitch_of(lattice.corners)
