"""Joins the likely middles of squares into a grid."""

from collections import deque
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy
from numpy.lib.stride_tricks import sliding_window_view

from deduce.pictures.perspective import homography, projected
from deduce.pictures.pixels import Array

SHORTEST_SIDE = 4
_FAINTEST_PEAK = 0.15
_WORTH_A_SQUARE = 0.3
"""A row whose middles are fainter than this, on average, is not part of the grid."""
_SEEDS = 12
_STRAY = 0.3
"""How far a middle may be from where it is expected, in squares."""
_BEND = 1.6
"""The distance, in squares, over which the correction for a bent page is smoothed."""

Index = tuple[int, int]
"""A column and a row, counted from wherever the search began."""


class Lattice(NamedTuple):
    corners: Array
    """Where the squares meet: (rows + 1, columns + 1, 2)."""
    strengths: Array
    """How clearly each square was seen, from 0 to 1."""


def lattices_in(chances: Array) -> Iterator[Lattice]:
    """Yields the grids in the finder network's output, in the pixels of its input picture."""
    points, strengths = _peaks(chances)
    unused = set(range(len(points)))
    for _ in range(_SEEDS):
        if len(unused) < SHORTEST_SIDE**2 - 4:
            return
        seed = max(unused, key=lambda one: (strengths[one], one))
        found = _grown(seed, points)
        unused -= {seed, *found.values()}
        if lattice := _best_rectangle(found, points, strengths):
            yield lattice


def _peaks(chances: Array) -> tuple[Array, Array]:
    windows = sliding_window_view(numpy.pad(chances, 2), (5, 5))
    rows, columns = numpy.nonzero(chances > _FAINTEST_PEAK)
    around = windows[rows, columns]
    is_peak = around[:, 2, 2] >= around.max((1, 2), initial=0)
    rows, columns, weights = rows[is_peak], columns[is_peak], around[is_peak] ** 2
    steps, total = numpy.arange(-2, 3), weights.sum((1, 2))
    x, y = columns + weights.sum(1) @ steps / total, rows + weights.sum(2) @ steps / total
    return 2 * numpy.stack([x, y], 1) + 1, chances[rows, columns]


def _axes_at(seed: int, points: Array) -> Array | None:
    """The steps to the next square across and down, from the nearest middles each way."""
    offsets = points - points[seed]
    lengths = numpy.hypot(*offsets.T)
    nearest, *others = (offsets[i] for i in numpy.argsort(lengths, kind="stable")[1:7])
    if not 7 < numpy.hypot(*nearest) < 26:
        return None
    for other in others:
        if abs(nearest @ other) < 0.35 * numpy.hypot(*nearest) * numpy.hypot(*other):
            across, down = sorted((nearest, other), key=lambda v: abs(v[1]) / numpy.hypot(*v))
            axes = numpy.array([across * numpy.sign(across[0]), down * numpy.sign(down[1])])
            return axes if numpy.hypot(*other) < 1.7 * numpy.hypot(*nearest) else None
    return None


def _grown(seed: int, points: Array) -> dict[Index, int]:
    """Grows a grid outwards from the seed, looking for each next middle where its neighbours
    predict it. Returns which of the `points` was found at each column and row.
    """
    found = {(0, 0): seed}
    if (axes := _axes_at(seed, points)) is None:
        return found
    taken, queue = {seed}, deque([(0, 0)])
    while queue:
        column, row = queue.popleft()
        for index in ((column + 1, row), (column, row + 1), (column - 1, row), (column, row - 1)):
            if index in found:
                continue
            expected, local = _expected(index, found, points, axes)
            strays = numpy.abs((points - expected) @ numpy.linalg.pinv(local)).max(1)
            if strays[nearest := int(strays.argmin())] < _STRAY and nearest not in taken:
                found[index] = nearest
                taken.add(nearest)
                queue.append(index)
    return found


