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
_FOR_A_DOUBT = 12.0
"""Added for each changed square that was hard to read in a picture. The reader flags nearly every
square that it gets wrong."""


def with_repairs(
    inquiry: Inquiry, finding: Finding, marked: Board | None, given: Squares
) -> Finding:
    """Adds repairs to a finding of no solution, or of several. The `given` shades are part of the
    puzzle."""
    if inquiry.puzzle.unsure is not None:
        marked = inquiry.marked()  # A picture's marks were made on the true numbers too.
    conflict = inquiry.grid.geometry.squares_at(finding.conflict)
    found = inquiry.budget.within(_WORK, lambda: _ranked(inquiry, conflict, marked, given))
    words, places = inquiry.words, inquiry.grid.geometry.places
    if not found:
        said = repairs.none_found(words, was_cut_short=found is None)
        if unsure := inquiry.grid.geometry.squares_at(inquiry.puzzle.unsure or ()):
            said = repairs.check_first(words, unsure)
        return replace(finding, message=joined(finding.message, said))
    offered = tuple(
        Repair(changes=tuple(Change(square=places[s], number=n) for s, n in one.numbers.items()))
        for one in found
    )
    said = repairs.offer(words, [one.numbers for one in found], is_solvable=not conflict)
    return replace(finding, repairs=offered, message=said)


def _ranked(
    inquiry: Inquiry, conflict: Squares, marked: Board | None, given: Squares
) -> list[Candidate]:
    """The repairs of the square that is likeliest to be mistyped come first. A square's chance is
    that of all its repairs together."""
    repairer = Repairer(inquiry.grid, inquiry.budget, given)
    unsure = inquiry.grid.geometry.squares_at(inquiry.puzzle.unsure or ())
    singles = list(repairer.single(conflict))
    # While some squares of a picture are in doubt, two well-read ones are no likely cause.
    doubles = repairer.double_among(unsure) if unsure else repairer.double(conflict)
    found = singles or list(islice(doubles, _MOST_DOUBLES_RANKED))

    def likelihood(one: Candidate) -> float:
        wrong = count(marked.marks_against(one.solution)) if marked else 0
        evidence = _AGAINST_A_MARK * wrong + _FOR_A_DOUBT * count(set_of(one.numbers) & unsure)
        return log_odds(looks_of(inquiry.grid, one, inquiry.budget)) + evidence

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
