"""Which number each square holds."""

import numpy

from deduce.pictures.pixels import Array

EMPTY = 40
"""Stands for a square with no number, after the numbers 0 to 39."""
_UNUSUAL = 0.03
"""The factor on the chance of a number that a grid of this size would hardly have."""
_PLAIN = 0.98
_LIKENESS = 12.0
_MOST_FROM_LIKENESS = 3.0


def chances_in(answers: dict[str, Array]) -> Array:
    """The network's chance for each number on each square, as (squares, EMPTY + 1)."""
    tens, units = answers["tens"], answers["units"]
    numbers = (tens[:, :, None] * units[:, None, :10]).reshape(len(tens), EMPTY)
    chances: Array = numpy.hstack([numbers, units[:, 10:]]) + 1e-9
    return chances


def chances_of(answers: dict[str, Array], longest_side: int) -> Array:
    """Like `chances_in`, but uses the whole grid: a number is less likely if it is unusual for the
    grid's size, or if the square looks unlike others with that number.
    """
    chances = chances_in(answers)
    plain = chances.argmax(1)[chances.max(1) > _PLAIN]
    usual = numpy.bincount(plain, minlength=EMPTY + 1) > 1
    usual[1 : max(9, longest_side) + 1] = usual[EMPTY] = True
    return _by_likeness(_as_chances(chances * numpy.where(usual, 1, _UNUSUAL)), answers["looks"])


def _by_likeness(chances: Array, looks: Array) -> Array:
    """Adjusts the chances, since equal numbers look alike within one picture. A number loses chance
    if the square looks more like a clear example of another number than of that one.
    """
    looks = looks / (numpy.linalg.norm(looks, axis=1, keepdims=True) + 1e-6)
    likeness = looks @ looks.T - 2 * numpy.eye(len(looks))
    read, is_plain = chances.argmax(1), chances.max(1) > _PLAIN
    best = likeness[:, is_plain].max(1, initial=0)
    shortfall = numpy.zeros_like(chances)
    for number in numpy.unique(read[is_plain]):
        cases = likeness[:, is_plain & (read == number)].max(1)
        shortfall[:, number] = numpy.where(cases > -1 + 1e-3, best - cases, 0)
    unseen = numpy.setdiff1d(numpy.arange(EMPTY + 1), read[is_plain])
    shortfall[:, unseen] = (best[:, None] - 0.8).clip(0)
    return _as_chances(chances * numpy.exp(-(_LIKENESS * shortfall).clip(0, _MOST_FROM_LIKENESS)))


def _as_chances(weights: Array) -> Array:
    chances: Array = weights / weights.sum(1, keepdims=True)
    return chances
