"""Tells a size header, a count of puzzles or a puzzle's number from a short row."""

from itertools import takewhile
from typing import NamedTuple

from deduce.errors import PuzzleError
from deduce.formats.headings import Layout
from deduce.formats.lookahead import Lookahead
from deduce.formats.rows import Kind


class Header(NamedTuple):
    lines: int
    sides: tuple[int, ...]
    """Rows and columns, in either order."""


def header_at(ahead: Lookahead, index: int, layout: Layout) -> Header | None:
    """`8x8`, `8 8`, `8`, or rows and columns on two lines."""
    line = ahead[index]
    if isinstance(line.value, tuple):
        return Header(1, line.value)
    if layout == "bare" or line.kind is not Kind.ROW or line.certain:
        return None
    if (side := ahead.lone_number(index)) is None:
        return _two_numbers(ahead, index, layout)
    if (other := ahead.lone_number(index + 1)) is not None and side > 1:
        rows = ahead.rows_from(ahead.past_blanks(index + 2))
        width = rows[0].width if rows else 0
        height = len(list(takewhile(lambda row: row.width == width, rows)))
        # Above a square grid of the second number's size, a different first number is a count.
        is_count = side != other == width == height
        if (
            width in (side, other)
            and width not in (line.width, ahead[index + 1].width)
            and not is_count
        ):
            return Header(2, (side, other))
    below = ahead.past_blanks(index + 1)
    fits = ahead[below].width in (side, side * side) and ahead[below].width != line.width
    if fits and ahead.rows_from(below) and not (side == 2 and _two_numbers(ahead, below, "joined")):
        return Header(1, (side, side))
    return None


def _two_numbers(ahead: Lookahead, index: int, layout: Layout) -> Header | None:
    line = ahead[index]
    if line.width != 2 or not all(token.isdecimal() and len(token) < 9 for token in line.tokens):
        return None
    header = Header(1, tuple(map(int, line.tokens)))
    rows = ahead.rows_from(ahead.past_blanks(index + 1))
    if not rows or rows[0].width != 2:
        return header if rows else None
    if len(rows) < 2 or sorted(header.sides) != [2, len(rows)] or layout == "joined":
        return None
    if layout == "headed":
        return header
    raise PuzzleError(
        f"line {line.number}: {line.text!r} could be the size or the first row. Give "
        "--layout headed if it is the size, or --layout bare if it is a row"
    )


def number_above_a_grid(ahead: Lookahead, layout: Layout, after_a_puzzle: bool) -> int | None:
    """The number on the next line, if it stands apart from the grid below and is no row of it."""
    line, below = ahead[0], ahead[1]
    further = ahead[ahead.past_blanks(1)]
    if layout == "bare" or (further.kind is Kind.END and not after_a_puzzle):
        return None
    if line.width > 3:
        # A year, say. It is no row, and no 2x2, if a whole square follows or no row like it does.
        rows = ahead.rows_from(ahead.past_blanks(1))
        spaced = len(list(takewhile(lambda row: not row.compact, rows))) == further.width > 2
        alone = further.width != line.width and below.kind is not Kind.ROW
        return ahead.lone_number(0) if spaced or (alone and (after_a_puzzle or rows[1:])) else None
    starts_compact_rows = line.width > 1 and below.kind is Kind.ROW and below.compact
    if starts_compact_rows and not header_at(ahead, 1, layout):
        return None
    return ahead.lone_number(0)
