"""Tells a size header from a short row, and says what it means for the lines below it."""

from itertools import takewhile
from typing import NamedTuple

from deduce.formats.layout import Layout
from deduce.formats.refusals import ambiguous
from deduce.formats.typed.line import Kind, Line
from deduce.formats.typed.lookahead import Lookahead
from deduce.formats.typed.slips import looks_mistyped
from deduce.languages.language import Message


class Header(NamedTuple):
    lines: int
    sides: tuple[int, ...]
    """Rows and columns, in either order."""


def header_at(ahead: Lookahead, index: int, layout: Layout) -> Header | None:
    """`8x8`, `8 8`, `8`, or rows and columns on two lines.

    >>> header_at(ahead("2x3", "1 2 3", "2 3 1"), 0, "auto")
    Header(lines=1, sides=(2, 3))
    """
    line = ahead[index]
    if isinstance(line.value, tuple):
        return Header(1, line.value)
    if layout == "bare" or line.kind is not Kind.ROW or line.certain:
        return None
    if (side := ahead.lone_number(index)) is None:
        return _size_as_two_numbers(ahead, index, layout)
    return _size_on_two_lines(ahead, index, side) or _size_as_one_side(ahead, index, side)


def _size_on_two_lines(ahead: Lookahead, index: int, side: int) -> Header | None:
    """Two lone numbers, one of them the width of the rows below, and neither like such a row.
    Above a square grid of the second number's size, a different first number is a count.

    >>> _size_on_two_lines(ahead("2", "3", "1 2 3", "2 3 1"), 0, side=2)
    Header(lines=2, sides=(2, 3))
    >>> _size_on_two_lines(ahead("5", "2", "1 2", "2 1"), 0, side=5) is None
    True
    """
    other = ahead.lone_number(index + 1)
    if other is None or side < 2:
        return None
    rows = ahead.rows_from(ahead.past_blanks(index + 2))
    width = rows[0].width if rows else 0
    height = len(list(takewhile(lambda row: row.width == width, rows)))
    could_be_rows = width in (ahead[index].width, ahead[index + 1].width)
    first_is_a_count = side != other == width == height
    if width not in (side, other) or could_be_rows or first_is_a_count:
        return None
    return Header(2, (side, other))


def _size_as_one_side(ahead: Lookahead, index: int, side: int) -> Header | None:
    """A lone number above a row of that width, or above a whole square of that side on one line.
    A 2 above a size such as `3 3` is a count.

    >>> _size_as_one_side(ahead("3", "1 2 3"), 0, side=3)
    Header(lines=1, sides=(3, 3))
    >>> _size_as_one_side(ahead("2", "3 3", "1 2 3"), 0, side=2) is None
    True
    """
    below = ahead.past_blanks(index + 1)
    width = ahead[below].width
    fits = width in (side, side * side) and width != ahead[index].width
    if not (fits and ahead.rows_from(below)):
        return None
    # With the layout "joined", only what is a size for certain is taken for one.
    is_a_count = side == 2 and _size_as_two_numbers(ahead, below, "joined")
    return None if is_a_count else Header(1, (side, side))


def _size_as_two_numbers(ahead: Lookahead, index: int, layout: Layout) -> Header | None:
    """Two numbers above rows of another width. Above rows of two, the layout must say.

    >>> _size_as_two_numbers(ahead("2 3", "1 2 3", "2 3 1"), 0, "auto")
    Header(lines=1, sides=(2, 3))
    >>> _size_as_two_numbers(ahead("2 2", "1 2", "2 1"), 0, "auto")
    Traceback (most recent call last):
    deduce.formats.refusals.AmbiguityError: line 1: '2 2' could be the size or the first row. ...
    """
    line = ahead[index]
    if line.width != 2 or not all(token.isdecimal() and len(token) < 9 for token in line.tokens):
        return None
    header = Header(1, tuple(map(int, line.tokens)))
    if not (rows := ahead.rows_from(ahead.past_blanks(index + 1))):
        return None
    if rows[0].width != 2:
        return header
    if len(rows) < 2 or not has_size(header, len(rows), 2) or layout == "joined":
        return None
    if layout == "headed":
        return header
    raise ambiguous(
        line.number,
        Message.of("{text} could be the size or the first row", text=repr(line.text)),
        Message.of("Give --layout headed if it is the size, or --layout bare if it is a row"),
        "bare",
        "headed",
    )


def has_size(header: Header, height: int, width: int) -> bool:
    """People give rows and columns in either order.

    >>> has_size(Header(1, (3, 2)), height=2, width=3)
    True
    """
    return sorted(header.sides) == sorted((height, width))


def height_in(header: Header, rows: list[Line]) -> int:
    """The side that is not the width of the rows.

    >>> height_in(Header(1, (3, 2)), rows("1 2 3")), height_in(Header(1, (2, 3)), rows("1 2 3"))
    (2, 2)
    """
    first, second = header.sides
    return first if rows and rows[0].width == second else second


def start_of_the_grid(ahead: Lookahead, header: Header) -> int:
    """Empty lines and one line of text may stand between a size and its grid.

    >>> start_of_the_grid(ahead("2x2", "", "by Ann", "1 2", "2 1"), Header(1, (2, 2)))
    3
    """
    start = ahead.past_blanks(header.lines)
    if ahead[start].kind is Kind.TEXT and not looks_mistyped(ahead[start]):
        return ahead.past_blanks(start + 1)
    return start
