"""Rules that rewrite one line of text: plain characters, and no remark after the row."""

import re
import unicodedata

from deduce.formats.pasted.line import Kind, has_a_word
from deduce.formats.pasted.rows import row_or_text

_CIRCLED = re.compile("[\u2460-\u2473\u24b6-\u24ea\u3251-\u325f\u32b1-\u32bf]")
_RINGED = re.compile("([0-9]{1,2})\u20dd")
_KEYCAP = re.compile("([0-9])\ufe0f?\u20e3")
_RAISED_OR_BOLD = re.compile("([\xb2\xb3\xb9\u2070-\u2089\U0001d7ce-\U0001d7ff])")
_REPLACEMENTS = str.maketrans(
    {"\u3001": ",", "\U0001f51f": " 10 ", "\u200b": "", "\u200e": "", "\u2060": ""}
    | {chr(0x2780 + index): f"({index + 1})" for index in range(10)}
)
_BULLET = re.compile(r"^[-*] (?=\[[0-9]++,)")
_DASHED_ROW = re.compile(r"[1-9][0-9]?(?: ?[-\u2013] ?[1-9][0-9]?){3,}+")
_ROWS_BETWEEN_DOUBLE_SLASHES = re.compile(r"[0-9 ,]++(?://[0-9 ,]++){2,}+")
_CLOSING_COMMENT = re.compile(r" (?://|# (?=[^\W\d]{2}))")
_NOTE_IN_A_FAR_CELL = re.compile(r'([,;\t])\1"?[^\W\d]{2}')


def in_plain_characters(raw: str) -> str:
    """With ordinary digits, marks and separators, and no bullet or invisible characters. Dashes
    part the squares of a row of four or more; three numbers may be a date."""
    text = (raw if raw.isascii() else _with_plain_digits(raw)).strip(" \x1a\f")
    return re.sub("[-\u2013]", " ", text) if _DASHED_ROW.fullmatch(text) else _BULLET.sub("", text)


def _with_plain_digits(raw: str) -> str:
    """A circle round a digit is a mark, and is kept. Raised or bold digits among plain ones may
    be marks too, so they are left as they are, to be refused."""
    text = _KEYCAP.sub(r" \1 ", _RINGED.sub(r"(\1)", _CIRCLED.sub(r"(\g<0>)", raw)))
    parts = _RAISED_OR_BOLD.split(text) if re.search("[0-9]", text) else [text]
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    return "".join(parts).translate(_REPLACEMENTS)


def without_a_closing_comment(text: str) -> str:
    """After a row, `#` starts a comment only before a word, and `//` unless it parts rows."""
    if _ROWS_BETWEEN_DOUBLE_SLASHES.fullmatch(text):
        return text
    return _CLOSING_COMMENT.split(text, maxsplit=1)[0]


def without_a_far_note(text: str) -> str:
    """In a spreadsheet, words beyond an empty cell are no part of a row of three or more."""
    if not (note := _NOTE_IN_A_FAR_CELL.search(text)):
        return text
    row = row_or_text(0, before := text[: note.start()])
    is_a_row = row.kind is Kind.ROW and row.width > 2 and not row.compact
    return before if is_a_row and has_a_word(text[note.start() :]) else text
