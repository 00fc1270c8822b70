"""A lone number that is no size: a count of the puzzles, or one puzzle's own number."""

from itertools import takewhile

from deduce.errors import PuzzleError
from deduce.formats.layout import Layout
from deduce.formats.pasted.line import Kind, Line
from deduce.formats.pasted.sizes import size_at
from deduce.formats.pasted.window import Window
from deduce.formats.refusals import error_at_line
from deduce.languages.language import Message

_LONGEST_COUNT = 3
"""In digits. A longer number may be a year, or a grid on one line."""


def starts_with_a_lone_number(window: Window, layout: Layout, after_a_puzzle: bool) -> bool:
    """Whether the next line is a number that stands apart from the grid below, and is no row."""
    if layout == "bare" or window.lone_number(0) is None:
        return False
    line, below, start = window[0], window[1], window.past_blanks(1)
    if window[start].kind is Kind.END and not after_a_puzzle:
        return False
    if line.width <= _LONGEST_COUNT:
        # Two or three digits are a row if a compact row follows, and that one is no size.
        is_over_a_compact_row = line.width > 1 and below.kind is Kind.ROW and below.compact
        return not is_over_a_compact_row or size_at(window, 1, layout) is not None
    # A longer number is no row, and no 2x2, if a whole square follows, or no row like it does.
    rows, width_below = window.rows_from(start), window[start].width
    if len(list(takewhile(lambda row: not row.compact, rows))) == width_below > 2:
        return True
    is_alone = width_below != line.width and below.kind is not Kind.ROW
    return is_alone and (after_a_puzzle or len(rows) > 1)


class Count:
    """Counts the puzzles, to check them against a number at the top of the text."""

    def __init__(self, found: int) -> None:
        self.found = found
        self._stated: Line | None = None
        self._is_the_first_number = True

    @property
    def is_unconfirmed(self) -> bool:
        """Until a second puzzle shows that it was a count, the number may be a wrong size."""
        return self._stated is not None and self.found < 2

    def takes(self, line: Line) -> bool:
        """Whether this lone number is the count: short, and above every puzzle. A 1 is the first
        puzzle's own number. So was any other, if the numbering goes on from it."""
        number = int(line.text)
        is_first, self._is_the_first_number = self._is_the_first_number, False
        if is_first and not self.found and number != 1 and line.width <= _LONGEST_COUNT:
            self._stated = line
            return True
        if self._stated and 1 < int(self._stated.text) == number - self.found:
            self._stated = None
        return False

    def mismatch(self) -> PuzzleError | None:
        if not self._stated or int(self._stated.text) == self.found:
            return None
        return error_at_line(
            self._stated.number,
            Message.of(
                "{text} is neither the size of the grid below it nor the number of puzzles, "
                "which is {found}",
                text=self._stated.text,
                found=self.found,
            ),
        )
