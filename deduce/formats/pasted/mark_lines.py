"""Two programs write marks on lines of their own. Here those become `#3` and `(3)`.

Text copied from Singles has a line under each row, with `~` under each circle. A PencilBox file has
its size on two lines, 0 for a blank, and perhaps a second grid of marks.
"""

import re
from dataclasses import replace

from deduce.formats import pzprv3
from deduce.formats.cells import Cell, Table, cell_of, cells_of
from deduce.formats.layout import Layout
from deduce.formats.pasted.classify import MARKS
from deduce.formats.pasted.line import Kind, Line
from deduce.formats.pasted.window import Window
from deduce.formats.refusals import ambiguous, error_at_line
from deduce.languages.language import Message

_WITH_A_MARK = {"": "{}", "#": "#{}", "(": "({})"}


def without_bullets(rows: list[Line]) -> list[Line]:
    """A `*` before every row is a list's bullet, since a whole column is never shaded."""
    if all(row.text.startswith("*") for row in rows):
        return [replace(row, tokens=row.tokens[1:]) for row in rows]
    return rows


def circle_underlined_squares(window: Window, rows: list[Line], end: int) -> None:
    """`end` is the index of the line below the rows. Unless the grid is double-spaced, `~` under
    every square is a ruled line."""
    if len(rows) < 2:
        return
    is_double_spaced = rows[-1].number - rows[0].number == 2 * (len(rows) - 1)
    for index in range(1, end + 1):
        under = window[index]
        if under.kind is Kind.BLANK and "~" in under.raw:
            row = window[index - 1]
            if row.kind is Kind.ROW and (is_double_spaced or under.raw.count("~") < row.width):
                _circle(row, under)


def _circle(row: Line, under: Line) -> None:
    """Each `~` must stand exactly under a square."""
    starts = [token.start() for token in re.finditer(r"\S+", row.raw)]
    tildes = {tilde.start() for tilde in re.finditer("~", under.raw)}
    if len(starts) != row.width or not tildes.issubset(starts):
        raise error_at_line(
            under.number,
            Message.of(
                "a ~ circles the square above it, but this one is under no square. Write a "
                "circled 3 as (3)"
            ),
        )
    row.tokens = [
        _token(cell._replace(mark="(") if start in tildes else cell)
        for cell, start in zip(cells_of(row.tokens), starts, strict=True)
    ]


def pencilbox_marks_at(window: Window, start: int, height: int) -> list[Line]:
    """A row of marks for each row of the grid, or nothing."""
    marks = [window[start + index] for index in range(height)]
    return marks if all(MARKS.fullmatch(line.text.strip()) for line in marks) else []


def with_pencilbox_marks(table: Table, marks: list[Line]) -> Table:
    grid = list(map(cells_of, with_zeros_as_blanks(table)))
    marked = pzprv3.with_marks(grid, [line.text for line in marks], marks[0].number)
    return [list(map(_token, row)) for row in marked]


def zeros_are_blanks(rows: list[Line], layout: Layout) -> bool:
    """For a file without marks. PencilBox ends each row with a space. Without that sign, numbers
    from 0 to one less than the side may be a grid that counts from 0."""
    cells = {cell for row in rows for cell in cells_of(row.tokens)}
    only_numbers = all(cell.number is not None and not cell.mark for cell in cells)
    if layout == "headed" or Cell(0) not in cells or rows[0].compact or not only_numbers:
        return False
    counts_from_0 = cells == set(map(Cell, range(max(len(rows), rows[0].width))))
    if counts_from_0 and not rows[0].raw.endswith(" "):
        doubt = Message.of("0 could be a number, or a blank as in PencilBox")
        advice = Message.of("Give --layout headed for a number, or write . for a blank")
        raise ambiguous(rows[0].number, doubt, advice, "headed", is_about_zero=True)
    return True


def with_zeros_as_blanks(table: Table) -> Table:
    return [["." if cell_of(token) == Cell(0) else token for token in row] for row in table]


def _token(cell: Cell) -> str:
    symbol = cell.letter or ("." if cell.number is None else cell.number)
    return _WITH_A_MARK[cell.mark].format(symbol)
