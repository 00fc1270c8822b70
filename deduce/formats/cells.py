"""One square as people type it, and a puzzle made of such squares."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from deduce.errors import PuzzleError
from deduce.models.base import name_of
from deduce.models.puzzle import Puzzle
from deduce.runtime import limits

Entry: TypeAlias = Puzzle | PuzzleError
"""A reader yields an error in place of a bad puzzle, and goes on."""

_CELL = re.compile(r"(#|\()?(?:([0-9]+)(?:\.0+)?|([A-Za-z])|\.)(\))?")
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]{1,20})?[eE]\+0[0-5]")
_COMPACT = re.compile(r"#.|\(.\)|.")
_LAST_HEX_DIGIT = 15


class Cell(NamedTuple):
    number: int | None = None
    letter: str = ""
    mark: str = ""
    """`#` for shaded, `(` for circled."""


@lru_cache(maxsize=1024)
def cell_of(token: str) -> Cell | None:
    if _EXPONENT.fullmatch(token) and float(token).is_integer():
        return Cell(int(float(token)))
    if len(token) > 20:
        return Cell(limits.LARGEST_NUMBER + 1) if token.isdecimal() else None
    match = _CELL.fullmatch(token)
    if not match or (match[1] == "(") != bool(match[4]):
        return None
    return Cell(int(match[2]) if match[2] else None, match[3] or "", match[1] or "")


def compact_tokens(token: str) -> list[str]:
    """Splits a row that has nothing between its one-character squares."""
    return _COMPACT.findall(token) if "#" in token or "(" in token else list(token)


def puzzle_of(rows: Sequence[Sequence[Cell]], **fields: object) -> Puzzle:
    """Letters alone count from a = 1; among digits, a is 10."""
    kinds = set(chain.from_iterable(rows))
    labels: dict[int, str] = {}
    if any(cell.letter for cell in kinds):
        start = 10 if any(cell.number is not None for cell in kinds) else 1
        rows = [[_numbered(cell, start, labels) for cell in row] for row in rows]
        if start == 10:
            _refuse_a_stray_letter(rows)
    if labels:
        fields["labels"] = sorted(labels.items())
    if any(cell.mark for cell in kinds):
        marked = [(place, cell.mark) for place, cell in _placed(rows) if cell.mark]
        for field, mark in (("shaded", "#"), ("circled", "(")):
            given, typed = fields.get(field) or (), [place for place, m in marked if m == mark]
            fields[field] = [*given, *typed] if isinstance(given, list | tuple) else given
    return Puzzle.model_validate(fields | {"grid": [[cell.number for cell in row] for row in rows]})


def _placed(rows: Sequence[Sequence[Cell]]) -> Iterable[tuple[tuple[int, int], Cell]]:
    return (((r, c), cell) for r, row in enumerate(rows, 1) for c, cell in enumerate(row, 1))


def _numbered(cell: Cell, start: int, labels: dict[int, str]) -> Cell:
    if not cell.letter:
        return cell
    number = start + ord(cell.letter.lower()) - ord("a")
    labels.setdefault(number, cell.letter)
    return cell._replace(number=number)


def _refuse_a_stray_letter(rows: Sequence[Sequence[Cell]]) -> None:
    """One late letter among digits is far more likely an l for a 1 than a number."""
    (place, cell), *others = [(place, cell) for place, cell in _placed(rows) if cell.letter]
    if not others and (cell.number or 0) > max(_LAST_HEX_DIGIT, len(rows), len(rows[0])):
        raise PuzzleError(
            f"{name_of(place)} holds {cell.letter!r}, the only letter among numbers. If it is no "
            f"slip, write it as {cell.number}, with spaces between the numbers"
        )


def at_line(number: int, error: PuzzleError) -> PuzzleError:
    return PuzzleError(f"line {number}: {error}", error.id)


def whole_number(text: str, what: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise PuzzleError(f"{what} is {text[:20]!r}, which is not a small whole number")
    return int(text)
