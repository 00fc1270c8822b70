"""Rules that rewrite one line of text: plain characters, and no remark after the row."""

import re
import unicodedata

from deduce.formats.pasted.line import Kind, has_a_word
from deduce.formats.pasted.rows import row_or_text

_CIRCLED = re.compile("[\u2460-\u2473\u24b6-\u24ea\u3251-\u325f\u32b1-\u32bf]")
_RINGED = re.compile("([0-9]{1,2})\u20dd")
_KEYCAP = re.compile("([0-9])\ufe0f?\u20e3")
_RAISED_OR_BOLD = re.compile("([\xb2\xb3\xb9\u2070-\u2089\U0001d7ce-\U0001d7ff])")
_ENCLOSED = map(chr, [*range(0x24EB, 0x2500), *range(0x2776, 0x2794)])
"""Numbers in a black disc or a ring, which Unicode does not take apart."""
_REPLACEMENTS = str.maketrans(
    {"\u3001": ",", "\u060c": ",", "\u061b": ";", "\U0001f51f": " 10 "}
    | dict.fromkeys("\u061c\u200b\u200e\u200f\u2060", "")
    | {
        char: ("#{:.0f}" if "NEGATIVE" in unicodedata.name(char) else "({:.0f})").format(
            unicodedata.numeric(char)
        )
        for char in _ENCLOSED
    }
)
_OTHER_DIGIT = re.compile(r"[^\D0-9]")
_HAN_DIGITS = "\u3007一二三四五六七八九"
_HAN_ROW = re.compile(rf"[{_HAN_DIGITS}十 \t,;/|#().]++")
_HAN_TENS = re.compile(r"(?<![0-9十])([2-9]?)十([1-9]?)(?![0-9十])")
_DASHED_ROW = re.compile(r"[1-9][0-9]?(?: ?[-\u2013] ?[1-9][0-9]?){3,}+")
_ROWS_BETWEEN_DOUBLE_SLASHES = re.compile(r"[0-9 ,]++(?://[0-9 ,]++){2,}+")
_CLOSING_COMMENT = re.compile(r" (?://|# (?=[^\W\d]{2}))")
_NOTE_IN_A_FAR_CELL = re.compile(r'([,;\t])\1"?[^\W\d]{2}')


def in_plain_characters(raw: str) -> str:
    """With ordinary digits, marks and separators, and no invisible characters. Dashes
    part the squares of a row of four or more; three numbers may be a date."""
    text = (raw if raw.isascii() else _with_plain_digits(raw)).strip(" \x1a\f")
    return re.sub("[-\u2013]", " ", text) if _DASHED_ROW.fullmatch(text) else text


def _with_plain_digits(raw: str) -> str:
    """A circle round a digit is a mark, and is kept. Raised or bold digits among plain ones may
    be marks too, so they are left as they are, to be refused."""
    if raw.strip().isnumeric() and any(unicodedata.numeric(char) > 9 for char in raw.strip()):
        raw = " ".join(raw)  # Its squares are about to take more than one digit each.
    text = _KEYCAP.sub(r" \1 ", _RINGED.sub(r"(\1)", _CIRCLED.sub(r"(\g<0>)", raw)))
    parts = _RAISED_OR_BOLD.split(text) if re.search("[0-9]", text) else [text]
    parts[::2] = map(_normalised, parts[::2])
    text = "".join(parts)
    return _with_han_numbers_as_digits(text) if _HAN_ROW.fullmatch(text) else text


def _normalised(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(_REPLACEMENTS)
    return _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)


def _with_han_numbers_as_digits(row: str) -> str:
    """For a line of nothing else: in a title they are words."""
    digits = row.translate(str.maketrans(_HAN_DIGITS, "0123456789"))
    return _HAN_TENS.sub(lambda tens: (tens[1] or "1") + (tens[2] or "0"), digits)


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
