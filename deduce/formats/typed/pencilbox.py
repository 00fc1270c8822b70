"""A size on two lines may start a PencilBox file, where 0 is a blank and marks may follow."""

from deduce.formats.cells import Cell
from deduce.formats.layout import Layout
from deduce.formats.refusals import ambiguous
from deduce.formats.typed.kinds import is_marks_line
from deduce.formats.typed.line import Line
from deduce.formats.typed.lookahead import Lookahead
from deduce.languages.language import Message


def marks_at(ahead: Lookahead, start: int, height: int) -> list[Line]:
    """A row of marks for each row of the grid, or nothing.

    >>> show(marks_at(ahead("1 1", "1 2", "# +", "+ ."), 2, height=2))
    ['# +', '+ .']
    """
    marks = [ahead[start + index] for index in range(height)]
    return marks if all(is_marks_line(line.text) for line in marks) else []


def zeros_are_blanks(rows: list[Line], layout: Layout) -> bool:
    """For a file without marks. PencilBox ends each row with a space. Without that sign, numbers
    from 0 to one less than the side may be a grid that counts from 0.

    >>> zeros_are_blanks(rows("1 0 ", "0 1 "), "auto"), zeros_are_blanks(rows("2 0", "0 1"), "auto")
    (True, True)
    >>> zeros_are_blanks(rows("1 0", "0 1"), "auto")
    Traceback (most recent call last):
    deduce.formats.refusals.AmbiguityError: line 1: 0 could be a number, or a blank as in ...
    """
    cells = {cell for row in rows for cell in row.cells}
    as_pencilbox_writes = not rows[0].compact and all(
        cell.number is not None and not cell.mark for cell in cells
    )
    if layout == "headed" or Cell(0) not in cells or not as_pencilbox_writes:
        return False
    counts_from_0 = cells == set(map(Cell, range(max(len(rows), rows[0].width))))
    if counts_from_0 and not rows[0].raw.endswith(" "):
        raise ambiguous(
            rows[0].number,
            Message.of("0 could be a number, or a blank as in PencilBox"),
            Message.of("Give --layout headed for a number, or write . for a blank"),
            "headed",
            is_about_zero=True,
        )
    return True


def with_blanks(grid: list[list[Cell]]) -> list[list[Cell]]:
    """The grid with a blank for each 0.

    >>> show(with_blanks([cells("1 0")]))
    ['1 None']
    """
    return [[Cell() if cell == Cell(0) else cell for cell in row] for row in grid]
