"""Finds the grid, by running the finder network on the picture at one scale after another."""

from collections.abc import Iterator

from deduce.pictures.lattice import Lattice, lattices_in
from deduce.pictures.networks import middles_in
from deduce.pictures.pixels import Array, evened, resized
from deduce.pictures.tiles import pitch_of

_SMALLEST, _LARGEST = 64, 1500
_GROWTH = 1.4
_MOST_ENLARGED = 1.7
_CLEAR = 0.6
_FAINT = 0.42


def grids_in(grey: Array) -> list[Lattice]:
    """The candidate grids, largest and clearest first. One grid is often found at two scales."""
    found: list[Lattice] = []
    for scale in _scales(max(grey.shape)):
        had_one = any(one.strengths.mean() > _CLEAR for one in found)
        small = resized(grey, scale)
        for lattice in lattices_in(middles_in(evened(small))):
            if lattice.strengths.mean() > _FAINT:
                corners = lattice.corners * grey.shape[::-1] / small.shape[::-1]
                found.append(lattice._replace(corners=corners))
        if had_one:
            break
    return sorted(found, key=_merit, reverse=True)


def _scales(longest: int) -> Iterator[float]:
    side = float(_SMALLEST)
    while side <= min(_LARGEST, _MOST_ENLARGED * longest):
        yield side / longest
        side *= _GROWTH


def _merit(lattice: Lattice) -> float:
    return float((lattice.strengths - 0.3).sum()) * pitch_of(lattice.corners)
