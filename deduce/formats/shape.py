"""From the rows that belong together to one puzzle, or to the reason why they are none."""

from collections import Counter

from deduce.errors import PuzzleError
from deduce.formats.cells import Cell, at_line, cell_of, compact_tokens, puzzle_of
from deduce.formats.headings import Layout, without_headings
from deduce.formats.rows import WIDEST_WHOLE_PUZZLE, Line, square_side
from deduce.models.puzzle import Puzzle, check_size
from deduce.runtime import limits
from techniques.core.words import counted


def grid_of(rows: list[Line], layout: Layout) -> list[list[Cell]]:
    if len(rows) == 1:
        return _from_one_line(rows[0], layout)
    if len(rows) > limits.LONGEST_SIDE + 1 or rows[0].width > limits.LONGEST_SIDE + 1:
        raise too_large(rows[0])
    rows = without_headings(rows, layout)
    usual = Counter(row.width for row in rows).most_common(1)[0][0]
    model = next(row for row in rows if row.width == usual)
    for index, row in enumerate(rows, 1):
        if row.width != usual:
            raise PuzzleError(
                f"line {row.number}: row {index} has {counted(row.width, 'square')}, but row "
                f"{rows.index(model) + 1} has {usual}"
                + (". Write . for a blank square" if row.width < usual else "")
            )
        if row.gaps != model.gaps:
            raise PuzzleError(
                f"line {row.number}: row {index} has an empty cell where another row has a number. "
                "Write . for a blank square"
            )
    if usual == 2 * len(rows) and layout != "bare" and _halved(model):
        raise PuzzleError(
            f"line {model.number}: an empty column could be inside one grid or between two. Give "
            "--layout bare for one, or put the grids one below the other"
        )
    if layout == "auto" and not model.certain and _is_several_squares(rows):
        raise PuzzleError(
            f"line {model.number}: this looks like several square grids with nothing between them. "
            "Put an empty line after each, or give --layout bare for one grid"
        )
    return [row.cells for row in rows]


def _is_several_squares(rows: list[Line]) -> bool:
    """Whether the grid is a whole number of squares, with only the numbers of one of them."""
    short, long = sorted((len(rows), rows[0].width))
    if short < 4 or long == short or long % short:
        return False
    return len({cell[:2] for row in rows for cell in row.cells}) <= short


def _halved(row: Line) -> bool:
    """Whether half of its numbers stand to the left of an empty cell, and half to the right."""
    on_the_left = row.gaps[-1] - len(row.gaps) + 1 if row.gaps else 0
    return on_the_left == row.width // 2


def too_large(first: Line) -> PuzzleError:
    return PuzzleError(
        f"line {first.number}: this grid has a side of more than {limits.LONGEST_SIDE} squares"
    )


def _from_one_line(line: Line, layout: Layout) -> list[list[Cell]]:
    words = [[cell_of(t) for t in compact_tokens(token)] for token in line.tokens[:101]]
    like_rows = len(words) > 2 and all(len(w) == len(words[0]) > 2 and all(w) for w in words)
    if like_rows and layout != "bare":
        if layout == "lines" or len(words[0]) == len(words) or not square_side(len(words)):
            return [[cell for cell in word if cell] for word in words]
        raise PuzzleError(
            f"line {line.number}: these could be large numbers or whole rows. Give --layout "
            "bare for numbers, or --layout lines for rows"
        )
    if side := square_side(line.width):
        return [line.cells[start : start + side] for start in range(0, line.width, side)]
    if line.width > limits.LONGEST_SIDE:
        raise too_large(line)
    raise PuzzleError(
        f"line {line.number}: {line.text[:30]!r} is one row of {line.width} squares, which cannot "
        "be folded into a square grid. Put / or a line end between the rows"
    )


def is_whole_puzzle(line: Line) -> bool:
    """Whether the line has the few different numbers of a square grid, not the many of a row."""
    if line.width > 3 and all(len(t) == line.width and t.isdecimal() for t in line.tokens):
        return True
    if not square_side(line.width):
        return False
    side, different = square_side(line.width), len({cell[:2] for cell in line.cells})
    too_few_for_a_row = side / 2 < different <= 1.25 * side and 2 * different + 1 < line.width
    return 4 < line.width <= WIDEST_WHOLE_PUZZLE and too_few_for_a_row


def finished(line: int, grid: list[list[Cell]], names: dict[str, object]) -> Puzzle:
    try:
        check_size(len(grid), len(grid[0]))
        return puzzle_of(grid, **names)
    except PuzzleError as error:
        raise at_line(line, error) from None
