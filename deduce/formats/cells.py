"""What the readers share: a square, a puzzle made of squares, and an error in place of one."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import isqrt
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from deduce.errors import PuzzleError
from deduce.formats.refusals import at_line
from deduce.languages.language import Message
from deduce.models.base import Place
from deduce.models.puzzle import Puzzle
from deduce.runtime import limits

Entry: TypeAlias = Puzzle | PuzzleError
"""A reader yields an error in place of a bad puzzle, and goes on."""
Table: TypeAlias = Sequence[Sequence[str]]
"""Rows of tokens. A token is the text of one square, such as `3`, `#3` or `x`."""
HEIGHT, WIDTH = Message.of("the height"), Message.of("the width")

_CELL = re.compile(r"(#|\()?(?:([0-9]+)(?:\.0+)?|([A-Za-z])|\.)(\))?")
_AS_NUMPY_SAVES = re.compile(r"[0-9](?:\.[0-9]{1,20})?[eE]\+0[0-5]")
_COMPACT_TOKEN = re.compile(r"#.|\(.\)|.")


class Cell(NamedTuple):
    number: int | None = None
    letter: str = ""
    mark: str = ""
    """`#` for shaded, `(` for circled."""


@lru_cache(maxsize=1024)
def cell_of(token: str) -> Cell | None:
    """A whole number, a letter or `.`, perhaps shaded or circled. None for anything else."""
    if _AS_NUMPY_SAVES.fullmatch(token) and float(token).is_integer():
        return Cell(int(float(token)))
    if len(token) > 20:
        return Cell(limits.LARGEST_NUMBER + 1) if token.isdecimal() else None
    if not (match := _CELL.fullmatch(token)):
        return None
    mark, digits, letter, closing = match.groups("")
    if (mark == "(") != bool(closing):
        return None
    return Cell(int(digits) if digits else None, letter, mark)


def cells_of(tokens: Iterable[str]) -> list[Cell]:
    """The cells of those tokens that are squares."""
    return list(filter(None, map(cell_of, tokens)))


def compact_tokens(row: str) -> list[str]:
    """Splits a compact row: one with nothing between its one-character squares, as `#12(3)`."""
    return _COMPACT_TOKEN.findall(row) if "#" in row or "(" in row else list(row)


def has_letters(table: Iterable[Iterable[str]]) -> bool:
    return any(cell.letter for cell in cells_of(set(chain.from_iterable(table))))


def different_values(table: Table) -> int:
    """How many different numbers and letters there are, whatever their marks."""
    return len({(cell.number, cell.letter) for cell in cells_of(set(chain.from_iterable(table)))})


def puzzle_of(rows: Sequence[Sequence[Cell]], **fields: object) -> Puzzle:
    """The cells' marks are added to any in `fields`."""
    if any(map(attrgetter("mark"), chain.from_iterable(rows))):
        marked = [
            ((r, c), cell.mark)
            for r, row in enumerate(rows, 1)
            for c, cell in enumerate(row, 1)
            if cell.mark
        ]
        for field, mark in (("shaded", "#"), ("circled", "(")):
            given, typed = fields.get(field) or (), [place for place, m in marked if m == mark]
            fields[field] = [*given, *typed] if isinstance(given, list | tuple) else given
    return Puzzle.model_validate(fields | {"grid": [[cell.number for cell in row] for row in rows]})


def placed(rows: Sequence[Sequence[Cell]]) -> Iterable[tuple[Place, Cell]]:
    return (((r, c), cell) for r, row in enumerate(rows, 1) for c, cell in enumerate(row, 1))


def square_side(count: int) -> int:
    """The side of the square grid with this many squares, or 0 if there is none."""
    return isqrt(count) if count >= 4 and isqrt(count) ** 2 == count else 0


def whole_number(text: str, what: str) -> int:
    if not is_a_small_number(text):
        raise not_a_small_number(text, what)
    return int(text)


def is_a_small_number(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 10


def not_a_small_number(text: str, what: str) -> PuzzleError:
    # Translators: {what} is "the height" or "a square", say.
    problem = Message.of(
        "{what} is {text}, which is not a small whole number", what=what, text=repr(text[:20])
    )
    return PuzzleError(problem)


def errors_at(
    located: Callable[[PuzzleError], PuzzleError], entries: Iterable[Entry]
) -> Iterator[Entry]:
    for entry in entries:
        yield located(entry) if isinstance(entry, PuzzleError) else entry


def attempt(line_number: int, reader: Callable[[], Puzzle]) -> Entry:
    try:
        return reader()
    except PuzzleError as error:
        return at_line(line_number, error)
