"""The repairs that an answer offers, likeliest first."""

from collections import defaultdict
from dataclasses import replace
from itertools import islice
from math import exp

from deduce.languages.language import joined
from deduce.models.results import Change, Repair
from deduce.questions.inquiry import Inquiry
from deduce.questions.outcomes import Finding
from deduce.questions.repair.likelihood import log_odds, looks_of
from deduce.sat.repairs import Candidate, Repairer
from deduce.wording import repairs
from techniques.core.board import Board
from techniques.core.squares import Squares, count, set_of

_WORK = 2_000_000
_MOST_DOUBLES_RANKED, _MOST_DOUBLES_OFFERED = 300, 20
_AGAINST_A_MARK = -2.0
"""Added to a repair's log odds for each mark that it makes wrong. A player's marks were made on the
true puzzle, and are mostly right."""


def with_repairs(inquiry: Inquiry, finding: Finding, marked: Board | None = None) -> Finding:
    """Adds repairs to a finding of no solution, or of several."""
    conflict = inquiry.grid.geometry.squares_at(finding.conflict)
    found = inquiry.budget.within(_WORK, lambda: _ranked(inquiry, conflict, marked))
    words, places = inquiry.words, inquiry.grid.geometry.places
    if not found:
        said = repairs.none_found(words, was_cut_short=found is None)
        return replace(finding, message=joined(finding.message, said))
    offered = tuple(
        Repair(changes=tuple(Change(square=places[s], number=n) for s, n in one.numbers.items()))
        for one in found
    )
    said = repairs.offer(words, [one.numbers for one in found], is_solvable=not conflict)
    return replace(finding, repairs=offered, message=said)


def _ranked(inquiry: Inquiry, conflict: Squares, marked: Board | None) -> list[Candidate]:
    """The repairs of the square that is likeliest to be mistyped come first. A square's chance is
    that of all its repairs together."""
    repairer = Repairer(inquiry.grid, inquiry.budget)
    singles = list(repairer.single(conflict))
    found = singles or list(islice(repairer.double(conflict), _MOST_DOUBLES_RANKED))

    def likelihood(one: Candidate) -> float:
        wrong = count(marked.marks_against(one.solution)) if marked else 0
        return log_odds(looks_of(inquiry.grid, one, inquiry.budget)) + _AGAINST_A_MARK * wrong

    odds = list(map(likelihood, found))
    chances: dict[Squares, float] = defaultdict(float)
    for one, own in zip(found, odds, strict=True):
        chances[set_of(one.numbers)] += exp(own - max(odds))

    def place(index: int) -> tuple[float, list[int], float]:
        # Rounded, so that the last digit of one machine's `exp` cannot change the order.
        changed = found[index].numbers
        return -round(chances[set_of(changed)], 9), list(changed), -round(odds[index], 9)

    ranked = [found[index] for index in sorted(range(len(found)), key=place)]
    return ranked if singles else ranked[:_MOST_DOUBLES_OFFERED]
