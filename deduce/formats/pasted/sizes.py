"""Tells the size above a grid from a short row: `8x8`, `8 8`, `8`, or two numbers on two lines."""

from itertools import takewhile
from typing import NamedTuple

from deduce.errors import PuzzleError
from deduce.formats.layout import Layout
from deduce.formats.lookalikes import starts_with_its_size
from deduce.formats.pasted.classify import SIZE
from deduce.formats.pasted.line import Kind, Line, table_in
from deduce.formats.pasted.window import Window
from deduce.formats.refusals import ambiguous
from deduce.languages.language import Message


class Size(NamedTuple):
    first: int
    second: int
    """People give rows and columns in either order."""
    lines: int = 1

    def fits(self, height: int, width: int) -> bool:
        return (height, width) in ((self.first, self.second), (self.second, self.first))

    def fits_one_of(self, rows: list[Line]) -> bool:
        return any(row.width in (self.first, self.second) for row in rows)

    def height_of(self, rows: list[Line]) -> int:
        """The side that is not the width of the rows."""
        return self.first if rows and rows[0].width == self.second else self.second

    def mismatch(self, height: int, width: int) -> PuzzleError:
        return PuzzleError(
            Message.of(
                "the size is given as {first} by {second}, but the grid below is {height} by "
                "{width}",
                first=self.first,
                second=self.second,
                height=height,
                width=width,
            )
        )


def size_at(window: Window, index: int, layout: Layout) -> Size | None:
    line = window[index]
    if line.kind is Kind.SIZE:
        return Size(*map(int, SIZE.findall(line.text)[0]))
    if layout == "bare" or line.kind is not Kind.ROW or line.certain:
        return None
    if (side := window.lone_number(index)) is None:
        return _size_as_two_numbers(window, index, layout)
    return _size_on_two_lines(window, index, side) or _size_as_one_side(window, index, side)


def is_the_size_of_the_next_grid(window: Window, index: int) -> bool:
    """A damaged row can look like a size, as `42 35` and `42X2` do, but no such grid follows."""
    if not (size := size_at(window, index, "headed")):
        return False
    start = window.past_blanks(index + size.lines)
    step = 2 if window[start + 1].kind is Kind.BLANK else 1
    widths = [window[start + step * row].width for row in range(4)]
    return max(map(widths.count, (size.first, size.second))) >= min(3, size.first, size.second) > 1


def _size_on_two_lines(window: Window, index: int, side: int) -> Size | None:
    """Two lone numbers, one of them the width of the rows below, and neither like such a row.
    Above a square grid of the second number's size, a different first number is a count."""
    other = window.lone_number(index + 1)
    if other is None or side < 2:
        return None
    rows = window.rows_from(window.past_blanks(index + 2))
    width = rows[0].width if rows else 0
    height = len(list(takewhile(lambda row: row.width == width, rows)))
    could_be_rows = width in (window[index].width, window[index + 1].width)
    first_is_a_count = side != other == width == height
    if width not in (side, other) or could_be_rows or first_is_a_count:
        return None
    return Size(side, other, lines=2)


def _size_as_one_side(window: Window, index: int, side: int) -> Size | None:
    """A lone number above a row of that width, or above a whole square of that side on one line.
    A 2 above a size such as `3 3` is a count."""
    at = window.past_blanks(index + 1)
    below = window[at]
    fits = below.width in (side, side * side) and below.width != window[index].width
    if not (fits and below.kind is Kind.ROW):
        return None
    # With the layout "joined", only what is a size for certain is taken for one.
    is_a_count = side == 2 and _size_as_two_numbers(window, at, "joined")
    return None if is_a_count else Size(side, side)


def _size_as_two_numbers(window: Window, index: int, layout: Layout) -> Size | None:
    """Two numbers above rows of another width. Above rows of two, the layout must say."""
    line = window[index]
    if line.width != 2 or not all(token.isdecimal() and len(token) < 9 for token in line.tokens):
        return None
    if not (rows := window.rows_from(window.past_blanks(index + 1))):
        return None
    if rows[0].width == 2:
        if layout == "joined" or not starts_with_its_size(table_in([line, *rows])):
            return None
        if layout != "headed":
            doubt = Message.of("{text} could be the size or the first row", text=repr(line.text))
            advice = Message.of(
                "Give --layout headed if it is the size, or --layout bare if it is a row"
            )
            raise ambiguous(line.number, doubt, advice, "bare", "headed")
    return Size(*map(int, line.tokens))
