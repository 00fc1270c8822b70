"""The forms in which people write a puzzle's answer. Here a square is its text, as `x` or `3*`."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import TypeAlias

from deduce.models.base import Place
from deduce.models.puzzle import Puzzle

Table: TypeAlias = Sequence[Sequence[str]]

_DIGITS = re.compile("[0-9]+")
_SHORTEST_UNSOLVABLE_SIDE = 5
"""No line this long can do with only two different numbers."""


def table_of(puzzle: Puzzle) -> Table:
    """The text of each square, without its mark.

    >>> table_of(Puzzle(grid=[[1, None], [2, 1]]))
    [['1', '.'], ['2', '1']]
    """
    labels = dict(puzzle.labels)
    return [["." if n is None else labels.get(n, str(n)) for n in row] for row in puzzle.grid]


def is_a_mask(table: Table) -> bool:
    """Whether it has one sign for a shaded square and one for the rest. In a small grid, two
    ordinary numbers or early letters are a puzzle.

    >>> is_a_mask(["x.", ".."]), is_a_mask(["10", "00"]), is_a_mask(["12", "21"])
    (True, True, False)
    """
    signs = set(chain.from_iterable(table))
    large = max(len(table), len(table[0])) >= _SHORTEST_UNSOLVABLE_SIDE
    ordinary = all(re.fullmatch(r"[#(]?[1-9a-dA-D][0-9]*\)?", sign) for sign in signs)
    return len(signs) == 2 and (large or not ordinary)


def is_a_marked_copy(table: Table, puzzle: Table, announced: bool) -> bool:
    """Whether it is the puzzle again, with one sign in place of some numbers, or with marks on
    them. A copy that we could read may be meant as a further puzzle, unless it was `announced` as
    the answer, or its zeros or blanks leave no twins.

    >>> puzzle = ["112", "231", "323"]
    >>> is_a_marked_copy(["X12", "231", "32X"], puzzle, announced=False)
    True
    >>> is_a_marked_copy([".12", "231", "323"], puzzle, announced=False)
    False
    """
    signs: set[str] = set()
    hidden: set[Place] = set()
    has_strange_marks = False
    for r, (row, original) in enumerate(zip(table, puzzle, strict=True)):
        for c, (text, number) in enumerate(zip(row, original, strict=True)):
            if text in (number, f"#{number}", f"({number})"):
                continue
            if _DIGITS.findall(text) == [number] and text != "-1":
                has_strange_marks = True
            elif (text.isdecimal() and text != "0") or (signs and text not in signs):
                return False
            else:
                signs.add(text)
                hidden.add((r, c))
    if 2 * len(hidden) > len(table) * len(table[0]):
        return False
    if announced or has_strange_marks:
        return True
    return bool(hidden) and (not signs <= {".", "0"} or leaves_no_twins(puzzle, hidden))


def lists_shaded_squares(pairs: list[Place], puzzle: Table, announced: bool) -> bool:
    """Whether these are squares of the puzzle, counted from 1 or 0, row or column first. Unless
    they were `announced` as the answer, they must solve it.

    >>> lists_shaded_squares([(1, 1), (3, 3)], ["112", "231", "323"], announced=False)
    True
    >>> lists_shaded_squares([(1, 2), (2, 1)], ["112", "231", "323"], announced=False)
    False
    """
    for first in (1, 0):
        for places in (
            {(r - first, c - first) for r, c in pairs},
            {(r - first, c - first) for c, r in pairs},
        ):
            inside = all(0 <= r < len(puzzle) and 0 <= c < len(puzzle[0]) for r, c in places)
            if inside and (announced or _solves(puzzle, places)):
                return True
    return False


def _solves(puzzle: Table, shaded: set[Place]) -> bool:
    """Whether the puzzle needs shades, and these, counted from 0, do the job without touching.

    >>> _solves(["11", "12"], {(0, 0)}), _solves(["12", "21"], {(0, 0)})
    (True, False)
    """
    touch = any((r + 1, c) in shaded or (r, c + 1) in shaded for r, c in shaded)
    return not touch and leaves_no_twins(puzzle, shaded) and not leaves_no_twins(puzzle, set())


def leaves_no_twins(puzzle: Table, shaded: set[Place]) -> bool:
    """Whether no number repeats in a line, apart from these squares, counted from 0.

    >>> leaves_no_twins(["11", "12"], {(0, 0)}), leaves_no_twins(["11", "12"], {(0, 1)})
    (True, False)
    """
    left = [
        (r, c, text)
        for r, row in enumerate(puzzle)
        for c, text in enumerate(row)
        if text != "." and (r, c) not in shaded
    ]
    return len(left) == len({(r, t) for r, _, t in left}) == len({(c, t) for _, c, t in left})


def could_be_an_answer(puzzle: Puzzle) -> bool:
    """Whether this puzzle, typed below another, might be taken for that one's answer.

    >>> could_be_an_answer(Puzzle(grid=[[None, 1], [1, 2]]))
    True
    >>> could_be_an_answer(Puzzle(grid=[[1, 1], [1, 2]]))
    False
    """
    table = table_of(puzzle)
    hidden = {(r, c) for r, row in enumerate(puzzle.grid) for c, n in enumerate(row) if not n}
    return is_a_mask(table) or (bool(hidden) and leaves_no_twins(table, hidden))
