"""The answer to a request for a hint."""

from typing import Literal

from pydantic import Field

from deduce.models.base import Places
from deduce.models.results import Repair, Result
from deduce.models.step import BrokenRule, Step
from techniques.core.budget import OptionalSearch

Depth = Literal["check", "nudge", "technique", "answer"]
Aim = Literal["move", "shade"]


class Hint(Result):
    """Each depth fills only its own fields and those of the depths before it."""

    status: Literal["hint", "mistake", "solved", "no-solution", "gave-up"]
    depth: Depth
    mistake_count: int = 0
    look_at: Places = ()
    """From `nudge`: a line or a block of squares."""
    technique: str | None = None
    """From `technique`: the hardest one that the hint needs."""
    evidence: Places = ()
    broken: tuple[BrokenRule, ...] = ()
    """From `technique`: the rules that the marks break as they stand."""
    mistakes: Places = ()
    """At `answer`: the wrong marks. The steps start without them."""
    steps: tuple[Step, ...] = ()
    moves: tuple[Step, ...] = ()
    """On request: every move available now, easiest first. They are alternatives, not a line."""
    unlocks: Places = ()
    """At `answer`: the further shades that routine moves give once the steps are made."""
    fewest: bool = Field(True, exclude_if=bool)
    """Whether no fewer marks than `mistake_count` are wrong. In the JSON only if false."""
    undecided: Places = ()
    """At every depth, if the puzzle has several solutions: every square on which they differ."""
    repairs: tuple[Repair, ...] = ()
    """On request: the fewest changes that leave exactly one solution, likeliest first."""
    stopped: tuple[OptionalSearch, ...] = Field(default=(), exclude_if=lambda names: not names)
    """The optional searches that a limit cut short. In the JSON only if there are some."""
