"""A window on the lines to come, large enough to see one whole grid."""

from collections import deque
from collections.abc import Iterator

from deduce.errors import PuzzleError
from deduce.formats.refusals import error_at_line
from deduce.formats.typed.line import WIDEST_WHOLE_PUZZLE, Kind, Line
from deduce.languages.language import Message
from deduce.runtime import limits

FARTHEST = 2 * limits.LONGEST_SIDE + 6
"""The tallest grid, with its marks or double-spaced, and a header."""


class StopReadingError(Exception):
    """A limit was passed, and nothing after it is read."""

    def __init__(self, reason: PuzzleError) -> None:
        super().__init__(reason)
        self.reason = reason


def weight_of(text: str) -> int:
    """A long line counts as several.

    >>> weight_of("1 2"), weight_of(250 * "x")
    (1, 3)
    """
    return 1 + len(text) // limits.CHARACTERS_A_LINE


def too_long_without_a_puzzle(number: int) -> PuzzleError:
    lines = limits.MOST_LINES_BETWEEN_PUZZLES
    return error_at_line(
        number,
        Message.of(
            "no puzzle in {lines:,} lines or {characters:,} characters",
            lines=lines,
            characters=lines * limits.CHARACTERS_A_LINE,
        ),
    )


class Lookahead:
    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self._window: deque[Line] = deque()
        self.idle = 0
        """Lines read since the last puzzle."""

    def __getitem__(self, index: int) -> Line:
        while len(self._window) <= index:
            line = next(self._lines, Line(Kind.END))
            self.idle += weight_of(line.text)
            if self.idle > limits.MOST_LINES_BETWEEN_PUZZLES:
                raise StopReadingError(too_long_without_a_puzzle(line.number))
            self._window.append(line)
        return self._window[index]

    def take(self, count: int = 1, at: int = 0) -> None:
        """Drops lines that have been dealt with.

        >>> window = ahead("Easy one", "1 2")
        >>> window.take()
        >>> window[0].text
        '1 2'
        """
        for _ in range(count):
            self.__getitem__(at)
            del self._window[at]

    def replace(self, start: int, lines: list[Line]) -> None:
        """Puts a better reading in place of lines that have been looked at.

        >>> window = ahead("Ann: 1 2 3")
        >>> window.replace(0, [window[0].row_among_words])
        >>> window[0].text
        '1 2 3'
        """
        for index, line in enumerate(lines, start):
            self._window[index] = line

    def rows_from(self, start: int) -> list[Line]:
        """Up to the first line that is something else.

        >>> show(ahead("1 2", "2 1", "", "3 4").rows_from(0))
        ['1 2', '2 1']
        """
        rows: list[Line] = []
        while len(rows) < FARTHEST and (line := self[start + len(rows)]).kind is Kind.ROW:
            rows.append(line)
            if len(rows) > 1 and line.width > WIDEST_WHOLE_PUZZLE:
                break
        return rows

    def past_blanks(self, index: int) -> int:
        """The next line with anything on it, if one comes soon.

        >>> ahead("", "# a note", "1 2").past_blanks(0)
        2
        """
        last = index + 4
        while index < last and (
            self[index].kind in (Kind.BLANK, Kind.BREAK) or self[index].comment
        ):
            index += 1
        return index

    def lone_number(self, index: int) -> int | None:
        """The line as one number, if it is short enough to be a size, a count or a year.

        >>> ahead("12").lone_number(0), ahead("1 2").lone_number(0)
        (12, None)
        """
        line = self[index]
        alone = line.kind is Kind.ROW and line.compact and not line.certain
        return int(line.text) if alone and line.text.isdecimal() and line.width < 8 else None
