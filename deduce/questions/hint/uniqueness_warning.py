"""What every hint says first, if the puzzle does not have exactly one solution."""

from dataclasses import replace
from functools import cached_property

from deduce.languages.language import joined
from deduce.questions.check import played_ahead, repaired, undecided_in
from deduce.questions.inquiry import Inquiry
from deduce.questions.outcomes import Advice, Finding
from deduce.sat.solutions import two_solutions_lazily
from deduce.wording import hints
from techniques.core.squares import Squares


class Solutions:
    """The solutions that have every shade which hides its number. Such a shade takes nothing from
    the puzzle, if it is right. Most hints need only the first, so the second is sought on demand.
    """

    def __init__(self, inquiry: Inquiry) -> None:
        self._rest = two_solutions_lazily(played_ahead(inquiry, inquiry.hidden()), inquiry.budget)
        self.first = next(self._rest, None)

    @cached_property
    def up_to_two(self) -> list[Squares]:
        return [] if self.first is None else [self.first, *self._rest]


def with_warning(
    inquiry: Inquiry, advice: Advice, solutions: Solutions, repair: bool, only_checking: bool
) -> Advice:
    """Every search here is optional, so the advice is never lost."""
    words, hidden = inquiry.words, inquiry.hidden()
    if advice.status == "no-solution":
        finding = Finding("no-solution", advice.message)
        finding = repaired(inquiry, finding, inquiry.marked()) if repair else finding
        return replace(advice, message=finding.message, repairs=finding.repairs)
    found = inquiry.budget.optional("uniqueness", lambda: solutions.up_to_two) or []
    if len(found) < 2:
        return advice
    undecided = inquiry.places_of(undecided_in(inquiry, found[0] ^ found[1], hidden))
    said = advice.message
    if advice.status == "solved":
        if not inquiry.puzzle.shaded:
            return replace(advice, message=hints.nothing_to_shade(words), undecided=undecided)
        said = hints.solved_in_one_way(words)
    elif advice.status == "hint" and only_checking:
        said = hints.fits_some(words)
    finding = Finding("many-solutions", hints.several(words), undecided=undecided)
    if repair and not hidden:
        finding = repaired(inquiry, finding, inquiry.marked())
    message = joined(finding.message, said)
    return replace(advice, message=message, undecided=undecided, repairs=finding.repairs)
