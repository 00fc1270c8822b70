"""From the rows that belong together to one rectangle, or to the reason why they are none."""

from collections import Counter
from dataclasses import replace

from deduce.errors import PuzzleError
from deduce.formats import lookalikes
from deduce.formats.cells import Table, cell_of, compact_tokens, different_values, square_side
from deduce.formats.layout import Layout
from deduce.formats.lookalikes import Headings
from deduce.formats.pasted.line import Line, table_in
from deduce.formats.pasted.rows import empty_cells
from deduce.formats.refusals import (
    AmbiguityError,
    ambiguous,
    at_line,
    error_at_line,
    unlikely_puzzle,
)
from deduce.languages.language import Message
from deduce.models.puzzle import uneven_rows
from deduce.runtime import limits

_EDGES = {
    Headings(top=True): Message.of("the first row"),
    Headings(left=True): Message.of("the first column"),
    Headings(top=True, left=True): Message.of("the first row and column"),
}


def rectangle_of(rows: list[Line], layout: Layout) -> Table:
    """The squares of the one grid that these rows make, without its row and column numbers."""
    if len(rows) == 1:
        return folded(rows[0], layout)
    if max(len(rows), rows[0].width) > limits.LONGEST_SIDE + 1:
        raise _too_large(rows[0])
    if layout != "bare" and len(rows) > rows[0].width and (gap := gap_in(rows)):
        raise gap
    if layout != "bare" and not rows[0].certain:
        rows = _without_headings(rows, layout)
    model, table = model_row(rows), table_in(rows)
    gaps = empty_cells(model)
    _check_against(model, gaps, rows)
    left_of_a_gap = gaps[-1] - len(gaps) + 1 if gaps else 0
    if layout != "bare" and model.width == 2 * len(rows) == 2 * left_of_a_gap:
        doubt = Message.of("an empty column could be inside one grid or between two")
        advice = Message.of("Give --layout bare for one, or put the grids one below the other")
        raise ambiguous(model.number, doubt, advice, "bare")
    if layout == "auto" and not model.certain and lookalikes.is_several_squares(table):
        doubt = Message.of(
            "this looks like several square grids with nothing between them. Put an empty line "
            "after each"
        )
        # Translators: {problem} ends with other advice.
        message = Message.of("{problem}, or give --layout bare for one grid", problem=doubt)
        raise at_line(model.number, AmbiguityError(message, doubt, ("bare",)))
    return table


def _without_headings(rows: list[Line], layout: Layout) -> list[Line]:
    """Drops what can only be headings, and asks for a layout about what only may be."""
    if lookalikes.ends_with_column_letters(table_in(rows)):
        rows = rows[:-1]
    if len(rows) < 2:
        return rows
    table = table_in(rows)
    headings = _headings_set_apart(rows) or lookalikes.certain_headings(table)
    if not any(headings):
        headings = lookalikes.likely_headings(table, expected=layout == "headed")
        if any(headings) and layout != "headed":
            # Translators: {edge} is "the first row", say.
            doubt = Message.of(
                "{edge} could be row or column numbers, or part of the puzzle",
                edge=_EDGES[headings],
            )
            advice = Message.of("Give --layout headed to drop them, or --layout bare to keep them")
            raise ambiguous(rows[0].number, doubt, advice, "bare", "headed")
    rows = rows[1:] if headings.top else rows
    return list(map(_without_its_number, rows)) if headings.left else rows


def _headings_set_apart(rows: list[Line]) -> Headings | None:
    """Edges that the lines around them give away: a first column that the header does not name, or
    a first row that alone is underlined or has no row label."""
    first, second, *others = rows
    if first.columns_above == first.width - 1 > 0:
        return Headings(left=True) if lookalikes.counts_down_the_side(table_in(rows)) else None
    is_underlined = second.rules_above and others and not any(row.rules_above for row in others)
    stands_apart = is_underlined or all(row.certain for row in rows[1:])
    if stands_apart and lookalikes.counts_along_the_top(table_in(rows)):
        return Headings(top=True)
    return None


def _without_its_number(row: Line) -> Line:
    """A single long token after the number is a compact row."""
    rest = row.tokens[1:]
    return replace(row, tokens=list(rest[0]) if len(rest) == 1 and rest[0].isdecimal() else rest)


