"""Drops the words beside rows: a speaker's name before one, or a note after it."""

import re
from dataclasses import replace
from functools import lru_cache

from deduce.formats.cells import has_letters
from deduce.formats.pasted.line import Kind, Line, table_in
from deduce.formats.pasted.rows import row_or_text
from deduce.formats.pasted.window import Window
from deduce.formats.plausibility import is_an_ordinary_table
from deduce.runtime import limits

_WORDS_BEFORE = re.compile(r"[^\W\d][^:]{0,60}:|[^\W\d]{2}[^,;\t|]{0,40}(?=[,;\t|])")
_WORDS_AFTER = re.compile(r"""[ ,;\t|](?:<-|\u2190|(?:[-<("\u2013\u2014]{1,4} ?)?[^\W\d]{2})""")
_LONGEST_ROW_WITH_WORDS = 10 * limits.LONGEST_SIDE


def drop_notes(window: Window, start: int) -> None:
    """Drops the words beside the rows that start here, but only if that leaves an ordinary grid,
    which is square or had words beside every row."""
    rows: list[Line] = []
    with_words = 0
    while len(rows) <= limits.LONGEST_SIDE:
        line = window[start + len(rows)]
        may_hold_a_row = line.kind is Kind.TEXT and len(line.raw) <= _LONGEST_ROW_WITH_WORDS
        row = _row_among_words(line.raw) if may_hold_a_row and not line.certain else line
        if row.kind is not Kind.ROW or (rows and row.width != rows[0].width):
            break
        rows.append(row)
        with_words += row is not line
    is_whole = with_words and len(rows) in (rows[0].width, with_words)
    if is_whole and is_an_ordinary_table(table_in(rows)):
        numbered = [replace(row, number=window[at].number) for at, row in enumerate(rows, start)]
        window.replace(start, numbered)


@lru_cache(maxsize=2 * limits.LONGEST_SIDE)
def _row_among_words(raw: str) -> Line:
    """The line without the words at its ends. It is a row if three or more numbers are left."""
    text = raw.strip(" ")
    if before := _WORDS_BEFORE.match(text):
        text = text[before.end() :]
    row = row_or_text(0, _WORDS_AFTER.split(text, maxsplit=1)[0])
    return row if row.width > 2 and not has_letters([row.tokens]) else Line(Kind.TEXT)
