"""The forms in which people write a puzzle's answer: a mask, a marked copy, or a list of squares.

Both the puzzle and its supposed answer are tables of tokens here. An answer is `announced` if it
stands under a heading such as "Solution", and then less proof is needed.
"""

import re
from collections.abc import Sequence
from itertools import chain

from deduce.formats.cells import Table
from deduce.models.base import Place
from deduce.models.puzzle import Puzzle

SHORTEST_LIST = 3
"""Fewer shaded squares than this are taken for an answer only if it is announced."""
_DIGITS = re.compile("[0-9]+")
_ORDINARY_SQUARE = re.compile(r"[#(]?[1-9a-dA-D][0-9]*\)?")
_SHORTEST_UNSOLVABLE_SIDE = 5
"""No row or column this long can do with only two different numbers."""


def table_of(puzzle: Puzzle) -> Table:
    """The token of each square, without its mark."""
    labels = dict(puzzle.labels)
    return [["." if n is None else labels.get(n, str(n)) for n in row] for row in puzzle.grid]


def is_an_answer(table: Table, puzzle: Table, announced: bool = False) -> bool:
    """For a table of the puzzle's shape."""
    if is_a_mask(table) and not is_a_mask(puzzle):
        return True
    return _is_a_marked_copy(table, puzzle, announced)


def holds_an_answer(table: Table, previous: Table) -> bool:
    """Whether a table of squares starts with the answer to the previous one, if there is one, or
    has a square puzzle at its top and that one's answer below."""
    side = len(table[0])
    if previous and _starts_with_an_answer(table, previous):
        return True
    return len(table) > side > 2 and _starts_with_an_answer(table[side:], table[:side])


def _starts_with_an_answer(table: Table, puzzle: Table) -> bool:
    if len(table) >= len(puzzle) and len(table[0]) == len(puzzle[0]):
        return is_an_answer(table[: len(puzzle)], puzzle)
    is_of_pairs = len(table[0]) == 2 or (len(table) == 1 and len(table[0]) % 2 == 0)
    if not is_of_pairs:
        return False
    numbers = [int(token) if token.isdecimal() else -1 for row in table for token in row]
    pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
    return len(pairs) >= SHORTEST_LIST and lists_shaded_squares(pairs, puzzle)


def could_be_an_answer(puzzle: Puzzle) -> bool:
    """Whether this puzzle, typed below another, might be taken for that one's answer."""
    table = table_of(puzzle)
    hidden = {(r, c) for r, row in enumerate(puzzle.grid) for c, n in enumerate(row) if not n}
    return is_a_mask(table) or (bool(hidden) and _leaves_no_twins(table, hidden))


def is_a_mask(table: Table) -> bool:
    """Whether it has one sign for a shaded square and one for the rest. In a small grid, two
    ordinary numbers or early letters are a puzzle."""
    signs = set(chain.from_iterable(table))
    is_large = max(len(table), len(table[0])) >= _SHORTEST_UNSOLVABLE_SIDE
    return len(signs) == 2 and (is_large or not all(map(_ORDINARY_SQUARE.fullmatch, signs)))


def _is_a_marked_copy(table: Table, puzzle: Table, announced: bool) -> bool:
    """Whether it is the puzzle again, with one sign in place of some numbers, or with marks on
    them. A copy that we could read may be meant as a further puzzle, unless it was announced, or
    its zeros or blanks leave no twins."""
    signs: set[str] = set()
    hidden: set[Place] = set()
    has_strange_marks = False
    for r, (row, original) in enumerate(zip(table, puzzle, strict=True)):
        for c, (token, number) in enumerate(zip(row, map(_unmarked, original), strict=True)):
            if token in (number, f"#{number}", f"({number})"):
                continue
            if _DIGITS.findall(token) == [number] and token != "-1":
                has_strange_marks = True
            elif (token.isdecimal() and token != "0") or (signs and token not in signs):
                return False
            else:
                signs.add(token)
                hidden.add((r, c))
    if 2 * len(hidden) > len(table) * len(table[0]):
        return False
    if announced or has_strange_marks:
        return True
    return bool(hidden) and (not signs <= {".", "0"} or _leaves_no_twins(puzzle, hidden))


def pairs_in(text: str) -> list[Place]:
    """Its numbers, two by two. Nothing if one would be left over."""
    numbers = [int(digits) for digits in re.findall("[0-9]{1,9}", text)]
    return [] if len(numbers) % 2 else list(zip(numbers[::2], numbers[1::2], strict=True))


def lists_shaded_squares(pairs: Sequence[Place], puzzle: Table, announced: bool = False) -> bool:
    """Whether these are squares of the puzzle, counted from 1 or 0, row or column first. Unless
    they were announced, they must solve it."""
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
    """Whether the puzzle needs shades, and these, counted from 0, do the job without touching."""
    touch = any((r + 1, c) in shaded or (r, c + 1) in shaded for r, c in shaded)
    return not touch and _leaves_no_twins(puzzle, shaded) and not _leaves_no_twins(puzzle, set())


def _leaves_no_twins(puzzle: Table, shaded: set[Place]) -> bool:
    """Whether no number repeats in a row or column, apart from these squares, counted from 0."""
    left = [
        (r, c, token)
        for r, row in enumerate(puzzle)
        for c, token in enumerate(map(_unmarked, row))
        if token != "." and (r, c) not in shaded
    ]
    return len(left) == len({(r, t) for r, _, t in left}) == len({(c, t) for _, c, t in left})


def _unmarked(token: str) -> str:
    return token.strip("#()")
