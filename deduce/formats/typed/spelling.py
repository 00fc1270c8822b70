"""Other ways to write the same digits and separators."""

import re
import unicodedata

_CIRCLED = re.compile("[\u2460-\u2473\u24b6-\u24ea\u3251-\u325f\u32b1-\u32bf]")
_RINGED = re.compile("([0-9]{1,2})\u20dd")
_KEYCAP = re.compile("([0-9])\ufe0f?\u20e3")
_RAISED_OR_BOLD = re.compile("([\xb2\xb3\xb9\u2070-\u2089\U0001d7ce-\U0001d7ff])")
_REPLACEMENTS = str.maketrans(
    {"\u3001": ",", "\U0001f51f": " 10 ", "\u200b": "", "\u200e": "", "\u2060": ""}
    | {chr(0x2780 + index): f"({index + 1})" for index in range(10)}
)
_DASHED_ROW = re.compile(r"[1-9][0-9]?(?: ?[-\u2013] ?[1-9][0-9]?){3,}+")
_BULLET = re.compile(r"[-*] (?=\[[0-9]++,)")


def normalised(raw: str) -> str:
    r"""With ordinary digits, marks and separators, and no invisible characters.

    >>> normalised("\uff11\u3001\uff12\u200b"), normalised("- [1, 2]")
    ('1,2', '[1, 2]')
    """
    text = (raw if raw.isascii() else _in_plain_characters(raw)).strip(" \x1a\f")
    if bullet := _BULLET.match(text):
        return text[bullet.end() :]
    return _spaced_if_dashed(text)


def _in_plain_characters(raw: str) -> str:
    r"""A circle round a digit is a mark, and is kept. Raised or bold digits among plain ones may
    be marks too, so they are left as they are, to be refused.

    >>> _in_plain_characters("\u2460 2"), _in_plain_characters("1\ufe0f\u20e3").strip()
    ('(1) 2', '1')
    >>> _in_plain_characters("1\xb2") == "12"
    False
    """
    text = _KEYCAP.sub(r" \1 ", _RINGED.sub(r"(\1)", _CIRCLED.sub(r"(\g<0>)", raw)))
    parts = _RAISED_OR_BOLD.split(text) if re.search("[0-9]", text) else [text]
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    return "".join(parts).translate(_REPLACEMENTS)


def _spaced_if_dashed(text: str) -> str:
    """Dashes part the squares of a row of four or more. Three numbers may be a date.

    >>> _spaced_if_dashed("1-2-4-3"), _spaced_if_dashed("1-2-24")
    ('1 2 4 3', '1-2-24')
    """
    return re.sub("[-\u2013]", " ", text) if _DASHED_ROW.fullmatch(text) else text
