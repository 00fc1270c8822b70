"""A window on the lines to come, large enough to see one whole grid."""

from collections.abc import Iterator

from deduce.errors import PuzzleError
from deduce.formats.lookalikes import WIDEST_WHOLE_PUZZLE
from deduce.formats.pasted.line import Kind, Line
from deduce.formats.refusals import error_at_line
from deduce.languages.language import Message
from deduce.runtime import limits

FARTHEST = 2 * limits.LONGEST_SIDE + 6
"""The tallest grid, with its marks or double-spaced, and a header."""
_WIDEST_GAP = 4
_END = Line(Kind.END)


class StopReadingError(Exception):
    """A limit was passed, and nothing after it is read."""

    def __init__(self, reason: PuzzleError) -> None:
        super().__init__(reason)
        self.reason = reason


def weight_of(text: str) -> int:
    """Towards the limit on lines without a puzzle, a long line counts as several."""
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


class Window:
    """`window[0]` is the next line. Past the last, every line is an END."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self._unread = lines
        self._seen: list[Line] = []
        self.lines_without_a_puzzle = 0

    def __getitem__(self, index: int) -> Line:
        while len(self._seen) <= index:
            line = next(self._unread, _END)
            self.lines_without_a_puzzle += weight_of(line.text)
            if self.lines_without_a_puzzle > limits.MOST_LINES_BETWEEN_PUZZLES:
                raise StopReadingError(too_long_without_a_puzzle(line.number))
            self._seen.append(line)
        return self._seen[index]

    def take(self, count: int = 1, at: int = 0) -> None:
        """Drops lines that have been looked at and dealt with."""
        del self._seen[at : at + count]

    def replace(self, start: int, lines: list[Line]) -> None:
        """Puts a better reading in place of lines that have been looked at."""
        self._seen[start : start + len(lines)] = lines

    def rows_from(self, start: int) -> list[Line]:
        """Up to the first line that is no row."""
        rows: list[Line] = []
        while len(rows) < FARTHEST and (line := self[start + len(rows)]).kind is Kind.ROW:
            rows.append(line)
            if len(rows) > 1 and line.width > WIDEST_WHOLE_PUZZLE:
                break
        return rows

    def past_blanks(self, index: int) -> int:
        """The index of the next line that is neither empty nor a comment, if one comes soon."""
        last = index + _WIDEST_GAP
        while index < last and self[index].kind in (Kind.BLANK, Kind.BREAK, Kind.COMMENT):
            index += 1
        return index

    def lone_number(self, index: int) -> int | None:
        """The line as one number, if it is short enough to be a size, a count or a year."""
        line = self[index]
        is_alone = line.kind is Kind.ROW and line.compact and not line.certain
        return int(line.text) if is_alone and line.text.isdecimal() and line.width < 8 else None
