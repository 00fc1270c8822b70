"""The model behind the score. docs/rating.md explains its three constants."""

from collections.abc import Sequence
from math import fsum

from deduce.questions.rate.stages import StageMet
from techniques.core.technique import LEVELS, Technique

LEVEL_WIDTH = 10
SCARCITY_RANGE = 4
LONGEST_PATTERN = 4


def step_difficulty(technique: Technique, chain: int = 0) -> int:
    """A what-if gains a point for each open square by which it outgrows the named patterns."""
    base = LEVEL_WIDTH * LEVELS.index(technique.level) + technique.weight
    return base + max(0, chain - LONGEST_PATTERN)


def stage_difficulty(stage: StageMet) -> float:
    return step_difficulty(stage.technique, stage.chain) + SCARCITY_RANGE / stage.ways


def score_of(stages: Sequence[StageMet]) -> float:
    """The hardest step, plus how scarce the ways forward are on average."""
    if not stages:
        return 0.0
    hardest = max(step_difficulty(stage.technique, stage.chain) for stage in stages)
    return round(
        hardest + SCARCITY_RANGE * fsum(1 / stage.ways for stage in stages) / len(stages), 2
    )
