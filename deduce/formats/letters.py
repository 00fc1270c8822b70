"""Which numbers the letters in a grid stand for."""

from collections.abc import Sequence
from itertools import chain
from operator import attrgetter

from deduce.errors import PuzzleError
from deduce.formats.cells import Cell, placed, puzzle_of
from deduce.languages.language import Message
from deduce.models.base import Place, name_of
from deduce.models.puzzle import Puzzle

_LAST_HEX_DIGIT = 15
_SPARE_LETTERS = 2


def puzzle_with_letters(
    rows: Sequence[Sequence[Cell]], trusted: bool = False, /, **fields: object
) -> Puzzle:
    """Gives each letter its number, and keeps it as that number's label. Unless the letters are
    `trusted`, one that is unlikely to be a number is refused."""
    if not any(map(attrgetter("letter"), chain.from_iterable(rows))):
        return puzzle_of(rows, **fields)
    a = _value_of_a(rows)
    rows = [[_numbered(cell, a) for cell in row] for row in rows]
    if not trusted and (stray := _stray_letter(rows) if a == 10 else _cross_among_letters(rows)):
        raise _unlikely_letter(*stray)
    labels: dict[int | None, str] = {}
    for _, cell in placed(rows):
        if cell.letter:
            labels.setdefault(cell.number, cell.letter)
    return puzzle_of(rows, **fields | {"labels": sorted(labels.items())})


def _value_of_a(rows: Sequence[Sequence[Cell]]) -> int:
    """Letters alone count from a = 1; among digits, a is 10."""
    return 10 if any(cell.number is not None for row in rows for cell in row) else 1


def _numbered(cell: Cell, a: int) -> Cell:
    """The cell with its letter's number, in either case. `a` is the number of the letter a."""
    if not cell.letter:
        return cell
    return cell._replace(number=a + ord(cell.letter.lower()) - ord("a"))


def _stray_letter(rows: Sequence[Sequence[Cell]]) -> tuple[Place, Cell] | None:
    """Among digits, letters go on from 9. One that the grid has no need of is far more likely an
    X for a shade, or an l for a 1. A tiny grid may have any hexadecimal digit."""
    side = max(len(rows), len(rows[0]))
    cells = {cell for row in rows for cell in row}
    used = {cell.number for cell in cells}
    largest = _LAST_HEX_DIGIT if side < 4 else max(side, 8)
    while largest + 1 in used:
        largest += 1
    if side >= 4 and any(not cell.letter and (cell.number or 0) > 9 for cell in cells):
        largest = 9  # Whoever writes 10 as a number has another use for letters.
    strays = (item for item in placed(rows) if item[1].letter and (item[1].number or 0) > largest)
    return next(strays, None)


def _cross_among_letters(rows: Sequence[Sequence[Cell]]) -> tuple[Place, Cell] | None:
    """The first X among letters from the start of the alphabet: it likely stands for a shade."""
    largest = max(len(rows), len(rows[0])) + _SPARE_LETTERS
    late = [(place, cell) for place, cell in placed(rows) if (cell.number or 0) > largest]
    return late[0] if {cell.letter.lower() for _, cell in late} == {"x"} else None


def _unlikely_letter(place: Place, cell: Cell) -> PuzzleError:
    return PuzzleError(
        Message.of(
            "{square} holds {letter}, which as a number would be {number}. If it is a shaded "
            "square, give its number, as in #3. If it is no slip, write every square as a number, "
            "with spaces between",
            square=name_of(place),
            letter=repr(cell.letter),
            number=cell.number,
        )
    )
