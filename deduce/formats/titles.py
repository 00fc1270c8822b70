"""Tells a title from a row, where only the lines around it can."""

import re

from deduce.errors import PuzzleError
from deduce.formats.cells import cell_of
from deduce.formats.headings import Layout
from deduce.formats.lookahead import Lookahead
from deduce.formats.rows import Kind, Line
from deduce.formats.shape import is_whole_puzzle


def is_title_at(ahead: Lookahead, index: int, layout: Layout) -> bool:
    line = ahead[index]
    if layout == "bare" or not line.compact or line.text.isdecimal():
        return False
    below = ahead.rows_from(index + 1)
    if not below and line.wordy and not is_whole_puzzle(line):
        # Alone, a word is a row only as part of a double-spaced grid of letters.
        later = ahead[index + 2] if ahead[index + 1].kind is Kind.BLANK else line
        if later is line or not (later.wordy and later.width == line.width):
            return index == 0 or not ahead[index - 1].wordy
    return _is_title(line, below)


def _is_title(line: Line, below: list[Line]) -> bool:
    """For a line that could be a row of one-character squares, like "Easy" or "#12"."""
    if line.certain:
        return False
    if len(below) > 2 and not below[0].compact and len(below) % below[0].width == 0:
        return True
    if not (line.wordy or line.text.startswith("#")):
        return False
    if len(below) + 1 == line.width and all(row.width == line.width and row.wordy for row in below):
        return False
    rows = [row for row in below if not row.capitalised]
    if not rows:
        return line.capitalised or not line.wordy or line.text.startswith("#")
    if not any(row.compact for row in rows[-2:]):
        return line.wordy or line.width != rows[-1].width or len(rows) == line.width
    lettered = any(cell.letter for row in rows for cell in row.cells)
    square = len(rows) == rows[0].width
    if line.wordy and not lettered:
        return square or line.width != rows[0].width or not any(map(str.isdigit, line.text))
    return square and (line.capitalised or (not line.wordy and line.width != rows[0].width))


def looks_mistyped(line: Line) -> bool:
    """Whether a line that is not a row was plainly meant as one, whatever is around it."""
    if line.kind is not Kind.TEXT or line.comment:
        return False
    mostly_squares = line.width > 1 and 2 * (len(line.cells) + line.tokens.count("#")) > line.width
    return line.certain or (mostly_squares and not line.wordy and not line.compact)


def could_be_a_row_of(line: Line, rows: list[Line]) -> bool:
    """Whether text that touches these rows may be one of them, with a slip in it."""
    if line.kind is not Kind.TEXT or not line.tokens:
        return False
    width, missing = rows[-1].width, line.width - len(line.cells)
    square = len(rows) == width
    if line.comment:
        return not square and not missing and width - line.width in (0, 1) and not line.wordy
    if len(line.cells) >= width > 3 and not line.compact:
        return True
    if len(rows) + 1 == width > 2 and sum(map(str.isdigit, line.text)) >= width - 1:
        return True
    if rows[-1].compact:
        holds_a_row = width > 2 and bool(re.search(f"[0-9]{{{width}}}", line.text))
    else:
        holds_a_row = line.width == width and not (line.wordy or line.compact)
    if holds_a_row and not square:
        return True
    if line.compact != rows[-1].compact:
        return False
    if square:
        starts_well = cell_of(line.tokens[0]) is not None or not line.wordy
        return line.width == width and missing == 1 and starts_well and line.text[0] != "["
    if line.wordy:
        return line.width == width > 2 and missing == 1
    return abs(line.width - width) <= 1 and bool(line.cells) and line.text[0] != "["


def has_about(width: int, line: Line) -> bool:
    """Whether text has about as many squares as a row of this width."""
    return line.kind is Kind.TEXT and 0 <= line.width - width <= 2 and 2 * len(line.cells) >= width


def mistyped(line: Line) -> PuzzleError:
    if line.stray == "#":
        return PuzzleError(
            f"line {line.number}: a shaded square keeps its number, as in #3. If this line is no "
            "row of the grid, start it with //"
        )
    return PuzzleError(
        f"line {line.number}: {line.stray[:20]!r} is not a number, a letter or . for a blank. "
        "If this line is no row of the grid, start it with //"
    )
