"""Splits text into numbered lines, within the limits, and lets a reader look ahead."""

import io
from collections import deque
from collections.abc import Iterable, Iterator

from deduce.errors import PuzzleError
from deduce.formats.refusals import error_at_line
from deduce.languages.language import Message

_BLOCK_SIZE = 2**16
_START_OF_A_FILE = 1024
"""A NUL among this many first characters makes the whole a binary file."""


def blocks_of(text: str) -> Iterator[str]:
    """Cuts a text up, so that a huge one is not split into lines all at once."""
    return (text[start : start + _BLOCK_SIZE] for start in range(0, len(text), _BLOCK_SIZE))


def unless_binary(blocks: Iterator[str]) -> Iterator[str]:
    """Passes a file's text on, but raises if its start shows that it is no text at all."""
    first = next(blocks, "")
    if "\0" in first[:_START_OF_A_FILE]:
        raise PuzzleError(Message.of("this is a binary file, not a puzzle"))
    yield first
    yield from blocks


def line_too_long(number: int, longest: int) -> PuzzleError:
    return PuzzleError(
        Message.of("line {line} is longer than {limit:,} characters", line=number, limit=longest)
    )


class Lines(Iterator[str]):
    """Lines without their ends. `number` is that of the latest, counted from 1."""

    def __init__(self, blocks: Iterable[str], longest: int) -> None:
        self._longest = longest
        self._unread = _split(blocks, longest)
        self._ahead: deque[str] = deque()
        self.number = 0
        self.are_json_lines = False
        """Whether a JSON object has stood on a line of its own, so that all the rest should."""

    def __next__(self) -> str:
        line = self._ahead.popleft() if self._ahead else next(self._unread)
        self.number += 1
        if "\0" in line:
            raise error_at_line(self.number, Message.of("this is binary data, not a puzzle"))
        if len(line) > self._longest:
            raise line_too_long(self.number, self._longest)
        return line

    def peek(self, index: int) -> str | None:
        """A line to come, without taking it: 0 is the next. None if the text ends before it."""
        while len(self._ahead) <= index:
            if (line := next(self._unread, None)) is None:
                return None
            self._ahead.append(line)
        return self._ahead[index]

    def skip(self, count: int) -> None:
        """Takes this many lines that have been peeked at."""
        for _ in range(count):
            self._ahead.popleft()
        self.number += count

    def put_back(self, line: str) -> None:
        self._ahead.appendleft(line)
        self.number -= 1


def _split(blocks: Iterable[str], longest: int) -> Iterator[str]:
    """The lines in these blocks. One that is longer than `longest` is cut soon after that.
    Files that were joined end to end have a byte-order mark at each seam, which is dropped."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    unfinished = io.StringIO()
    for block in blocks:
        *finished, rest = line_ends.decode(block).split("\n")
        if finished:
            finished[0], unfinished = unfinished.getvalue() + finished[0], io.StringIO()
            yield from [line.lstrip("\ufeff") for line in finished]
        unfinished.write(rest)
        if unfinished.tell() > longest:
            yield unfinished.getvalue()
            unfinished = io.StringIO()
    if line_ends.decode("", final=True) or unfinished.tell():
        yield unfinished.getvalue().lstrip("\ufeff")
