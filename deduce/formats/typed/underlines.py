"""Text copied from Singles, which puts a line under each row, with `~` under each circle."""

import re

from deduce.formats.refusals import error_at_line
from deduce.formats.typed.line import Kind, Line
from deduce.formats.typed.lookahead import Lookahead
from deduce.languages.language import Message


def add_circles(ahead: Lookahead, rows: list[Line], end: int) -> None:
    """Circles the squares of these rows that have a `~` under them. `end` is just past the last.
    Unless the grid is double-spaced, `~` under every square is a ruled line.

    >>> text = ahead("1 2", "  ~", "2 1", "~ ~")
    >>> add_circles(text, [text[0], text[2]], end=3)
    >>> [cell.mark for index in (0, 2) for cell in text[index].cells]
    ['', '(', '(', '(']
    """
    if len(rows) < 2:
        return
    double_spaced = rows[-1].number - rows[0].number == 2 * (len(rows) - 1)
    for index in range(1, end + 1):
        under = ahead[index]
        if under.kind is Kind.BLANK and "~" in under.raw:
            row = ahead[index - 1]
            if row.kind is Kind.ROW and (double_spaced or under.raw.count("~") < row.width):
                _circle(row, under)


def _circle(row: Line, under: Line) -> None:
    """Each `~` must stand exactly under a square.

    >>> _circle(line("1 2"), line(" ~"))
    Traceback (most recent call last):
    deduce.errors.PuzzleError: line 1: a ~ circles the square above it, ...
    """
    starts = [token.start() for token in re.finditer(r"\S+", row.raw)]
    for tilde in re.finditer("~", under.raw):
        if len(starts) != row.width or tilde.start() not in starts:
            raise error_at_line(
                under.number,
                Message.of(
                    "a ~ circles the square above it, but this one is under no square. Write a "
                    "circled 3 as (3)"
                ),
            )
        column = starts.index(tilde.start())
        row.cells[column] = row.cells[column]._replace(mark="(")
