"""Tells row and column numbers from the grid that they stand around."""

from typing import NamedTuple

from deduce.formats.cells import Cell
from deduce.formats.layout import Layout
from deduce.formats.refusals import ambiguous
from deduce.formats.typed.line import Line, has_letters
from deduce.languages.language import Message

_FIRST_ROW = Message.of("the first row")
_FIRST_COLUMN = Message.of("the first column")
_FIRST_ROW_AND_COLUMN = Message.of("the first row and column")


class _Suspect(NamedTuple):
    part: Message
    rest: list[Line]


def without_headings(rows: list[Line], layout: Layout) -> list[Line]:
    """Drops what can only be headings, and asks for a layout about what only may be.

    >>> show(without_headings(rows("a b", "1 2", "2 1"), "auto"))
    ['1 2', '2 1']
    """
    if layout == "bare" or len(rows) < 2 or rows[0].certain:
        return rows
    if _header_leaves_out_a_count(rows):
        return _without_first_column(rows)
    if _counts_along_the_top(rows) and _top_row_stands_apart(rows):
        return rows[1:]
    if _are_numbered_compact_rows(rows):
        return [_spread(row) for row in rows]
    if _has_letters_down_the_side(rows):
        return _without_first_column(rows)
    if _has_letters_along_the_bottom(rows):
        return without_headings(rows[:-1], layout)
    if _has_both_headings_and_no_corner(rows) or _has_both_headings_and_an_odd_corner(rows):
        return _without_first_column(rows[1:])
    asked = layout == "headed"
    if not (suspect := _possible_headings(rows, asked)):
        return rows
    if not asked:
        # Translators: {edge} is "the first row", say.
        doubt = Message.of(
            "{edge} could be row or column numbers, or part of the puzzle", edge=suspect.part
        )
        advice = Message.of("Give --layout headed to drop them, or --layout bare to keep them")
        raise ambiguous(rows[0].number, doubt, advice, "bare", "headed")
    return suspect.rest


def _counts_up(cells: list[Cell]) -> bool:
    """Whether the squares count from 1, 0 or a, as headings do.

    >>> [_counts_up(cells(text)) for text in ("1 2 3", "0 1 2", "A B C", "2 3 4")]
    [True, True, True, False]
    """
    if all(cell.letter for cell in cells):
        return [ord(cell.letter.lower()) - ord("a") for cell in cells] == list(range(len(cells)))
    start = cells[0].number
    return start in (0, 1) and all(cell.number == n for n, cell in enumerate(cells, start or 0))


def _counts_along_the_top(rows: list[Line]) -> bool:
    """Whether the first row counts up over every column.

    >>> _counts_along_the_top(rows("1 2 3", "3 1 1"))
    True
    """
    return rows[0].width == rows[1].width and _counts_up(rows[0].cells)


def _counts_down_the_side(rows: list[Line]) -> bool:
    """Whether the first squares of two or more rows count up.

    >>> _counts_down_the_side(rows("1 3 3", "2 1 3"))
    True
    """
    return len(rows) > 1 and _counts_up([row.cells[0] for row in rows])


def _header_leaves_out_a_count(rows: list[Line]) -> bool:
    """Whether the columns are named, all but a first one that counts up.

    >>> _header_leaves_out_a_count(rows("row,c1,c2", "1,2,2", "2,1,2"))
    True
    """
    return rows[0].columns_above == rows[0].width - 1 > 0 and _counts_down_the_side(rows)


def _top_row_stands_apart(rows: list[Line]) -> bool:
    """Whether it alone has letters, is underlined, or has no row label.

    >>> _top_row_stands_apart(rows("1 2", "---", "2 1", "1 1"))
    True
    >>> _top_row_stands_apart(rows("1 2", "---", "2 1", "---", "1 1"))
    False
    """
    first, second, *others = rows
    lettered = bool(first.cells[0].letter) and not has_letters(rows[1:])
    underlined = bool(second.rules_above and others) and not any(r.rules_above for r in others)
    return lettered or underlined or all(row.certain for row in rows[1:])


def _has_a_spaced_count_down_the_side(rows: list[Line]) -> bool:
    """Whether three or more rows count up, with a space after the count.

    >>> _has_a_spaced_count_down_the_side(rows("a 1 2", "b 2 1", "c 1 1"))
    True
    """
    return len(rows) > 2 and not rows[0].compact and _counts_down_the_side(rows)


def _are_numbered_compact_rows(rows: list[Line]) -> bool:
    """Whether each line is a count, and then digits with nothing between them.

    >>> _are_numbered_compact_rows(rows("1 231", "2 312", "3 123"))
    True
    """
    return all(
        row.width == 2 and len(row.tokens[1]) > 2 and row.tokens[1].isdecimal() for row in rows
    ) and _has_a_spaced_count_down_the_side(rows)


