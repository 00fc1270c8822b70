"""Words beside a row: a speaker's name before it, or a note after it."""

import re

from deduce.formats.typed.line import Kind, Line, has_a_word, has_letters
from deduce.formats.typed.lookahead import Lookahead
from deduce.formats.typed.plausibility import is_ordinary
from deduce.formats.typed.tokens import row_or_text
from deduce.runtime import limits

_WORDS_BEFORE = re.compile(r"[^\W\d][^:]{0,60}:|[^\W\d]{2}[^,;\t|]{0,40}(?=[,;\t|])")
_WORDS_AFTER = re.compile(r"""[ ,;\t|](?:<-|\u2190|(?:[-<("\u2013\u2014]{1,4} ?)?[^\W\d]{2})""")
_NOTE_IN_A_FAR_CELL = re.compile(r'([,;\t])\1"?[^\W\d]{2}')
_LONGEST_ROW_WITH_WORDS = 10 * limits.LONGEST_SIDE


def without_a_far_note(text: str) -> str:
    """In a spreadsheet, words beyond an empty cell are no part of a row of three or more.

    >>> without_a_far_note("1,2,3,,from page 4"), without_a_far_note("7,,Sunday")
    ('1,2,3', '7,,Sunday')
    """
    if not (note := _NOTE_IN_A_FAR_CELL.search(text)):
        return text
    row = row_or_text(0, before := text[: note.start()])
    is_a_row = row.kind is Kind.ROW and row.width > 2 and not row.compact
    return before if is_a_row and has_a_word(text[note.start() :]) else text


def row_among_words(line: Line) -> Line | None:
    """The row of three or more numbers that is left of this text without the words at its ends.

    >>> show([row_among_words(line(text)) for text in ("Ann: 1 2 3", "1 2 3 <- stuck")])
    ['1 2 3', '1 2 3']
    """
    text = line.raw.strip(" ")
    if line.kind is not Kind.TEXT or len(text) > _LONGEST_ROW_WITH_WORDS:
        return None
    if before := _WORDS_BEFORE.match(text):
        text = text[before.end() :]
    row = row_or_text(line.number, _WORDS_AFTER.split(text, maxsplit=1)[0])
    return row if row.kind is Kind.ROW and row.width > 2 and not has_letters([row]) else None


def rows_without_words(ahead: Lookahead, start: int) -> list[Line]:
    """The rows here, if some have words beside them. The words are dropped only if that leaves an
    ordinary grid, which is square or had words beside every row.

    >>> show(rows_without_words(ahead("Ann: 123", "231", "312 help"), 0))
    ['1 2 3', '2 3 1', '3 1 2']
    >>> rows_without_words(ahead("Number: 123", "123", "231", "312"), 0)
    []
    """
    rows: list[Line] = []
    with_words = 0
    while len(rows) <= limits.LONGEST_SIDE:
        line = ahead[start + len(rows)]
        row = line if line.kind is Kind.ROW else line.row_among_words
        if not row or (rows and row.width != rows[0].width):
            break
        rows.append(row)
        with_words += row is not line
    if not with_words or len(rows) not in (rows[0].width, with_words):
        return []
    return rows if is_ordinary([[cell.number for cell in row.cells] for row in rows]) else []
