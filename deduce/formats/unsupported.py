"""Files in a format that we do not read, such as HTML. Each gets one refusal, which names it.

Such a file may still hold a grid or a link that we can read, so we try to read it before refusing.
"""

import re
from collections.abc import Iterable, Iterator

from deduce.errors import PuzzleError
from deduce.formats import json_records
from deduce.formats.cells import Entry
from deduce.formats.lines import Lines
from deduce.formats.plausibility import is_ordinary
from deduce.formats.refusals import error_at_line
from deduce.languages.language import Message
from deduce.models.puzzle import Puzzle
from deduce.runtime import limits

_COPY_THE_NUMBERS = Message.of("Copy just the rows of numbers into a text file")
_HTML_TAGS = "!doctype html|html|head|body|table|tbody|tr|td|div|span|pre|script|p|br"
_SOURCE_CODE = (
    r"#include\b|#define\b|#!/|<\?php|(?:import|package|using) [\w.]++(?: as \w++|;)?$"
    r"|from [\w.]++ import |(?:def|fn|func|function|void|int) \w++ ?\(|class \w++ ?[:({]"
    r"|(?:const|let|var|public|private|static) [^=({]*+[=({]"
    r"|(?:int:? )?\w++ ?= ?[0-9]++;$|\w++ ?(?:=|<-) ?(?:[\w.]++\(|\[\|)|[a-z]\w*+\([0-9, ]++\)\."
)
_FORMATS = (
    (
        "HTML",
        re.compile(rf"</?(?:{_HTML_TAGS})[ >/]", re.IGNORECASE),
        Message.of("Open it in a browser, and copy the grid from there"),
    ),
    ("XML", re.compile(r"<\?xml|<[A-Za-z][\w:-]*+(?:>$|><| [\w:-]++=)"), _COPY_THE_NUMBERS),
    (
        Message.of("a PDF"),
        re.compile("%PDF-"),
        Message.of("Type the rows of numbers into a text file"),
    ),
    ("RTF", re.compile(r"\{\\rtf"), Message.of("Save it as plain text")),
    ("LaTeX", re.compile(r"\\(?:begin|documentclass|usepackage)\b"), _COPY_THE_NUMBERS),
    (Message.of("source code"), re.compile(_SOURCE_CODE), _COPY_THE_NUMBERS),
)
_PENPA_LINK = re.compile(r"penpa[\w./-]{0,40}+[#?](?:m=\w{1,9}&)?p=|[#?]m=(?:edit|solve)&p=")


def has_a_penpa_link(line: str) -> bool:
    return "p=" in line and bool(_PENPA_LINK.search(line))


def refuse_a_penpa_link(_: str, lines: Lines) -> list[Entry]:
    return [
        error_at_line(
            lines.number,
            Message.of(
                "this is a Penpa+ link, which holds a drawing that we cannot read. Type the rows "
                "of numbers, or give a puzz.link URL"
            ),
        )
    ]


class Watch:
    """Watches the lines for signs of such a format, and then decides whether to refuse the file."""

    def __init__(self, has_puzzles: bool) -> None:
        self._refusal: PuzzleError | None = None
        self._has_puzzles = has_puzzles

    def see(self, number: int, line: str) -> None:
        """Notes the first line in such a format. After a puzzle, one counts only as a remark."""
        if self._refusal or self._has_puzzles:
            return
        start = line[:200].strip()
        if json_records.starts_a_record(start):
            return
        for name, pattern, advice in _FORMATS:
            if pattern.match(start):
                self._refusal = error_at_line(
                    number,
                    Message.of(
                        "this seems to be {format}, which we cannot read. {advice}",
                        format=name,
                        advice=advice,
                    ),
                )
                return

    def judged(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        """The entries, or one refusal if the file is in such a format and gave an error, an odd
        grid or nothing."""
        held: list[Entry] = []
        for entry in entries:
            if not self._refusal or self._has_puzzles:
                self._has_puzzles |= isinstance(entry, Puzzle)
                yield entry
            elif isinstance(entry, Puzzle) and is_ordinary(entry.grid):
                held.append(entry)
                if len(held) == limits.MOST_HELD_BACK:
                    self._has_puzzles = True
                    yield from held
            else:
                yield self._refusal
                return
        if self._refusal and not self._has_puzzles:
            yield from held or [self._refusal]
