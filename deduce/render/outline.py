"""Chooses which steps of a walkthrough to tell in full, and how to gather up the rest."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple

from deduce.models.results import Explanation
from deduce.models.step import Step
from deduce.render.common import is_routine, technique_of
from techniques.catalogue import CATALOGUE

Detail = Literal["auto", "full", "ideas", "key"]

_LONG_SOLVE = 30
_SHORTEST_RUN, _LONGEST_RUN = 4, 8
"""The range of the limit on a run's length, in steps that shade. The limit grows with the grid."""


class Told(Enum):
    IN_FULL = auto()
    AS_A_RUN = auto()
    """A few routine moves, with a short sentence for each shade."""
    SKIPPED = auto()
    AS_THE_REST = auto()
    """The circles after the last shade."""


class Section(NamedTuple):
    number: int
    steps: Sequence[Step]
    told: Told = Told.IN_FULL

    @property
    def end(self) -> int:
        """The number of its last step."""
        return self.number + len(self.steps) - 1

    @property
    def numbers(self) -> str:
        return f"{self.number}-{self.end}" if self.end > self.number else str(self.number)


def outline(explanation: Explanation, detail: Detail = "auto") -> list[Section]:
    steps, puzzle = explanation.steps, explanation.puzzle
    if detail == "auto":
        detail = "ideas" if len(steps) > _LONG_SOLVE else "full"
    if detail == "full" or explanation.status == "no-solution":
        return [Section(number, [step]) for number, step in enumerate(steps, 1)]
    end = len(steps)
    while explanation.status == "solved" and end and not steps[end - 1].shade:
        end -= 1
    longest = min(_LONGEST_RUN, max(_SHORTEST_RUN, max(puzzle.height, puzzle.width) // 2))
    sections: list[Section] = []
    start = 0
    for index in [*_told_in_full(steps[:end], detail), end]:
        between = Section(start + 1, steps[start:index], Told.SKIPPED)
        if between.steps:
            sections += _runs(between, longest) if detail == "ideas" else [between]
        sections += [Section(index + 1, [steps[index]])] if index < end else []
        start = index + 1
    return sections + ([Section(end + 1, steps[end:], Told.AS_THE_REST)] if steps[end:] else [])


def _told_in_full(steps: Sequence[Step], detail: Detail) -> Iterator[int]:
    hardest = max(
        filter(None, map(technique_of, steps)), key=CATALOGUE.rank.__getitem__, default=None
    )
    key_technique = hardest.name if hardest and hardest.level != "easy" else None
    seen = set()
    for index, step in enumerate(steps):
        first_use = step.technique not in seen
        seen.add(step.technique)
        if is_routine(step):
            in_full = first_use and detail == "ideas"
        else:
            is_key = (
                first_use or step.technique == key_technique or bool(step.assumption or step.notes)
            )
            in_full = is_key or detail == "ideas"
        if in_full:
            yield index


def _runs(routine: Section, longest: int) -> Iterator[Section]:
    """Splits routine steps into as few runs as will do, of about equal length."""
    steps = routine.steps
    shading = [index for index, step in enumerate(steps) if step.shade]
    runs = max(1, -(-len(shading) // longest))
    ends = [shading[len(shading) * run // runs - 1] + 1 for run in range(1, runs)]
    for start, end in zip([0, *ends], [*ends, len(steps)], strict=True):
        yield Section(routine.number + start, steps[start:end], Told.AS_A_RUN)
