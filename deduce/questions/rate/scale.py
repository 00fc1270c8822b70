"""The model behind the score. docs/rating.md explains its three constants."""

from collections.abc import Sequence
from math import fsum

from deduce.questions.rate.stages import Stall
from techniques.core.technique import LEVELS, Technique

LEVEL_WIDTH = 10
SCARCITY_RANGE = 4
LONGEST_PATTERN = 4


def step_difficulty(technique: Technique, chain: int = 0) -> int:
    """A what-if gains a point for each open square by which it outgrows the named patterns."""
    base = LEVEL_WIDTH * LEVELS.index(technique.level) + technique.weight
    return base + max(0, chain - LONGEST_PATTERN)


def stall_difficulty(stall: Stall) -> float:
    return step_difficulty(stall.technique, stall.chain) + SCARCITY_RANGE / stall.ways


def score_of(stalls: Sequence[Stall]) -> float:
    """The hardest step, plus how scarce the ways forward are on average."""
    if not stalls:
        return 0.0
    hardest = max(step_difficulty(stall.technique, stall.chain) for stall in stalls)
    return round(
        hardest + SCARCITY_RANGE * fsum(1 / stall.ways for stall in stalls) / len(stalls), 2
    )
