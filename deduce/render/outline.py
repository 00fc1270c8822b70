"""Chooses which steps of a walkthrough to tell in full, and folds the rest into sentences."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from deduce.engine.recording import tallies_of
from deduce.models.results import Explanation
from deduce.models.step import Step
from techniques.catalogue import BY_NAME, RANK
from techniques.core import words
from techniques.named import FOLLOW_UPS

Detail = Literal["auto", "full", "ideas", "key"]

_LONG_SOLVE = 30
_ROUTINE = {technique.name for technique in FOLLOW_UPS}


class Section(NamedTuple):
    """One step told in full, or a run of steps folded into one sentence."""

    number: int
    steps: Sequence[Step]
    folded: str = ""

    @property
    def numbers(self) -> str:
        last = self.number + len(self.steps) - 1
        return f"{self.number}-{last}" if last > self.number else str(self.number)


def outline(explanation: Explanation, detail: Detail = "auto") -> list[Section]:
    steps = explanation.steps
    if detail == "auto":
        detail = "ideas" if len(steps) > _LONG_SOLVE else "full"
    if detail == "full" or explanation.status == "no-solution":
        return [Section(number, [step]) for number, step in enumerate(steps, 1)]
    end = len(steps)
    while explanation.status == "solved" and end and not steps[end - 1].shade:
        end -= 1
    hardest = max(
        (BY_NAME[step.technique] for step in steps[:end]), key=RANK.__getitem__, default=None
    )
    sections, seen, start = [], set(), 0
    for index, step in enumerate(steps[:end]):
        technique = BY_NAME[step.technique]
        if detail == "ideas":
            told = technique not in seen or step.technique not in _ROUTINE
        else:
            told = step.technique not in _ROUTINE and (
                technique not in seen
                or (technique is hardest and technique.level != "easy")
                or technique.is_search
            )
        seen.add(technique)
        if told:
            sections += [*_fold(steps, start, index), Section(index + 1, [step])]
            start = index + 1
    sections += _fold(steps, start, end)
    if leftover := sum(len(step.circle) for step in steps[end:]):
        rest = f"{leftover} squares still open stay" if leftover > 1 else "square still open stays"
        sections.append(
            Section(end + 1, steps[end:], f"All shades are found. The {rest} unshaded.")
        )
    return sections


def _fold(steps: Sequence[Step], start: int, end: int) -> list[Section]:
    run = steps[start:end]
    if len(run) < 2:
        return [Section(start + 1, run)] if run else []
    tally = words.listed(tallies_of(step.technique for step in run))
    sentence = f"{tally} follow"
    shades = [f"r{row}c{column}" for step in run for row, column in step.shade]
    if 0 < len(shades) <= 2 * words.LONGEST_LIST:
        sentence += f", shading {words.listed(shades)}"
    elif shades:
        sentence += f", shading {len(shades)} squares"
    return [Section(start + 1, run, f"{sentence}.")]
