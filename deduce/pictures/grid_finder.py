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
"""How far past the first clear grid to look for others with smaller squares."""
_FILLED = 0.45
"""If grids cover this share of the picture, there is hardly room for another."""


def grids_in(grey: Array) -> list[Lattice]:
    """The candidate grids, largest and clearest first. One grid is often found at two scales."""
    found: list[Lattice] = []
    further = 0
    for scale in _scales(max(grey.shape)):
        clear = [one for one in found if one.strengths.mean() > _CLEAR]
        further += bool(clear)
        if further > _FURTHER_SCALES or (further > 1 and _covered_by(clear) > _FILLED * grey.size):
            break
        # One more scale may give a better fit to a known grid. Those after it only add new ones.
        settled = clear if further > 1 else []
        found += [
            lattice
            for lattice in _lattices_at(grey, scale)
            if not any(overlap(lattice.corners, one.corners) for one in settled)
        ]
    return sorted(found, key=_merit, reverse=True)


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


def _covered_by(lattices: list[Lattice]) -> float:
    return sum(
        area_of(one.corners)
        for index, one in enumerate(lattices)
        if not any(overlap(one.corners, other.corners) for other in lattices[:index])
    )


def _scales(longest: int) -> Iterator[float]:
    side = float(_SMALLEST)
    while side <= min(_LARGEST, _MOST_ENLARGED * longest):
        yield side / longest
        side *= _GROWTH


def _merit(lattice: Lattice) -> float:
    return float((lattice.strengths - 0.3).sum()) * pitch_of(lattice.corners)
