"""Arrays of pixels. A point is (x, y), and the top left pixel reaches from (0, 0) to (1, 1)."""

from typing import Any, TypeAlias

import numpy
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

_NEIGHBOURHOOD = 10
_FAINTEST = 2.5
"""In grey levels. Less contrast than this is noise, and is not amplified."""


def grey_of(colours: Array) -> Array:
    grey: Array = colours @ numpy.array([0.299, 0.587, 0.114], numpy.float32)
    return grey


def resized(image: Array, scale: float) -> Array:
    """The image scaled, with each new pixel the mean of the area that it covers."""
    for axis in (0, 1):
        old = image.shape[axis]
        new = max(1, round(old * scale))
        edges = numpy.linspace(0, old, new + 1)
        whole = numpy.minimum(edges.astype(int), old - 1)
        lines = numpy.moveaxis(image, axis, 0).astype(numpy.float32)
        rest = (1 - (edges - whole)).astype(numpy.float32).reshape(-1, *[1] * (image.ndim - 1))
        totals = lines.cumsum(0)[whole] - rest * lines[whole]
        image = numpy.moveaxis(numpy.diff(totals, axis=0) * numpy.float32(new / old), 0, axis)
    return image


def _local_mean(image: Array) -> Array:
    span = 2 * _NEIGHBOURHOOD + 1
    for _ in range(2):
        padded = numpy.pad(image, ((_NEIGHBOURHOOD + 1, _NEIGHBOURHOOD), (0, 0)), "edge")
        totals = padded.cumsum(0)
        image = ((totals[span:] - totals[:-span]) / span).T
    return image


def evened(grey: Array) -> Array:
    """The image with its brightness and contrast made the same everywhere."""
    detail = grey - _local_mean(grey)
    even: Array = detail / (_local_mean(numpy.abs(detail)) + _FAINTEST)
    return even.clip(-4, 4)


def sampled(image: Array, points: Array) -> Array:
    """The image at each point, interpolated. A point outside it takes the nearest edge."""
    height, width = image.shape[:2]
    x, y = (points[..., 0] - 0.5).clip(0, width - 1), (points[..., 1] - 0.5).clip(0, height - 1)
    left, top = x.astype(int), y.astype(int)
    right, bottom = numpy.minimum(left + 1, width - 1), numpy.minimum(top + 1, height - 1)
    shape = (*x.shape, *[1] * (image.ndim - 2))
    across = (x - left).astype(numpy.float32).reshape(shape)
    down = (y - top).astype(numpy.float32).reshape(shape)
    upper = image[top, left] * (1 - across) + image[top, right] * across
    lower = image[bottom, left] * (1 - across) + image[bottom, right] * across
    between: Array = upper * (1 - down) + lower * down
    return between
