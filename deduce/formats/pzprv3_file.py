"""Where a pzprv3 file starts and ends among other lines."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from deduce.formats import puzzlink, pzprv3, tatham
from deduce.formats.cells import Entry, attempt
from deduce.formats.lines import Lines
from deduce.models.puzzle import Puzzle
from deduce.runtime import limits

_FIRST_LINE = re.compile(r"pzprv3(?:\.[0-9])?")


def starts(line: str) -> bool:
    return bool(_FIRST_LINE.fullmatch(line.strip()))


def read(_: str, lines: Lines) -> list[Entry]:
    return [attempt(lines.number, partial(_puzzle, lines))]


def _puzzle(lines: Lines) -> Puzzle:
    """Whatever follows the marks is the editor's own, up to an empty line or another puzzle."""
    own = _up_to_the_next_file(lines)
    try:
        return pzprv3.read(own, lines.number)
    finally:
        for line in own:
            if puzzlink.has_links(line) or tatham.has_ids(line) or not line.strip():
                lines.put_back(line)
                break


def _up_to_the_next_file(lines: Lines) -> Iterator[str]:
    for line in islice(lines, 100 * limits.MOST_LINES_BETWEEN_PUZZLES):
        if line.startswith("pzprv3"):
            lines.put_back(line)
            return
        yield line
