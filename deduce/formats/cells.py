"""What the readers share: a square, a puzzle made of squares, and errors that say where."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import isqrt
from typing import NamedTuple, TypeAlias

from deduce.errors import PuzzleError
from deduce.models.base import Place
from deduce.models.puzzle import Puzzle

Entry: TypeAlias = Puzzle | PuzzleError
"""A reader yields an error in place of a bad puzzle, and goes on."""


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
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise PuzzleError(f"{what} is {text[:20]!r}, which is not a small whole number")
    return int(text)


def at_place(place: object, error: PuzzleError) -> PuzzleError:
    """The same error, with where it was found before its message."""
    return PuzzleError(f"{place}: {error}", error.id, needs_layout=error.needs_layout)


def at_line(number: int, error: PuzzleError) -> PuzzleError:
    return at_place(f"line {number}", error)


def with_id(error: PuzzleError, id: str | int | None) -> PuzzleError:
    return PuzzleError(str(error), id, needs_layout=error.needs_layout)


def errors_at(place: object, entries: Iterable[Entry]) -> Iterator[Entry]:
    for entry in entries:
        yield at_place(place, entry) if isinstance(entry, PuzzleError) else entry


def attempt(line_number: int, reader: Callable[[], Puzzle]) -> Entry:
    try:
        return reader()
    except PuzzleError as error:
        return at_line(line_number, error)
