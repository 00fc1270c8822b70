"""The model behind the score. docs/rating.md explains its constants."""

from collections.abc import Sequence

from deduce.engine.stages import StageMet
from techniques.core.technique import LEVELS, Technique

LEVEL_WIDTH = 10
HEAVIEST_WEIGHT = 5
SHADES_A_POINT = 4
LONGEST_PATTERN = 4
SCARCITY_RANGE = 4


def step_difficulty(technique: Technique, chain: int = 0, wall: int = 0) -> int:
    """A long wall is harder to see than a short one. A what-if gains a point for each open square
    by which it outgrows the named patterns."""
    weight = min(HEAVIEST_WEIGHT, technique.weight + wall // SHADES_A_POINT)
    return LEVEL_WIDTH * LEVELS.index(technique.level) + weight + max(0, chain - LONGEST_PATTERN)


def stage_difficulty(stage: StageMet) -> float:
    step = step_difficulty(stage.technique, stage.chain, stage.wall)
    return step + SCARCITY_RANGE * stage.share_left / stage.ways


def score_of(stages: Sequence[StageMet]) -> float:
    return round(max(map(stage_difficulty, stages), default=0.0), 2)
