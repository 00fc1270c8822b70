"""Which squares are shaded. Apps disagree on how a shade looks, so the rules have a say: shades do
not touch, each has a twin, and most of a player's shades are right."""

import numpy

from deduce.pictures.pixels import Array
from deduce.pictures.square_clusters import Group, groups_in, touching

_SURE, _POSSIBLE = 2.5, -1.5
_SPARSE = 0.45
"""If more than this share of squares is empty, an empty square is no sign of a shade."""


def shades_in(
    tiles: Array, is_empty: Array, has_twin: Array, solution: Array | None
) -> tuple[Array, Array]:
    """The squares that are filled in, and those for which that is in doubt, as (rows, columns)."""
    groups = list(groups_in(tiles, is_empty))
    shaded, doubtful = numpy.zeros_like(is_empty), numpy.zeros_like(is_empty)

    def odds_of(group: Group) -> float:
        odds = _odds(group, is_empty, has_twin, solution)
        if not shaded.any():
            return odds
        # An app shades in only one way, so a second group needs stronger evidence.
        return odds - 2.5 - 3 * float(touching(shaded | group.members)[group.members].mean())

    while groups := [Group(rest, g.odds) for g in groups if (rest := g.members & ~shaded).any()]:
        best = groups.pop(int(numpy.argmax(list(map(odds_of, groups)))))
        if (odds := odds_of(best)) < _POSSIBLE:
            break
        shaded |= best.members & (odds > 0)
        doubtful |= best.members & (odds < _SURE)
    return shaded, doubtful


def _odds(group: Group, is_empty: Array, has_twin: Array, solution: Array | None) -> float:
    members, odds = group
    numbered, size = members & ~is_empty, int(members.sum())
    # A player may have put two shades side by side, but hardly more.
    odds -= min(9, 0.7 * touching(members).sum()) * (touching(members).sum() > 0.3 * size)
    if is_empty.mean() > _SPARSE:
        return float(odds - 2)
    if numbered.sum() <= 0.2 * size:
        return float(odds + 4 + min(2, 0.7 * size))
    if not is_empty.any():
        with_twins = (members & has_twin).sum()
        odds += min(2, 0.25 * with_twins) - 8 * (size - with_twins) / size
    if solution is not None:
        # Shades that are not in the solution cost little, since a player may have made mistakes.
        right, wrong = (members & solution).sum(), (members & ~solution).sum()
        odds += numpy.clip(0.7 * right - 1.5 * wrong, -0.8, 8)
    return float(odds)
