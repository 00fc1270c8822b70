"""Checks the form of the notes that a caller passes back. The notebook checks their truth."""

from collections.abc import Iterable

from pydantic import ValidationError

from deduce.engine.notes import GivenNote, GivenNotes
from deduce.errors import OptionError
from deduce.models.base import Places, name_of
from deduce.models.step import Note
from deduce.runtime import limits
from techniques.core.grid import Grid
from techniques.core.notes import Way
from techniques.core.squares import Squares


def given_notes(grid: Grid, notes: Iterable[Note]) -> GivenNotes:
    """Each note may also be the JSON of one, as a dict. A label names the latest that has it."""

    def squares_at(places: Places, label: str) -> Squares:
        for row, column in places:
            if not (0 < row <= grid.height and 0 < column <= grid.width):
                raise OptionError(f"note {label}: {name_of((row, column))} is off the grid")
        return grid.geometry.squares_at(places)

    given = {}
    for number, passed in enumerate(notes or (), 1):
        if number > limits.MOST_NOTES:
            raise OptionError(f"at most {limits.MOST_NOTES} notes can be passed back")
        try:
            note = Note.model_validate(passed)
        except ValidationError as error:
            problem = error.errors()[0]
            where = "".join(f"{part}: " for part in problem["loc"])
            raise OptionError(f"note {number}: {where}{problem['msg']}") from None
        label = note.label
        if not (label.isalnum() and len(label) <= limits.LONGEST_LABEL):
            raise OptionError(
                f"note {number}: a label is up to {limits.LONGEST_LABEL} letters or digits"
            )
        ways = (Way(squares_at(w.shade, label), squares_at(w.circle, label)) for w in note.ways)
        ends = note.reason.roles.get("ends", ()) if note.reason else ()
        given[label] = GivenNote(frozenset(ways), squares_at(ends, label))
    return given
