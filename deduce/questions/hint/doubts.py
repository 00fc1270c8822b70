"""What every hint says first, if the puzzle does not have exactly one solution."""

from deduce.languages.language import joined
from deduce.questions.check import repaired, solutions_of, undecided_in
from deduce.questions.inquiry import Fields, Inquiry
from deduce.sat.cores import small_conflict
from deduce.wording import hints


def with_doubts(inquiry: Inquiry, hint: Fields, repair: bool, only_checking: bool) -> Fields:
    if hint["status"] == "no-solution":
        if not repair:
            return hint
        conflict = inquiry.places_of(small_conflict(inquiry.blank.board, inquiry.budget))
        offer = repaired(inquiry, hint | {"conflict": conflict}, inquiry.marked())
        return hint | {"message": offer["message"], "repairs": offer.get("repairs", ())}
    # A shade may hide its number. That takes nothing from the puzzle, if the shade is right.
    hidden = inquiry.hidden()
    if len(solutions := solutions_of(inquiry, hidden)) < 2:
        return hint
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