def model_row(rows: list[Line]) -> Line:
    """The first row of the commonest width. Any that differs from it is the one at fault."""
    widths = [row.width for row in rows]
    return rows[widths.index(Counter(widths).most_common(1)[0][0])]


def _check_against(model: Line, gaps: tuple[int, ...], rows: list[Line]) -> None:
    """Every row must have the model's width, and its empty cells in the same columns."""
    for row in rows:
        if row.width != model.width or empty_cells(row) != gaps:
            raise misfit(rows, row)


def misfit(rows: list[Line], row: Line) -> PuzzleError:
    """How one of the rows differs from the model."""
    model, index = model_row(rows), rows.index(row) + 1
    if row.width != model.width:
        problem = uneven_rows(index, row.width, rows.index(model) + 1, model.width)
    else:
        problem = Message.of(
            "row {row} has an empty cell where another row has a number", row=index
        )
    if row.width <= model.width:
        problem = Message.of("{problem}. Write . for a blank square", problem=problem)
    return error_at_line(row.number, problem)


def gap_in(rows: list[Line]) -> PuzzleError | None:
    """The error for the first row with a space in place of a square, if there is one."""
    if (index := lookalikes.row_with_a_gap([row.raw for row in rows])) is None:
        return None
    return error_at_line(
        rows[index].number,
        Message.of(
            "this row has a space in place of a number. A shaded square keeps its number, as in "
            "#3, and a blank is ."
        ),
    )


def is_a_puzzle_a_line(rows: list[Line]) -> bool:
    """Lines that all look like whole puzzles are that. The layout must say if they are only nine
    squares wide, or together make a square."""
    first = rows[0]
    if first.certain or not lookalikes.are_whole_puzzles(table_in(rows)):
        return False
    if len(rows) > 1 and first.width in (9, len(rows)):
        doubt = Message.of("each line could be a row or a whole puzzle")
        advice = Message.of(
            "Give --layout bare for one grid, or --layout lines for a puzzle a line"
        )
        raise ambiguous(first.number, doubt, advice, "bare", "lines")
    return True


def check_a_line_among_grids(line: Line) -> None:
    """Beside grids with a line for each row, a line is folded only if it looks like a puzzle."""
    side = square_side(line.width)
    if side and not _tokens_as_rows(line) and different_values([line.tokens]) > 1.25 * side:
        doubt = Message.of(
            "{text} could be a stray line or a whole puzzle. Start it with //",
            text=repr(line.text[:30]),
        )
        raise at_line(line.number, unlikely_puzzle(doubt))


def folded(line: Line, layout: Layout) -> Table:
    """The grid on this line: its tokens as compact rows, or else folded into a square."""
    side = square_side(line.width)
    if layout != "bare" and (rows := _tokens_as_rows(line)):
        if layout != "lines" and side and len(rows[0]) != len(rows):
            doubt = Message.of("these could be large numbers or whole rows")
            advice = Message.of("Give --layout bare for numbers, or --layout lines for rows")
            raise ambiguous(line.number, doubt, advice, "bare", "lines")
        return rows
    if side:
        return [line.tokens[start : start + side] for start in range(0, line.width, side)]
    if line.width > limits.LONGEST_SIDE**2:
        raise _too_large(line)
    raise error_at_line(
        line.number,
        Message.of(
            "{text} is one row of {width} squares, which cannot be folded into a square grid. Put "
            "/ or a line end between the rows",
            text=repr(line.text[:30]),
            width=line.width,
        ),
    )


def _tokens_as_rows(line: Line) -> Table:
    """Three or more tokens of one length, and that at least three, may be compact rows."""
    rows = list(map(compact_tokens, line.tokens[: limits.LONGEST_SIDE + 1]))
    are_alike = all(len(row) == len(rows[0]) > 2 and all(map(cell_of, row)) for row in rows)
    return rows if len(rows) > 2 and are_alike else []


def _too_large(first: Line) -> PuzzleError:
    return error_at_line(
        first.number,
        Message.of("this grid has a side of more than {limit} squares", limit=limits.LONGEST_SIDE),
    )
