"""Reads the file of `hint --notes`."""

from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from deduce.errors import OptionError, PuzzleError
from deduce.formats.refusals import at_place
from deduce.formats.traces import traces_in
from deduce.models.hint import Hint
from deduce.models.step import Note


def notes_in(path: Path) -> list[Note]:
    """The notes of the hints that were saved there as JSON. A note by itself will do too."""
    hint_or_note: TypeAdapter[Hint | Note | list[Note]] = TypeAdapter(Hint | Note | list[Note])
    notes: list[Note] = []
    if path.is_file() and not path.stat().st_size:
        return notes
    try:
        with path.open("rb") as stream:
            texts = list(traces_in(stream))
    except PuzzleError as error:
        raise at_place(str(path), error) from None
    for line, text in texts:
        try:
            saved = hint_or_note.validate_json(text)
        except ValidationError:
            raise OptionError(
                f"{path}: line {line}: not a note, or a hint from `deduce hint --format json`"
            ) from None
        if isinstance(saved, Hint):
            notes += (note for step in saved.steps for note in step.notes)
        else:
            notes += saved if isinstance(saved, list) else [saved]
    return notes
