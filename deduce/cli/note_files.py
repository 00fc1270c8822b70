"""Reads the file of `hint --notes`."""

import json
from pathlib import Path

from pydantic import TypeAdapter

from deduce.errors import OptionError
from deduce.formats.decode import text_blocks
from deduce.models.hint import Hint
from deduce.models.step import Note
from deduce.runtime import limits


def notes_in(path: Path) -> list[Note]:
    """The notes of the hints that were saved there as JSON, one after another. A note, or a list of
    notes, will do too."""
    hint_or_note: TypeAdapter[Hint | Note | list[Note]] = TypeAdapter(Hint | Note | list[Note])
    text, notes = _text_of(path), list[Note]()
    rest = text.lstrip("\ufeff \t\r\n")
    while rest:
        try:
            value, end = json.JSONDecoder().raw_decode(rest)
            saved = hint_or_note.validate_python(value)
        except (ValueError, RecursionError):
            line = text.count("\n", 0, len(text) - len(rest)) + 1
            raise OptionError(
                f"{path}: line {line}: not a note, or a hint from `deduce hint --format json`"
            ) from None
        if isinstance(saved, Hint):
            notes += (note for step in saved.steps for note in step.notes)
        else:
            notes += saved if isinstance(saved, list) else [saved]
        rest = rest[end:].lstrip("\ufeff \t\r\n")
    return notes


def _text_of(path: Path) -> str:
    text = ""
    with path.open("rb") as stream:
        for block in text_blocks(stream):
            text += block
            if len(text) > limits.LONGEST_RECORD:
                raise OptionError(f"{path}: longer than {limits.LONGEST_RECORD:,} characters")
    return text
