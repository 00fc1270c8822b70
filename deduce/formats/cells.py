"""What the readers share: a square, a puzzle made of squares, and an error in place of one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import isqrt
from typing import NamedTuple, TypeAlias

from deduce.errors import PuzzleError
from deduce.formats.refusals import at_line
from deduce.languages.language import Message
from deduce.models.base import Place
from deduce.models.puzzle import Puzzle

Entry: TypeAlias = Puzzle | PuzzleError
"""A reader yields an error in place of a bad puzzle, and goes on."""
HEIGHT, WIDTH = Message.of("the height"), Message.of("the width")


class Cell(NamedTuple):
    number: int | None = None
    letter: str = ""
    mark: str = ""
    """`#` for shaded, `(` for circled."""


def puzzle_of(rows: Sequence[Sequence[Cell]], **fields: object) -> Puzzle:
    """The cells' marks are added to any in `fields`."""
    if any(cell.mark for row in rows for cell in row):
        marked = [(place, cell.mark) for place, cell in placed(rows) if cell.mark]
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
