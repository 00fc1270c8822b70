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
_SECTION = re.compile(r"\s*+(?:info|history):\s*+\{")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_MOST_LINES = 100 * limits.MOST_LINES_BETWEEN_PUZZLES


def starts(line: str) -> bool:
    return bool(_FIRST_LINE.fullmatch(line.strip()))


def read(_: str, lines: Lines) -> list[Entry]:
    return [attempt(lines.number, partial(_puzzle, lines))]


def _puzzle(lines: Lines) -> Puzzle:
    """Skips the editor's own data after the marks, up to an empty line or another puzzle."""
    body = _body(lines)
    try:
        return pzprv3.read(body, lines.number)
    finally:
        for line in body:
            if puzzlink.has_links(line) or tatham.has_ids(line):
                lines.put_back(line)
                break
        _skip_sections(lines)


def _body(lines: Lines) -> Iterator[str]:
    for line in _up_to_the_next_file(lines):
        if not line.strip() or _SECTION.match(line):
            lines.put_back(line)
            return
        yield line


def _skip_sections(lines: Lines) -> None:
    """`info:` and `history:` hold JSON, and a link or an array in that is no further puzzle."""
    depth = 0
    for line in _up_to_the_next_file(lines):
        if depth > 0 or _SECTION.match(line):
            outside_strings = _STRING.sub("", line)
            depth += outside_strings.count("{") - outside_strings.count("}")
        elif line.strip():
            lines.put_back(line)
            return


def _up_to_the_next_file(lines: Lines) -> Iterator[str]:
    for line in islice(lines, _MOST_LINES):
        if line.startswith("pzprv3"):
            lines.put_back(line)
            return
        yield line
