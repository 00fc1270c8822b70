"""What every hint says first, if the puzzle does not have exactly one solution."""

from deduce.languages.language import joined
from deduce.questions.check import repaired, undecided_in
from deduce.questions.inquiry import Fields, Inquiry
from deduce.sat.cores import small_conflict
from deduce.wording import hints
from techniques.core.squares import Squares


def with_doubts(
    inquiry: Inquiry, hint: Fields, solutions: list[Squares], repair: bool, only_checking: bool
) -> Fields:
    """The `solutions` are up to two that have every shade which hides its number."""
    if hint["status"] == "no-solution":
        if not repair:
            return hint
        conflict = inquiry.places_of(small_conflict(inquiry.blank.board, inquiry.budget))
        offer = repaired(inquiry, hint | {"conflict": conflict}, inquiry.marked())
        return hint | {"message": offer["message"], "repairs": offer.get("repairs", ())}
    if len(solutions) < 2:
        return hint
    hidden = inquiry.hidden()
    undecided = undecided_in(inquiry, solutions[0] ^ solutions[1], hidden)
    doubt: Fields = {"status": "many-solutions", "message": hints.several(inquiry.words)}
    if repair and not hidden:
        doubt = repaired(inquiry, doubt, inquiry.marked())
    is_fine = only_checking and hint["status"] == "hint"
    said = hints.fits_some(inquiry.words) if is_fine else hint["message"]
    return hint | {
        "message": joined(doubt["message"], said),
        "undecided": inquiry.places_of(undecided),
        "repairs": doubt.get("repairs", ()),
    }
