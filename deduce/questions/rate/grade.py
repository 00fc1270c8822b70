"""The grade: how hard the whole puzzle will feel. benchmarks/fit_grade.py fits its constants."""

from collections.abc import Sequence
from functools import cache
from math import fsum, log1p, tanh
from typing import NamedTuple

from deduce.engine.stages import StageMet
from techniques.core.technique import LEVELS

LOWEST, HIGHEST = 1, 10


class Signs(NamedTuple):
    size: float
    """The fourth root of the number of squares."""
    hunting: float = 0.0
    """At each stage that easy techniques do not get past: the shades that are left, for each way
    forward. This is the logarithm of one more than their sum."""
    early: float = 0.0
    """The share of the shades that is left when a hard technique is first needed."""

    @classmethod
    def of_size(cls, squares: float) -> "Signs":
        return cls(squares**0.25)


WEIGHTS = Signs(size=17.75, hunting=1.71, early=7.7)
CUTS = (47.9, 58.3, 68.8, 73.7, 78.6, 81.6, 85.5, 89.4, 93.3)
"""The load at which each grade gives way to the next."""


def signs_of(squares: float, stages: Sequence[StageMet]) -> Signs:
    hunted = (stage.shades_left / stage.ways for stage in from_level("medium", stages))
    hard = from_level("hard", stages)
    early = hard[0].share_left if hard else 0.0
    return Signs.of_size(squares)._replace(hunting=log1p(fsum(hunted)), early=early)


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
