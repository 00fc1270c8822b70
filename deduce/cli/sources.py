"""Reads the puzzles that a PUZZLE argument names: a file, standard input, or the text itself."""

import io
import os.path
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from deduce.errors import OptionError, PuzzleError
from deduce.formats.cells import Entry
from deduce.formats.layout import Layout
from deduce.formats.picture_files import is_a_picture
from deduce.formats.reader import entries_of_file, entries_of_stream, entries_of_text
from deduce.languages.language import Language
from deduce.models.base import Places
from deduce.models.puzzle import Puzzle
from deduce.render.terminal import Terminal
from deduce.render.text import reading_text

_COUNTED_UP_TO = 2_000_000
_FILE_NAME = re.compile(
    r"[^:?\n]*\.[A-Za-z][A-Za-z0-9]{1,6}|[~/\\].*|\.\.?/[^/]*[A-Za-z]{2}.*|[A-Za-z_-]+"
)


def standard_input(language: Language) -> io.BufferedReader:
    if sys.stdin is None:
        raise OptionError("standard input is closed")
    if sys.stdin.isatty():
        print(language.say("Type or paste the puzzle, then press Ctrl-D."), file=sys.stderr)
    return cast(io.BufferedReader, sys.stdin.buffer)


@dataclass(frozen=True)
class Puzzles:
    source: str
    language: Language
    layout: Layout = "auto"
    filled_as_shaded: bool = False
    shaded: Places = ()
    circled: Places = ()
    pick: int | None = None

    def __iter__(self) -> Iterator[Entry]:
        for entry in self._entries():
            if isinstance(entry, Puzzle) and (entry.unsure is not None or entry.doubts):
                print(reading_text(entry, self.language, Terminal.of(sys.stderr)), file=sys.stderr)
            elif isinstance(entry, Puzzle) and self.pick:
                raise OptionError("--pick chooses among the grids of a picture, and this is none")
            yield entry if isinstance(entry, Puzzle) else self.language.in_its_words(entry)

    def _entries(self) -> Iterator[Entry]:
        if self.source == "-":
            entries = entries_of_stream(
                standard_input(self.language), self.layout, self.filled_as_shaded, self.pick
            )
        # pathlib would raise on a puzzle that is too long to be a file name; os.path returns False.
        elif os.path.exists(self.source) or _FILE_NAME.fullmatch(self.source):  # noqa: PTH110
            entries = entries_of_file(self.source, self.layout, self.filled_as_shaded, self.pick)
        else:
            entries = entries_of_text(self.source, self.layout)
        return map(self._with_marks, entries)

    def count(self) -> int | None:
        """The number of puzzles, or None if counting would be slow. Typed text counts as one."""
        if not os.path.isfile(self.source):  # noqa: PTH113
            return None if self.source == "-" and not sys.stdin.isatty() else 1
        with suppress(OSError), Path(self.source).open("rb") as file:
            if is_a_picture(file.read(64)):
                return 1
        is_small = Path(self.source).stat().st_size < _COUNTED_UP_TO
        return sum(1 for _ in self._entries()) if is_small else None

    def _with_marks(self, entry: Entry) -> Entry:
        if isinstance(entry, PuzzleError) or not self.shaded + self.circled:
            return entry
        try:
            shaded, circled = {*entry.shaded, *self.shaded}, {*entry.circled, *self.circled}
            return entry.with_marks(tuple(sorted(shaded)), tuple(sorted(circled)))
        except PuzzleError as error:
            return PuzzleError(error.args[0], entry.id)
