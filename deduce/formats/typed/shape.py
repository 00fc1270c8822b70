"""From the rows that belong together to one rectangle, or to the reason why they are none."""

from collections import Counter

from deduce.errors import PuzzleError
from deduce.formats.cells import Cell
from deduce.formats.layout import Layout
from deduce.formats.refusals import AmbiguityError, ambiguous, at_line, error_at_line
from deduce.formats.typed.folding import different_values, folded, too_large
from deduce.formats.typed.headings import without_headings
from deduce.formats.typed.line import Line
from deduce.languages.language import Message
from deduce.models.puzzle import uneven_rows
from deduce.runtime import limits


def grid_of(rows: list[Line], layout: Layout) -> list[list[Cell]]:
    """The squares of the one grid that these rows make, without its headings.

    >>> show(grid_of(rows("a b", "1 2", "2 1"), "auto"))
    ['1 2', '2 1']
    """
    if len(rows) == 1:
        return folded(rows[0], layout)
    if max(len(rows), rows[0].width) > limits.LONGEST_SIDE + 1:
        raise too_large(rows[0])
    rows = without_headings(rows, layout)
    model = _model_row(rows)
    _check_against(model, rows)
    if layout != "bare" and _is_two_squares_side_by_side(model, len(rows)):
        raise ambiguous(
            model.number,
            Message.of("an empty column could be inside one grid or between two"),
            Message.of("Give --layout bare for one, or put the grids one below the other"),
            "bare",
        )
    if layout == "auto" and not model.certain and _is_several_squares(rows):
        doubt = Message.of(
            "this looks like several square grids with nothing between them. Put an empty line "
            "after each"
        )
        # Translators: {problem} ends with other advice.
        message = Message.of("{problem}, or give --layout bare for one grid", problem=doubt)
        raise at_line(model.number, AmbiguityError(message, doubt, ("bare",)))
    return [row.cells for row in rows]


def _model_row(rows: list[Line]) -> Line:
    """The first row of the commonest width. Any that differs from it is the one at fault.

    >>> _model_row(rows("1 2", "2 3 1", "3 1 2")).text
    '2 3 1'
    """
    widths = [row.width for row in rows]
    counts = Counter(widths)
    return rows[widths.index(max(counts, key=counts.__getitem__))]


def _check_against(model: Line, rows: list[Line]) -> None:
    """Every row must have the model's width, and its empty cells in the same columns.

    >>> grid = rows("1,2,3", "2,,1", "3,1,2")
    >>> _check_against(grid[0], grid)
    Traceback (most recent call last):
    deduce.errors.PuzzleError: line 2: row 2 has 2 squares, but row 1 has 3. Write . for a ...
    """
    usual = model.width
    for index, row in enumerate(rows, 1):
        if row.width != usual:
            problem = uneven_rows(index, row.width, rows.index(model) + 1, usual)
            if row.width < usual:
                raise _lacks_a_blank(row, problem)
            raise error_at_line(row.number, problem)
        if row.gaps != model.gaps:
            problem = Message.of(
                "row {row} has an empty cell where another row has a number", row=index
            )
            raise _lacks_a_blank(row, problem)


def _lacks_a_blank(row: Line, problem: Message) -> PuzzleError:
    return error_at_line(
        row.number, Message.of("{problem}. Write . for a blank square", problem=problem)
    )


def _is_two_squares_side_by_side(row: Line, height: int) -> bool:
    """Whether an empty column parts the grid into two squares.

    >>> _is_two_squares_side_by_side(line("1,2,,2,1"), height=2)
    True
    """
    on_the_left = row.gaps[-1] - len(row.gaps) + 1 if row.gaps else 0
    return row.width == 2 * height and on_the_left == height


def _is_several_squares(rows: list[Line]) -> bool:
    """Whether the grid is a whole number of squares, with only the numbers of one of them.

    >>> _is_several_squares(rows("1234", "2341", "3412", "4123") * 2)
    True
    """
    short, long = sorted((len(rows), rows[0].width))
    if short < 4 or long == short or long % short:
        return False
    return different_values(rows) <= short
