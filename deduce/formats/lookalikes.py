"""Tables of squares that look like one puzzle, but may be something else.

The strict reader refuses such a table. The tidier settles it, or asks the user for a layout.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from deduce.formats.cells import Table, cells_of, different_values, has_letters, square_side

WIDEST_WHOLE_PUZZLE = 25 * 25
"""In a file of one puzzle a line. A wider line is taken for the row of too large a grid."""
_COMPACT_DIGITS = re.compile("[0-9]{3,}")


class Headings(NamedTuple):
    """The edges of a table that number its rows or columns."""

    top: bool = False
    left: bool = False


def has_another_meaning(table: Table) -> bool:
    """For a rectangle with a line for each row."""
    return (
        starts_with_its_size(table)
        or are_whole_puzzles(table)
        or is_several_squares(table)
        or ends_with_column_letters(table)
        or any(certain_headings(table))
        or any(likely_headings(table))
    )


def row_with_a_gap(lines: Sequence[str]) -> int | None:
    """The index of the first line that lacks a digit, if the digits stand in the columns of a
    square grid, and spaces hide some of them. In the column of a 2-digit number's tens, most rows
    have a space, but in an answer no more than about half do."""
    digits = [{at for at, char in enumerate(line) if char.isdecimal()} for line in lines]
    columns = Counter(chain.from_iterable(digits))
    if len(columns) != len(lines) or len(lines) < 4 or 2 * min(columns.values()) < len(lines) - 1:
        return None
    for index, (line, filled) in enumerate(zip(lines, digits, strict=True)):
        # The corner between row and column numbers is no gap.
        corner = set() if index else {min(columns)}
        if any(line[at : at + 1] == " " for at in columns.keys() - filled - corner):
            return index
    return None


def starts_with_its_size(table: Table) -> bool:
    """Whether the first row is two numbers that give the size of two or more rows below it."""
    first, *rest = table
    if len(first) != 2 or len(rest) < 2 or not all(map(str.isdecimal, first)):
        return False
    return sorted(map(int, first)) == sorted((len(rest), len(rest[0])))


def is_a_whole_puzzle(tokens: Sequence[str]) -> bool:
    """Whether one line is more likely a square grid than a row. Its tokens may be compact rows, as
    in `1234 2341 3412 4123`. Or they are its squares, and then there are about as many different
    ones as the grid's side, where a row would have far more."""
    width = len(tokens)
    if width > 3 and all(len(token) == width and token.isdecimal() for token in tokens):
        return True
    side = square_side(width)
    if not side or not 4 < width <= WIDEST_WHOLE_PUZZLE:
        return False
    different = different_values([tokens])
    return side / 2 < different <= 1.25 * side and 2 * different + 1 < width


def are_whole_puzzles(table: Table) -> bool:
    """Whether every line looks like one. Nine squares are weak evidence, so nine such lines are
    still one grid."""
    return (len(table), len(table[0])) != (9, 9) and all(map(is_a_whole_puzzle, table))


def is_several_squares(table: Table) -> bool:
    """Whether the table is a whole number of squares, with only the numbers of one of them."""
    short, long = sorted((len(table), len(table[0])))
    return long > short >= 4 and not long % short and different_values(table) <= short


def counts_up(tokens: Sequence[str]) -> bool:
    """Whether the squares count from 1, 0 or a, as headings do."""
    cells = cells_of(tokens)
    if all(cell.letter for cell in cells):
        return [ord(cell.letter.lower()) - ord("a") for cell in cells] == list(range(len(cells)))
    start = cells[0].number
    return start in (0, 1) and all(cell.number == n for n, cell in enumerate(cells, start or 0))


def counts_along_the_top(table: Table) -> bool:
    return len(table[0]) == len(table[1]) and counts_up(table[0])


def counts_down_the_side(table: Table) -> bool:
    return len(table) > 1 and counts_up([row[0] for row in table])


def ends_with_column_letters(table: Table) -> bool:
    """Whether a, b, c stand below a grid of digits, as on a chessboard."""
    last = table[-1]
    return len(last) > 2 and last[0].isalpha() and counts_up(last) and not has_letters(table[:-1])


def certain_headings(table: Table) -> Headings:
    """Edges that count up, and that cannot be squares because they are unlike the rest."""
    first, *rest = table
    corner = cells_of(first[:1])[0]
    if corner.letter and counts_along_the_top(table) and not has_letters(rest):
        return Headings(top=True)
    if len(table) > 2 and counts_down_the_side(table):
        beside = [row[1:] for row in table]
        are_compact = all(len(row) == 1 and _COMPACT_DIGITS.fullmatch(row[0]) for row in beside)
        are_digits = min(map(len, beside)) > 1 and not has_letters(beside)
        if are_compact or (corner.letter and are_digits):
            return Headings(left=True)
    has_no_corner = len(first) + 1 == len(rest[0]) and counts_up(first)
    # A blank or a letter in the corner is a filler. An `a` may start a grid of letters.
    has_a_filler = corner.number is None and corner.letter not in ("a", "A")
    if (has_no_corner and counts_down_the_side(rest)) or (has_a_filler and _count_both_ways(table)):
        return Headings(top=True, left=True)
    return Headings()


def likely_headings(table: Table, expected: bool = False) -> Headings:
    """Edges that count up, but could be squares. Unless headings are `expected`, it takes a further
    sign to suspect them: a 0 in the corner, or a shape that would be better without them."""
    height, width = len(table), len(table[0])
    has_a_zero_corner = height > 3 and cells_of(table[0][:1])[0].number == 0
    if (expected or has_a_zero_corner) and _count_both_ways(table):
        return Headings(top=True, left=True)
    if (expected or _is_a_suspicious_count(width, height)) and counts_along_the_top(table):
        return Headings(top=True)
    if expected or _is_a_suspicious_count(height, width):
        from_the_bottom = height > 3 and counts_down_the_side(table[::-1])
        return Headings(left=from_the_bottom or counts_down_the_side(table))
    return Headings()


def _count_both_ways(table: Table) -> bool:
    """Whether the first row and the first column both count up after the square that they share."""
    first, *rest = table
    return len(first) == len(rest[0]) and counts_up(first[1:]) and counts_down_the_side(rest)


def _is_a_suspicious_count(length: int, across: int) -> bool:
    """A count along one side is suspect if the grid is square without it, or if it is long and
    the grid is not square with it. `across` is the length of the other side."""
    return across - 1 == length > 2 or across != length > 4
