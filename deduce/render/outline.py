"""Chooses which steps of a walkthrough to tell in full, and folds the rest into sentences."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from deduce.models.results import Explanation
from deduce.models.step import Step
from deduce.render.common import is_routine, technique_of
from deduce.wording.language import ENGLISH
from deduce.wording.steps import counts_of, tallies
from techniques.catalogue import CATALOGUE

Detail = Literal["auto", "full", "ideas", "key"]

_LONG_SOLVE = 30
_MOST_SHADES_NAMED = 12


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
    known = filter(None, map(technique_of, steps[:end]))
    hardest = max(known, key=CATALOGUE.rank.__getitem__, default=None)
    key_technique = hardest.name if hardest and hardest.level != "easy" else None
    sections, seen, start = [], set(), 0
    for index, step in enumerate(steps[:end]):
        first_use = step.technique not in seen
        if detail == "ideas":
            in_full = first_use or not is_routine(step)
        else:
            is_key = first_use or step.technique == key_technique or bool(step.assumption)
            in_full = is_key and not is_routine(step)
        seen.add(step.technique)
        if in_full:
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
    tally = ENGLISH.listed(
        tallies(counts_of((step.technique for step in run), CATALOGUE), CATALOGUE, ENGLISH)
    )
    sentence = f"{tally} follow"
    shades = [f"r{row}c{column}" for step in run for row, column in step.shade]
    if 0 < len(shades) <= _MOST_SHADES_NAMED:
        sentence += f", shading {ENGLISH.listed(shades)}"
    elif shades:
        sentence += f", shading {len(shades)} squares"
    return [Section(start + 1, run, f"{sentence}.")]
