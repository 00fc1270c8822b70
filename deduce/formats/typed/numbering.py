"""A lone number that is no size: a count of the puzzles, or one puzzle's own number."""

from itertools import takewhile

from deduce.formats.layout import Layout
from deduce.formats.typed.line import Kind, Line
from deduce.formats.typed.lookahead import Lookahead
from deduce.formats.typed.sizes import header_at

_LONGEST_COUNT = 3
"""In digits. A longer number may be a year, or a grid on one line."""


def number_above_a_grid(ahead: Lookahead, layout: Layout, after_a_puzzle: bool) -> int | None:
    """The number on the next line, if it stands apart from the grid below and is no row of it.

    >>> number_above_a_grid(ahead("17", "1 2 3", "2 3 1"), "auto", after_a_puzzle=False)
    17
    """
    further = ahead[ahead.past_blanks(1)]
    if layout == "bare" or (further.kind is Kind.END and not after_a_puzzle):
        return None
    if ahead[0].width > _LONGEST_COUNT:
        stands_apart = _long_number_stands_apart(ahead, after_a_puzzle)
    else:
        stands_apart = not _starts_compact_rows(ahead, layout)
    return ahead.lone_number(0) if stands_apart else None


def _long_number_stands_apart(ahead: Lookahead, after_a_puzzle: bool) -> bool:
    """A year, say. It is no row, and no 2x2, if a whole square follows or no row like it does.

    >>> _long_number_stands_apart(ahead("2024", "1 2 3", "2 3 1", "3 1 2"), after_a_puzzle=False)
    True
    >>> _long_number_stands_apart(ahead("2024", "1234"), after_a_puzzle=False)
    False
    """
    start = ahead.past_blanks(1)
    rows, width_below = ahead.rows_from(start), ahead[start].width
    spaced_rows = list(takewhile(lambda row: not row.compact, rows))
    if len(spaced_rows) == width_below > 2:
        return True
    alone = width_below != ahead[0].width and ahead[1].kind is not Kind.ROW
    return alone and (after_a_puzzle or len(rows) > 1)


def _starts_compact_rows(ahead: Lookahead, layout: Layout) -> bool:
    """Two or three digits are a row if a compact row follows, and that one is no size.

    >>> _starts_compact_rows(ahead("12", "21"), "auto")
    True
    >>> _starts_compact_rows(ahead("12", "3", "1 2 3"), "auto")
    False
    """
    line, below = ahead[0], ahead[1]
    compact_below = below.kind is Kind.ROW and below.compact
    return line.width > 1 and compact_below and not header_at(ahead, 1, layout)


def could_be_a_count(line: Line, puzzles_before: int) -> bool:
    """A count is short, and stands above every puzzle. A 1 there is the first puzzle's number.

    >>> [could_be_a_count(line(text), puzzles_before=0) for text in ("20", "1", "2024")]
    [True, False, False]
    """
    return not puzzles_before and int(line.text) != 1 and line.width <= _LONGEST_COUNT


def follows_on_from(top: Line, number: int, puzzles_before: int) -> bool:
    """If the numbering goes on from the number at the top, then that one was no count.

    >>> follows_on_from(line("17"), 18, puzzles_before=1)
    True
    """
    first = int(top.text)
    return first > 1 and number == first + puzzles_before