def _has_letters_down_the_side(rows: list[Line]) -> bool:
    """Whether a, b, c stand beside a grid of digits.

    >>> _has_letters_down_the_side(rows("a 1 2", "b 2 1", "c 1 1"))
    True
    """
    if not (rows[0].cells[0].letter and _has_a_spaced_count_down_the_side(rows)):
        return False
    return all(row.width > 2 and not any(cell.letter for cell in row.cells[1:]) for row in rows)


def _has_letters_along_the_bottom(rows: list[Line]) -> bool:
    """Whether a, b, c stand below a grid of digits, as on a chessboard.

    >>> _has_letters_along_the_bottom(rows("2 3 1", "3 1 2", "a b c"))
    True
    """
    last = rows[-1]
    lettered = last.width > 2 and bool(last.cells[0].letter) and _counts_up(last.cells)
    return lettered and not has_letters(rows[:-1])


def _has_both_headings_and_no_corner(rows: list[Line]) -> bool:
    """Whether a count one square short stands over rows that count down the side.

    >>> _has_both_headings_and_no_corner(rows("  1 2", "1 2 2", "2 1 2"))
    True
    """
    first, *rest = rows
    one_short = first.width == rest[0].width - 1
    return one_short and _counts_up(first.cells) and _counts_down_the_side(rest)


def _counts_both_ways_from_a_corner(rows: list[Line]) -> bool:
    """Whether the first row and the first column both count up after the square that they share.

    >>> _counts_both_ways_from_a_corner(rows("7 1 2", "1 2 2", "2 1 2"))
    True
    """
    first, *rest = rows
    in_line = first.width == rest[0].width
    return in_line and _counts_up(first.cells[1:]) and _counts_down_the_side(rest)


def _has_both_headings_and_an_odd_corner(rows: list[Line]) -> bool:
    """A blank or a letter in the corner is a filler. An `a` may start a grid of letters.

    >>> _has_both_headings_and_an_odd_corner(rows("x 1 2", "1 2 2", "2 1 2"))
    True
    """
    corner = rows[0].cells[0]
    is_filler = corner.number is None and corner.letter not in ("a", "A")
    return is_filler and _counts_both_ways_from_a_corner(rows)


def _possible_headings(rows: list[Line], asked: bool) -> _Suspect | None:
    """Numbers that count up may be headings or squares. Unless the user `asked` for headings,
    it takes a further sign to suspect them.

    >>> _possible_headings(rows("1 2", "2 1", "1 1"), asked=True).part
    'the first row'
    >>> _possible_headings(rows("1 2", "2 1", "1 1"), asked=False) is None
    True
    """
    height, width = len(rows), rows[0].width
    if (asked or _has_a_zero_in_the_corner(rows)) and _counts_both_ways_from_a_corner(rows):
        return _Suspect(_FIRST_ROW_AND_COLUMN, _without_first_column(rows[1:]))
    if (asked or _is_a_suspicious_count(width, height)) and _counts_along_the_top(rows):
        return _Suspect(_FIRST_ROW, rows[1:])
    if (asked or _is_a_suspicious_count(height, width)) and _side_counts_either_way(rows):
        return _Suspect(_FIRST_COLUMN, _without_first_column(rows))
    return None


def _has_a_zero_in_the_corner(rows: list[Line]) -> bool:
    """Over three or more rows, a 0 there is likely a filler.

    >>> _has_a_zero_in_the_corner(rows("0 1 2", "1 2 2", "2 1 2", "3 1 1"))
    True
    """
    return rows[0].cells[0].number == 0 and len(rows) > 3


def _is_a_suspicious_count(length: int, across: int) -> bool:
    """A count along one side is suspect if the grid is square without it, or if it is long and
    the grid is not square with it. `across` is the length of the other side.

    >>> [_is_a_suspicious_count(*sides) for sides in ((3, 4), (5, 8), (4, 8), (5, 5))]
    [True, True, False, False]
    """
    return across - 1 == length > 2 or across != length > 4


def _side_counts_either_way(rows: list[Line]) -> bool:
    """Four or more rows may be numbered from the bottom too.

    >>> _side_counts_either_way(rows("4 1", "3 1", "2 2", "1 2"))
    True
    """
    return _counts_down_the_side(rows) or (len(rows) > 3 and _counts_down_the_side(rows[::-1]))


def _spread(row: Line) -> Line:
    """The digits after a row's label, as squares.

    >>> _spread(line("1 231")).tokens
    ['2', '3', '1']
    """
    tokens = list(row.tokens[1])
    return Line(row.kind, row.number, row.text, tokens, [Cell(int(token)) for token in tokens])


def _without_first_column(rows: list[Line]) -> list[Line]:
    """The rows without their labels.

    >>> show(_without_first_column(rows("a 1 2", "b 2 1")))
    ['1 2', '2 1']
    """
    return [
        Line(row.kind, row.number, row.text, row.tokens[1:], row.cells[1:], row.compact, row.gaps)
        for row in rows
    ]
