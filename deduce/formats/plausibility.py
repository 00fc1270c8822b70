"""Whether a rectangle of squares is likely to be a Hitori at all. If it is not, we ask."""

from collections.abc import Sequence
from itertools import chain
from typing import TypeAlias

from deduce.formats.cells import Cell, Table, cells_of
from deduce.languages.language import Message

Numbers: TypeAlias = Sequence[Sequence[int | None]]
Cells: TypeAlias = Sequence[Sequence[Cell]]

_SPARE_NUMBERS = 2
_SHORTEST_TELLING_SIDE = 4
"""A smaller grid has too few squares for their pattern to mean anything."""
_END_ROWS = Message.of("the first row"), Message.of("the last row")
_END_COLUMNS = Message.of("the first column"), Message.of("the last column")
_LAST_ROW_AND_COLUMN = Message.of("the last row and column")


def is_ordinary(grid: Numbers) -> bool:
    """Whether it is like a published puzzle: 3x3 or more, with numbers from 1 to about its side.
    It takes that much to trust a grid that was found among other things."""
    short, long = sorted((len(grid), len(grid[0])))
    numbers = {number for row in grid for number in row if number is not None}
    return short > 2 and bool(numbers) and 0 < min(numbers) <= max(numbers) <= long + _SPARE_NUMBERS


def is_an_ordinary_table(table: Table) -> bool:
    return is_ordinary([[cell.number for cell in cells_of(row)] for row in table])


def doubt_about_the_squares(grid: Cells) -> Message | None:
    """What the grid seems to be instead of a puzzle, and what to do about that."""
    is_telling = min(len(grid), len(grid[0])) >= _SHORTEST_TELLING_SIDE
    # One row is enough to show that nearly any puzzle has more than two kinds of square.
    is_telling = is_telling and len(_values(grid[:1])) <= 2
    if is_telling and _are_two_states(_values(grid)) and not _is_a_draft(grid):
        return Message.of(
            "this grid has only two kinds of square, so it looks like an answer. Give the "
            "puzzle's numbers"
        )
    return None


def doubt_about_the_shape(grid: Cells) -> Message | None:
    """The same, for a grid with no size or row separators to confirm its shape."""
    height, width = len(grid), len(grid[0])
    if _is_a_table_of_squares(grid):
        return Message.of(
            "this looks like a list of row, column and number. Write the numbers as a grid"
        )
    if _is_too_thin(grid):
        return Message.of(
            "this would be a grid of {height} by {width} (rows by columns), an unlikely shape. "
            "Write just one row of the puzzle on each line",
            height=height,
            width=width,
        )
    if _are_mostly_different_letters(grid):
        return Message.of("these lines look like words, not rows of letters. Start each with //")
    if edge := _odd_edge(grid):
        # Translators: {edge} is "the first row", say.
        return Message.of("the numbers in {edge} are unlike the rest. Remove them", edge=edge)
    return None


def _values(grid: Cells) -> set[tuple[int | None, str]]:
    """The different numbers and letters, whatever their marks."""
    return {(cell.number, cell.letter.lower()) for cell in set(chain.from_iterable(grid))}


def _is_a_draft(grid: Cells) -> bool:
    """Whether a blank has a mark, as where a setter has placed shades before numbers."""
    return any(cell.mark and cell.number is None for row in grid for cell in row)


def _are_two_states(values: set[tuple[int | None, str]]) -> bool:
    """Two of 0, 1, a blank and the letters: shaded and not shaded."""
    return len(values) == 2 and all(number in (None, 0, 1) for number, _ in values)


def _is_a_table_of_squares(grid: Cells) -> bool:
    """Whether the first two of three columns name every square of some grid once."""
    if len(grid[0]) != 3 or len(grid) < 9:
        return False
    places = {(row[0], row[1]) for row in grid}
    rows, columns = ({place[axis] for place in places} for axis in (0, 1))
    return len(places) == len(grid) == len(rows) * len(columns)


def _is_too_thin(grid: Cells) -> bool:
    """A very thin grid is a list of something. So is a long one with too few different numbers to
    fill its long side, such as a puzzle with its answer beside it."""
    short, long = sorted((len(grid), len(grid[0])))
    if long > max(4 * short, 10):
        return True
    return long > 6 and long >= 2 * short and 3 * len(_values(grid)) <= 2 * long


def _are_mostly_different_letters(grid: Cells) -> bool:
    """Whether a grid of letters has more than twice as many different ones as it needs."""
    side = max(len(grid), len(grid[0]))
    return all(cell.letter for row in grid for cell in row) and len(_values(grid)) > 2 * side


def _odd_edge(grid: Cells) -> Message | None:
    """An edge with unlikely numbers, such as a year or totals, without which the grid would be an
    ordinary square of the numbers from 1 to its side."""
    height, width = len(grid), len(grid[0])
    if min(height, width) < _SHORTEST_TELLING_SIDE or abs(height - width) > 1:
        return None
    if height == width:
        totals = [*grid[-1][:-1], *(row[-1] for row in grid[:-1])]
        large = all((cell.number or 0) > height + _SPARE_NUMBERS for cell in totals)
        inner = [row[:-1] for row in grid[:-1]]
        return _LAST_ROW_AND_COLUMN if large and _all_within(inner, 1, height) else None
    lines = grid if height > width else list(zip(*grid, strict=True))
    first, last = _END_ROWS if height > width else _END_COLUMNS
    for name, edge, rest in ((first, lines[:1], lines[1:]), (last, lines[-1:], lines[:-1])):
        if _all_within(rest, 1, len(rest)) and not _all_within(edge, 1, len(lines) + 1):
            return name
    return None


def _all_within(rows: Cells, least: int, most: int) -> bool:
    """Whether every square is a number in this range."""
    return all(c.number is not None and least <= c.number <= most for row in rows for c in row)
