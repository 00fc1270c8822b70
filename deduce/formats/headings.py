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
    if over_all and (lettered or all(row.certain for row in rest)):
        return rest
    down_the_side = len(rest) > 1 and _counts_up([row.cells[0] for row in rest])
    if down_the_side and first.width == rest[0].width - 1 and _counts_up(first.cells):
        return _without_first_column(rest)
    with_corner = down_the_side and first.width == rest[0].width and _counts_up(first.cells[1:])
    if with_corner and first.cells[0].number is None and first.cells[0].letter not in ("a", "A"):
        return _without_first_column(rest)
    beside_all = _counts_up([row.cells[0] for row in rows])
    # Where the numbers could be either, only a square grid inside makes headings likely.
    asked = layout == "headed"
    if with_corner and (asked or (first.cells[0].number == 0 and len(rest) > 2)):
        what, inner = "first row and column", _without_first_column(rest)
    elif over_all and (asked or len(rest) == first.width > 2):
        what, inner = "first row", rest
    elif beside_all and (asked or len(rows) == first.width - 1 > 2):
        what, inner = "first column", _without_first_column(rows)
    else:
        return rows
    if not asked:
        raise PuzzleError(
            f"line {first.number}: the {what} could be row or column numbers, or part of the "
            "puzzle. Give --layout headed to drop them, or --layout bare to keep them"
        )
    return inner


def _without_first_column(rows: list[Line]) -> list[Line]:
    return [
        Line(row.kind, row.number, row.text, row.tokens[1:], row.cells[1:], row.compact, row.gaps)
        for row in rows
    ]
