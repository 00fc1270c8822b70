"""What every hint says first, if the puzzle does not have exactly one solution."""

from dataclasses import replace

from deduce.languages.language import joined
from deduce.questions.check import repaired, undecided_in
from deduce.questions.inquiry import Inquiry
from deduce.questions.outcomes import Advice, Finding
from deduce.sat.cores import small_conflict
from deduce.wording import hints
from techniques.core.squares import Squares


def with_warning(
    inquiry: Inquiry, advice: Advice, solutions: list[Squares], repair: bool, only_checking: bool
) -> Advice:
    """The `solutions` are up to two that have every shade which hides its number."""
    if advice.status == "no-solution":
        if not repair:
            return advice
        conflict = inquiry.places_of(small_conflict(inquiry.blank.board, inquiry.budget))
        finding = Finding("no-solution", advice.message, conflict=conflict)
        finding = repaired(inquiry, finding, inquiry.marked())
        return replace(advice, message=finding.message, repairs=finding.repairs)
    if len(solutions) < 2:
        return advice
    hidden = inquiry.hidden()
    undecided = undecided_in(inquiry, solutions[0] ^ solutions[1], hidden)
    finding = Finding("many-solutions", hints.several(inquiry.words))
    if repair and not hidden:
        finding = repaired(inquiry, finding, inquiry.marked())
    is_fine = only_checking and advice.status == "hint"
    said = hints.fits_some(inquiry.words) if is_fine else advice.message
    return replace(
        advice,
        message=joined(finding.message, said),
        undecided=inquiry.places_of(undecided),
        repairs=finding.repairs,
    )
