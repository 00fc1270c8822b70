"""A whole text that needs no guessing. It is the commonest input, so it skips all the rules."""

import re

from deduce.models.base import Places
from deduce.models.puzzle import Puzzle
from deduce.runtime import limits

_NUMBERS_AND_MARKS = re.compile("[0-9#() \n]++")
_SHORTEST_SIDE = 5
_LONGEST_TEXT = 4 * limits.LONGEST_SIDE**2


def plain_square(text: str) -> Puzzle | None:
    r"""A square of spaced numbers, none above its side, with no line that could be headings.
    They may be marked as we write them: `#3` or `(3)`.

    >>> plain_square("3 1 4 5 5\n5 4 2 1 3\n3 2 4 4 1\n3 3 5 4 1\n4 2 4 3 5\n").grid[0]
    (3, 1, 4, 5, 5)
    >>> plain_square("3 1\n1 3") is None
    True
    """
    if len(text) > _LONGEST_TEXT or not _NUMBERS_AND_MARKS.fullmatch(text):
        return None
    lines = text.removesuffix("\n").split("\n")
    side = len(lines)
    if not _SHORTEST_SIDE <= side <= limits.LONGEST_SIDE:
        return None
    is_marked = "#" in text or "(" in text
    number_for = {str(number): number for number in range(1, side + 1)}
    if is_marked:
        number_for |= {form % n: n for form in ("#%d", "(%d)") for n in range(1, side + 1)}
    rows = list(map(str.split, lines))
    grid = tuple([tuple(map(number_for.get, row)) for row in rows])
    if any(len(row) != side or None in row for row in grid):
        return None
    # Headings count up, from the corner or from the square after it.
    for second, third, fourth in (grid[0][1:4], [row[0] for row in grid[1:4]]):
        if (second, third, fourth) in ((1, 2, 3), (2, 3, 4)):
            return None
    if is_marked:
        return Puzzle(grid=grid, shaded=_places_with("#", rows), circled=_places_with("(", rows))
    return Puzzle(grid=grid)


def _places_with(mark: str, rows: list[list[str]]) -> Places:
    """The places of the squares that have this mark.

    >>> _places_with("#", [["1", "#2"], ["(2)", "1"]])
    ((1, 2),)
    """
    return tuple(
        (row, column)
        for row, squares in enumerate(rows, 1)
        for column, square in enumerate(squares, 1)
        if mark in square
    )
