"""The repairs that an answer offers, likeliest first."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from math import exp

from deduce.languages.language import joined
from deduce.models.results import Change, Repair
from deduce.questions.inquiry import Inquiry
from deduce.questions.outcomes import Finding
from deduce.questions.repair.likelihood import log_odds, looks_of
from deduce.sat.cores import any_conflict
from deduce.sat.repairs import Candidate, Repairer
from deduce.wording import repairs
from techniques.core.board import Board
from techniques.core.squares import Squares, count, set_of

_WORK = 2_000_000
_WORK_IF_SOLVABLE = 500_000
"""With several solutions there is an answer to wait for, and no conflict to narrow the search."""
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
    words, geometry, budget = inquiry.words, inquiry.grid.geometry, inquiry.budget
    is_solvable = finding.status == "many-solutions"
    work = _WORK_IF_SOLVABLE if is_solvable else _WORK
    # Filled as the search goes, so that one which is stopped keeps what it has found.
    found: list[Candidate] = []
    budget.optional("repairs", lambda: found.extend(_candidates(inquiry, finding, given)), work)
    ranked = budget.optional("repairs", lambda: _ranked(inquiry, found, marked), _WORK)
    if not ranked:
        said = "" if "repairs" in budget.stopped else repairs.none_found(words)
        if unsure := geometry.squares_at(inquiry.puzzle.unsure or ()):
            said = repairs.check_first(words, unsure)
        return replace(finding, message=joined(finding.message, said))
    places = geometry.places
    offered = tuple(
        Repair(changes=tuple(Change(square=places[s], number=n) for s, n in one.numbers.items()))
        for one in ranked
    )
    said = repairs.offer(words, [one.numbers for one in ranked], is_solvable)
    return replace(finding, repairs=offered, message=said)


def _candidates(inquiry: Inquiry, finding: Finding, given: Squares) -> Iterator[Candidate]:
    """The changes of one number, or if there are none, changes of two."""
    squares_at = inquiry.grid.geometry.squares_at
    conflict, unsure = squares_at(finding.conflict), squares_at(inquiry.puzzle.unsure or ())
    if finding.status == "no-solution" and not conflict:
        conflict = any_conflict(inquiry.blank.board, inquiry.budget)
    repairer = Repairer(inquiry.grid, inquiry.budget, given)
    singles = repairer.single(conflict, likeliest=squares_at(finding.undecided))
    if first := next(singles, None):
        return chain([first], singles)
    # While some squares of a picture are in doubt, two well-read ones are no likely cause.
    doubles = repairer.double_among(unsure) if unsure else repairer.double(conflict)
    return islice(doubles, _MOST_DOUBLES_RANKED)


def _ranked(inquiry: Inquiry, found: list[Candidate], marked: Board | None) -> list[Candidate]:
    """The repairs of the square that is likeliest to be mistyped come first. A square's chance is
    that of all its repairs together."""
    unsure = inquiry.grid.geometry.squares_at(inquiry.puzzle.unsure or ())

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
    are_doubles = any(len(one.numbers) > 1 for one in ranked)
    return ranked[:_MOST_DOUBLES_OFFERED] if are_doubles else ranked
