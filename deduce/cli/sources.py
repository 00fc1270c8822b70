"""From a puzzle argument to puzzles."""

import os.path
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from deduce.errors import PuzzleError
from deduce.formats.reading import entries_of_text
from deduce.model import Places
from deduce.puzzle import Puzzle

Entry = Puzzle | PuzzleError


@dataclass(frozen=True)
class Puzzles:
    source: str
    shaded: Places = ()
    circled: Places = ()

    def __iter__(self) -> Iterator[Entry]:
        text = self.source
        if text == "-":
            text = sys.stdin.read()
        elif os.path.exists(text):  # noqa: PTH110
            text = Path(text).read_text()
        return map(self._with_marks, entries_of_text(text))

    def count(self) -> int | None:
        return 1

    def _with_marks(self, entry: Entry) -> Entry:
        if isinstance(entry, PuzzleError) or not self.shaded + self.circled:
            return entry
        try:
            return entry.with_marks(entry.shaded + self.shaded, entry.circled + self.circled)
        except PuzzleError as error:
            return PuzzleError(str(error), entry.id)
