"""Which numbers the letters in a grid stand for."""

from collections.abc import Sequence

from deduce.errors import PuzzleError
from deduce.formats.cells import Cell, placed, puzzle_of
from deduce.models.base import Place, name_of
from deduce.models.puzzle import Puzzle

_LAST_HEX_DIGIT = 15


def puzzle_with_letters(rows: Sequence[Sequence[Cell]], **fields: object) -> Puzzle:
    """Gives each letter its number, and keeps it as that number's label.

    >>> puzzle = puzzle_with_letters([cells("a B"), cells("b a")])
    >>> puzzle.grid, puzzle.labels
    (((1, 2), (2, 1)), ((1, 'a'), (2, 'B')))
    """
    if not any(cell.letter for row in rows for cell in row):
        return puzzle_of(rows, **fields)
    a = _value_of_a(rows)
    rows = [[_numbered(cell, a) for cell in row] for row in rows]
    if a == 10 and (stray := _stray_letter(rows)):
        raise _likely_a_slip(*stray)
    labels: dict[int | None, str] = {}
    for _, cell in placed(rows):
        if cell.letter:
            labels.setdefault(cell.number, cell.letter)
    return puzzle_of(rows, **fields | {"labels": sorted(labels.items())})


def _value_of_a(rows: Sequence[Sequence[Cell]]) -> int:
    """Letters alone count from a = 1; among digits, a is 10.

    >>> _value_of_a([cells("a b .")]), _value_of_a([cells("a b 9")])
    (1, 10)
    """
    return 10 if any(cell.number is not None for row in rows for cell in row) else 1


def _numbered(cell: Cell, a: int) -> Cell:
    """Letter case does not matter.

    >>> _numbered(Cell(letter="C"), a=10).number
    12
    """
    if not cell.letter:
        return cell
    return cell._replace(number=a + ord(cell.letter.lower()) - ord("a"))


def _stray_letter(rows: Sequence[Sequence[Cell]]) -> tuple[Place, Cell] | None:
    """One late letter among digits is far more likely an l for a 1 than a number.

    >>> _stray_letter([[Cell(2), Cell(21, "l")], [Cell(1), Cell(2)]])
    ((1, 2), Cell(number=21, letter='l', mark=''))
    """
    (place, cell), *others = [(place, cell) for place, cell in placed(rows) if cell.letter]
    largest_likely = max(_LAST_HEX_DIGIT, len(rows), len(rows[0]))
    return (place, cell) if not others and (cell.number or 0) > largest_likely else None


def _likely_a_slip(place: Place, cell: Cell) -> PuzzleError:
    return PuzzleError(
        f"{name_of(place)} holds {cell.letter!r}, the only letter among numbers. If it is no "
        f"slip, write it as {cell.number}, with spaces between the numbers"
    )
