"""Runs the two small convolutional networks. training/train.py makes their weights."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

import numpy
from numpy.lib.stride_tricks import sliding_window_view

from deduce.pictures.pixels import Array

_VALUES_AT_ONCE = 8_000_000


class Layer(NamedTuple):
    """A 3 by 3 convolution, followed by a rectifier."""

    channels: int
    stride: int = 1
    dilation: int = 1


FINDER = (
    Layer(12, stride=2),
    Layer(20),
    Layer(32, stride=2),
    Layer(32),
    Layer(32, dilation=2),
    Layer(32, dilation=3),
    Layer(32),
)
"""The finder network, which says how likely each point is to be the middle of a square. Its last
layer gives four outputs for each block of 4 by 4 pixels, one for each quarter.
"""

READER = (
    Layer(16),
    Layer(32, stride=2),
    Layer(32),
    Layer(56, stride=2),
    Layer(56),
    Layer(64, stride=2),
)
HEADS = {"tens": 4, "units": 11, "mark": 3, "turns": 4}
"""The reader network's outputs, with the number of classes in each. The units are 10 for an empty
square. The mark is none, a ring, or a scribble or cross. The turns are the quarter turns,
anticlockwise, that the tile has had.
"""


@cache
def _weights(name: str) -> dict[str, Array]:
    stored = numpy.load(BytesIO((files(__package__) / f"{name}.npz").read_bytes()))
    return {key: stored[key].astype(numpy.float32) for key in stored.files}


def _convolved(images: Array, layers: tuple[Layer, ...], weights: dict[str, Array]) -> Array:
    """Applies the layers, from (images, height, width) to (images, height, width, channels)."""
    images = images[..., None].astype(numpy.float32)
    for index, (channels, stride, gap) in enumerate(layers):
        padded = numpy.pad(images, ((0, 0), (gap, gap), (gap, gap), (0, 0)))
        windows = sliding_window_view(padded, (2 * gap + 1, 2 * gap + 1), (1, 2))
        windows = windows[:, ::stride, ::stride, :, ::gap, ::gap].transpose(0, 1, 2, 4, 5, 3)
        kernel = weights[f"kernel{index}"].reshape(-1, channels)
        # The windows overlap, so a copy of them all at once would be nine times the size.
        bands = numpy.array_split(windows, 1 + windows.size // _VALUES_AT_ONCE, axis=1)
        sums = [
            (band.reshape(-1, len(kernel)) @ kernel).reshape(*band.shape[:3], channels)
            for band in bands
        ]
        images = numpy.maximum(numpy.concatenate(sums, 1) + weights[f"bias{index}"], 0)
    return images


def middles_in(even: Array) -> Array:
    """The chance that each point is the middle of a square, at half the size of the picture. The
    picture must have been through `evened`.
    """
    weights = _weights("finder")
    blocks = _convolved(even[None], FINDER, weights)[0] @ weights["last"] + weights["last_bias"]
    height, width, _ = blocks.shape
    odds = blocks.reshape(height, width, 2, 2).transpose(0, 2, 1, 3).reshape(2 * height, 2 * width)
    chances: Array = 1 / (1 + numpy.exp(-odds.clip(-30, 30)))
    return chances


def read_tiles(tiles: Array) -> dict[str, Array]:
    """For each head, the chance of each answer for each standardised tile. The extra key `looks`
    holds the last hidden layer, which is similar for tiles that look alike.
    """
    weights = _weights("reader")
    batches = numpy.array_split(tiles, -(-len(tiles) // 64))
    seen = numpy.vstack([_convolved(b, READER, weights).reshape(len(b), -1) for b in batches])
    looks = numpy.maximum(seen @ weights["hidden"] + weights["hidden_bias"], 0)
    odds = looks @ weights["last"] + weights["last_bias"]
    answers = {"looks": looks}
    for head, part in zip(
        HEADS, numpy.split(odds, numpy.cumsum(list(HEADS.values()))[:-1], 1), strict=True
    ):
        raised = numpy.exp(part - part.max(1, keepdims=True))
        answers[head] = raised / raised.sum(1, keepdims=True)
    return answers
