"""Cuts a picture into one straightened tile for each square."""

import numpy

from deduce.pictures.pixels import Array, resized, sampled

SIDE = 40
REACH = 1.1
"""The side of a tile, in squares: it shows a little more than its own square."""
_FAINTEST = 4.0


def pitch_of(corners: Array) -> float:
    """The side of a square, in pixels."""
    sides = [numpy.linalg.norm(numpy.diff(corners, axis=axis), axis=-1).mean() for axis in (0, 1)]
    return float(numpy.mean(sides))


def tiles_of(image: Array, corners: Array, reach: float = REACH) -> Array:
    """One tile for each square, as (rows, columns, SIDE, SIDE), plus colours if the image has them.
    `corners` are the points where the squares meet, as (rows + 1, columns + 1, 2).
    """
    if (scale := 1.2 * SIDE / pitch_of(corners)) < 0.9:
        smaller = resized(image, scale)
        image, corners = smaller, corners * smaller.shape[1::-1] / image.shape[1::-1]
    steps = 0.5 + reach * ((numpy.arange(SIDE) + 0.5) / SIDE - 0.5)
    across, down = steps[None, :, None], steps[:, None, None]
    at = corners[:, :, None, None]
    upper = at[:-1, :-1] * (1 - across) + at[:-1, 1:] * across
    lower = at[1:, :-1] * (1 - across) + at[1:, 1:] * across
    return sampled(image, upper * (1 - down) + lower * down)


def standardised(tiles: Array) -> Array:
    """Grey tiles, each with the same brightness and contrast."""
    spread = tiles.std((-2, -1), keepdims=True) + _FAINTEST
    even: Array = (tiles - tiles.mean((-2, -1), keepdims=True)) / spread
    return even
