"""Which squares are shaded. Apps disagree on how a shade looks, so the rules have a say: shades do
not touch, each has a twin, and most of a player's shades are right."""

import numpy

from deduce.pictures.appearance import Group, groups_in, touching
from deduce.pictures.pixels import Array

_SURE, _POSSIBLE = 2.5, -1.5
_SPARSE = 0.45
"""With this share of empty squares, a missing number says nothing."""


def shades_in(
    tiles: Array, is_empty: Array, has_twin: Array, solution: Array | None
) -> tuple[Array, Array]:
    """The squares that are filled in, and those for which that is in doubt, as (rows, columns)."""
    judged = [
        (_odds(g, is_empty, has_twin, solution), g.members) for g in groups_in(tiles, is_empty)
    ]
    judged.sort(key=lambda pair: -pair[0])
    shaded, doubtful = numpy.zeros_like(is_empty), numpy.zeros_like(is_empty)
    for odds, members in judged:
        # One app has one way to shade, so a second needs more to speak for it.
        odds -= (
            2.5 * shaded.any()
            + 3 * bool(touching(shaded | members)[members].mean() > 0.5) * shaded.any()
        )
        shaded |= members & (odds > 0)
        doubtful |= members & (_POSSIBLE < odds < _SURE)
    return shaded, doubtful


def _odds(group: Group, is_empty: Array, has_twin: Array, solution: Array | None) -> float:
    members, odds = group
    numbered, size = members & ~is_empty, int(members.sum())
    # A player may have put two shades side by side, but hardly more.
    odds -= min(9, 0.7 * touching(members).sum()) * (touching(members).sum() > 0.3 * size)
    if is_empty.mean() > _SPARSE:
        return float(odds - 2)
    if numbered.sum() <= 0.2 * size:
        return float(odds + 5)
    if not is_empty.any():
        odds -= 5 * (numbered & ~has_twin).sum() / size
    if solution is not None:
        right, wrong = (members & solution).sum(), (members & ~solution).sum()
        odds += numpy.clip(0.8 * right - 1.5 * wrong, -2.5, 3)
    return float(odds)
