"""The grade: how hard the whole puzzle will feel. benchmarks/fit_grade.py fits its constants."""

from collections.abc import Sequence
from functools import cache
from math import fsum, log1p, tanh
from typing import NamedTuple

from deduce.engine.stages import StageMet
from techniques.core.grid import Grid
from techniques.core.squares import count
from techniques.core.technique import LEVELS

LOWEST, HIGHEST = 1, 10
_FEWEST_LONE, _USUAL_LONE, _MOST_LONE = 0.15, 0.39, 0.55
"""Shares of the squares that have no twin. The labelled puzzles say nothing beyond these."""


class Signs(NamedTuple):
    size: float
    """The fourth root of the number of squares."""
    lone: float = 0.0
    """The fourth root of the number of squares without a twin, less what is usual for the size."""
    hunting: float = 0.0
    """At each stage that easy techniques do not get past: the shades that are left, for each way
    forward. This is the logarithm of one more than their sum."""
    early_hard: float = 0.0
    """The share of the shades that is left when a hard technique, or worse, is first needed."""
    early_expert: float = 0.0
    """The same for an expert technique."""

    @classmethod
    def of_size(cls, squares: float) -> "Signs":
        return cls(squares**0.25)


WEIGHTS = Signs(size=19.43, lone=5.9, hunting=1.33, early_hard=7.74, early_expert=2.9)
CUTS = (51.7, 62.4, 73.7, 79.2, 84.5, 87.3, 91.3, 95.4, 99.4)
"""The load at which each grade gives way to the next."""


def signs_of(grid: Grid, stages: Sequence[StageMet], share_to_do: float = 1.0) -> Signs:
    """A part-solved puzzle counts as a smaller one."""
    squares = len(grid.numbers)
    size = Signs.of_size(squares * share_to_do).size
    lone_share = min(max(1 - count(grid.with_twins) / squares, _FEWEST_LONE), _MOST_LONE)
    hunted = (stage.shades_left / stage.ways for stage in from_level("medium", stages))
    return Signs(
        size=size,
        lone=size * (lone_share**0.25 - _USUAL_LONE**0.25),
        hunting=log1p(fsum(hunted)),
        early_hard=_share_left_at("hard", stages),
        early_expert=_share_left_at("expert", stages),
    )


def _share_left_at(level: str, stages: Sequence[StageMet]) -> float:
    return next((stage.share_left for stage in from_level(level, stages)), 0.0)


def from_level(level: str, stages: Sequence[StageMet]) -> list[StageMet]:
    return [stage for stage in stages if stage.technique.level in LEVELS[LEVELS.index(level) :]]


def load_of(signs: Signs, weights: Sequence[float] = WEIGHTS) -> float:
    return fsum(sign * weight for sign, weight in zip(signs, weights, strict=True))


def grade_at(load: float, cuts: Sequence[float] = CUTS) -> float:
    """To the nearest half. Each cut adds the chance, a logistic curve, that it has been passed."""
    passed = fsum(1 + tanh((load - cut) / 2) for cut in cuts) / 2
    return round(2 * (LOWEST + passed)) / 2


@cache
def load_for(grade: float) -> float:
    """The middle of the loads that get this grade."""
    span = range(round(10 * CUTS[0]) - 50, round(10 * CUTS[-1]) + 50)
    loads = [tenths / 10 for tenths in span if grade_at(tenths / 10) == grade]
    return loads[len(loads) // 2]


def grade_of(signs: Signs) -> float:
    return grade_at(load_of(signs))
