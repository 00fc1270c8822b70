"""What answering a question has found, before it is tied to its puzzle as a public result.

Each field means what the field of that name means in `Explanation` or in `Hint`.
"""

from dataclasses import dataclass
from typing import Literal

from deduce.models.base import Places
from deduce.models.hint import Depth, Hint
from deduce.models.results import Repair, Status
from deduce.models.step import BrokenRule, Step
from deduce.questions.inquiry import Identity


@dataclass(frozen=True)
class Finding:
    """How many solutions a puzzle has."""

    status: Status
    message: str
    solutions: tuple[Places, ...] = ()
    differences: Places = ()
    undecided: Places = ()
    conflict: Places = ()
    steps: tuple[Step, ...] = ()
    broken: BrokenRule | None = None
    repairs: tuple[Repair, ...] = ()
    closing: str = ""


@dataclass(frozen=True)
class Advice:
    """What a hint tells the player."""

    status: Literal["hint", "mistake", "solved", "no-solution", "gave-up"]
    message: str
    mistake_count: int = 0
    fewest: bool = True
    look_at: Places = ()
    technique: str | None = None
    evidence: Places = ()
    broken: tuple[BrokenRule, ...] = ()
    mistakes: Places = ()
    steps: tuple[Step, ...] = ()
    moves: tuple[Step, ...] = ()
    unlocks: Places = ()
    undecided: Places = ()
    repairs: tuple[Repair, ...] = ()

    def as_hint(self, identity: Identity, depth: Depth) -> Hint:
        return Hint(
            **identity,
            depth=depth,
            status=self.status,
            message=self.message,
            mistake_count=self.mistake_count,
            fewest=self.fewest,
            look_at=self.look_at,
            technique=self.technique,
            evidence=self.evidence,
            broken=self.broken,
            mistakes=self.mistakes,
            steps=self.steps,
            moves=self.moves,
            unlocks=self.unlocks,
            undecided=self.undecided,
            repairs=self.repairs,
        )
