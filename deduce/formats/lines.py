"""From bytes in any common encoding to numbered lines, within the limits."""

import codecs
import io
from collections.abc import Iterator
from typing import IO, TextIO

from deduce.errors import PuzzleError
from deduce.formats.refusals import error_at_line
from deduce.languages.language import Message

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("deduce-windows-1252", _as_windows_1252)


def decoded(stream: IO[bytes], head: bytes) -> TextIO:
    """`head` is the start of the stream, which has not been consumed."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if head.startswith(mark)), None)
    # Without a mark, UTF-16 still shows itself by a zero beside nearly every character.
    for zeros, rest, name in ((head[1::2], head[::2], "le"), (head[::2], head[1::2], "be")):
        if not encoding and 2 * zeros.count(0) > len(zeros) > 2 and 20 * rest.count(0) < len(rest):
            encoding = f"utf-16-{name}"
    errors = "replace" if encoding else "deduce-windows-1252"
    if encoding is None and b"\0" in head:
        raise PuzzleError(Message.of("this is a binary file, not a puzzle"))
    return io.TextIOWrapper(stream, encoding or "utf-8", errors)


def line_too_long(number: int, longest: int) -> PuzzleError:
    return PuzzleError(
        Message.of("line {line} is longer than {limit:,} characters", line=number, limit=longest)
    )


class Lines(Iterator[str]):
    """Lines without their ends. `number` is that of the latest, counted from 1."""

    def __init__(self, text: TextIO, longest: int) -> None:
        self._text, self._longest = text, longest
        self._returned: str | None = None
        self.number = 0
        self.are_json_lines = False
        """Whether a JSON object has stood on a line of its own, so that all the rest should."""

    def __next__(self) -> str:
        if self._returned is not None:
            line, self._returned = self._returned, None
        elif not (line := self._text.readline(self._longest + 1)):
            raise StopIteration
        self.number += 1
        if "\0" in line:
            raise error_at_line(self.number, Message.of("this is binary data, not a puzzle"))
        line = line.removesuffix("\n")
        if len(line) > self._longest:
            raise line_too_long(self.number, self._longest)
        # Files that were joined end to end have a byte-order mark at each seam.
        return line.lstrip("\ufeff")

    def put_back(self, line: str) -> None:
        self._returned = line
        self.number -= 1