def _expected(
    index: Index, found: dict[Index, int], points: Array, axes: Array
) -> tuple[Array, Array]:
    """Predicts the middle at `index`, and the steps across and down there, by a linear fit to the
    middles found nearby. The seed's `axes` have a small weight, so that one neighbour is enough.
    """
    steps = [
        s for s in product(range(-3, 4), repeat=2) if (index[0] + s[0], index[1] + s[1]) in found
    ]
    known = points[[found[index[0] + across, index[1] + down] for across, down in steps]]
    terms = numpy.array([(1, *step) for step in steps] + [(0, 0.3, 0), (0, 0, 0.3)])
    fitted = numpy.linalg.solve(terms.T @ terms, terms.T @ numpy.vstack([known, 0.3 * axes]))
    return fitted[0], fitted[1:]


def _best_rectangle(found: dict[Index, int], points: Array, strengths: Array) -> Lattice | None:
    if len(found) < SHORTEST_SIDE**2 - 4:
        return None
    indices, members = numpy.array(list(found)), list(found.values())
    indices += 1 - indices.min(0)
    seen = numpy.zeros(indices.max(0)[::-1] + 2)
    seen[indices[:, 1], indices[:, 0]] = strengths[members]
    top, bottom, left, right = _largest_sum(seen - _WORTH_A_SQUARE)
    if min(bottom - top, right - left) < SHORTEST_SIDE:
        return None
    indices -= (left, top)
    inside = ((indices >= 0) & (indices < (right - left, bottom - top))).all(1)
    corners = _corners(indices[inside] + 0.5, points[members][inside], bottom - top, right - left)
    return Lattice(corners, seen[top:bottom, left:right])


def _largest_sum(gains: Array) -> tuple[int, int, int, int]:
    """The rectangle with the largest sum, as top, bottom, left and right."""
    totals = numpy.pad(gains, ((1, 0), (1, 0))).cumsum(0).cumsum(1)
    best, bounds = 0.0, (0, 0, 0, 0)
    for top in range(len(totals)):
        for bottom in range(top + 1, len(totals)):
            band = totals[bottom] - totals[top]
            rises = band - numpy.minimum.accumulate(band)
            if rises[right := int(rises.argmax())] > best:
                best, bounds = rises[right], (top, bottom, int(band[:right].argmin()), right)
    return bounds


def _corners(indices: Array, middles: Array, rows: int, columns: int) -> Array:
    """The corners of all the squares: fits a flat page seen at an angle to the middles, and then
    bends it to follow them.
    """
    flat = homography(indices, middles)
    errors = middles - projected(flat, indices)
    wanted = numpy.stack(numpy.meshgrid(range(columns + 1), range(rows + 1)), -1).astype(float)
    nearness = numpy.exp(-((wanted[:, :, None] - indices) ** 2).sum(-1) / _BEND**2)
    bent: Array = projected(flat, wanted) + nearness @ errors / (nearness.sum(-1)[..., None] + 0.2)
    return bent


def between(outline: Array, rows: int, columns: int) -> Array:
    """The corners of all the squares of a flat grid, given its four outer corners clockwise from
    the top left.
    """
    frame = numpy.array([(0, 0), (columns, 0), (columns, rows), (0, rows)], float)
    wanted = numpy.stack(numpy.meshgrid(range(columns + 1), range(rows + 1)), -1).astype(float)
    return projected(homography(frame, outline), wanted)


def outline_of(corners: Array) -> list[list[float]]:
    """A grid's four outer corners, clockwise from the top left."""
    outline: list[list[float]] = corners[[0, 0, -1, -1], [0, -1, -1, 0]].round(1).tolist()
    return outline


def is_convex(outline: Array) -> bool:
    """Whether four points go clockwise round a convex area."""
    sides = numpy.roll(outline, -1, 0) - outline
    following = numpy.roll(sides, -1, 0)
    return bool((sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0] > 1).all())
