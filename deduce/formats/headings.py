"""Tells row and column numbers from the grid that they stand around."""

from typing import Literal

from deduce.errors import PuzzleError
from deduce.formats.cells import Cell
from deduce.formats.rows import Line

Layout = Literal["auto", "bare", "headed", "joined", "lines"]


def _counts_up(cells: list[Cell]) -> bool:
    """1 2 3, 0 1 2 or a b c."""
    if all(cell.letter for cell in cells):
        return [ord(cell.letter.lower()) - ord("a") for cell in cells] == list(range(len(cells)))
    return any([c.number for c in cells] == list(range(n, n + len(cells))) for n in (0, 1))


def without_headings(rows: list[Line], layout: Layout) -> list[Line]:
    if layout == "bare" or len(rows) < 2:
        return rows
    first, rest = rows[0], rows[1:]
    if first.certain:
        return rows
    over_all = first.width == rest[0].width and _counts_up(first.cells)
    lettered = first.cells[0].letter and not any(c.letter for row in rest for c in row.cells)
    underlined = rest[0].rules_above and rest[1:] and not any(r.rules_above for r in rest[1:])
    if over_all and (lettered or underlined or all(row.certain for row in rest)):
        return rest
    if _are_labels([row.cells[0] for row in rows], rows):
        return _without_first_column(rows) if first.width > 2 else list(map(_spread, rows))
    digits_above = not any(cell.letter for row in rows[:-1] for cell in row.cells)
    if (
        digits_above
        and rows[-1].width > 2
        and rows[-1].cells[0].letter
        and _counts_up(rows[-1].cells)
    ):
        return without_headings(rows[:-1], layout)
    down_the_side = len(rest) > 1 and _counts_up([row.cells[0] for row in rest])
    if down_the_side and first.width == rest[0].width - 1 and _counts_up(first.cells):
        return _without_first_column(rest)
    with_corner = down_the_side and first.width == rest[0].width and _counts_up(first.cells[1:])
    if with_corner and first.cells[0].number is None and first.cells[0].letter not in ("a", "A"):
        return _without_first_column(rest)
    column = [row.cells[0] for row in rows]
    beside_all = _counts_up(column) or (len(rows) > 3 and _counts_up(column[::-1]))
    oblong = len(rows) != first.width
    # Where the numbers could be either, a square inside or a long count makes headings likely.
    asked = layout == "headed"
    if with_corner and (asked or (first.cells[0].number == 0 and len(rest) > 2)):
        what, inner = "first row and column", _without_first_column(rest)
    elif over_all and (asked or len(rest) == first.width > 2 or (oblong and first.width > 4)):
        what, inner = "first row", rest
    elif beside_all and (asked or len(rows) == first.width - 1 > 2 or (oblong and len(rows) > 4)):
        what, inner = "first column", _without_first_column(rows)
    else:
        return rows
    if not asked:
        raise PuzzleError(
            f"line {first.number}: the {what} could be row or column numbers, or part of the "
            "puzzle. Give --layout headed to drop them, or --layout bare to keep them"
        )
    return inner


def _are_labels(column: list[Cell], rows: list[Line]) -> bool:
    """a b c beside digits, or 1 2 3 beside rows that have nothing between their squares."""
    if len(rows) < 3 or rows[0].compact or not _counts_up(column):
        return False
    if all(row.width == 2 and len(row.tokens[1]) > 2 and row.tokens[1].isdecimal() for row in rows):
        return True
    digits = not any(cell.letter for row in rows for cell in row.cells[1:])
    return bool(column[0].letter) and digits and all(row.width > 2 for row in rows)


def _spread(row: Line) -> Line:
    """The digits after a row's label, as squares."""
    tokens = list(row.tokens[1])
    return Line(row.kind, row.number, row.text, tokens, [Cell(int(token)) for token in tokens])


def _without_first_column(rows: list[Line]) -> list[Line]:
    return [
        Line(row.kind, row.number, row.text, row.tokens[1:], row.cells[1:], row.compact, row.gaps)
        for row in rows
    ]
