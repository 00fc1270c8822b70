"""Escapes users' text, so that no terminal or spreadsheet takes it as a command."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from typing import Final

_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BEFORE_A_FORMULA = '(?=[\\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])'
_FORMULA_START = re.compile(f"(?:^|(?<=[,;])){_BEFORE_A_FORMULA}")
_SEPARATOR_BEFORE_A_FORMULA = re.compile(f"[,;]{_BEFORE_A_FORMULA}")


def plain(text: object) -> str:
    """The text on one line, with control characters escaped so that no terminal obeys them."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in ("Cc", "Cs", "Cn", "Zl", "Zp")
        or char in _DIRECTION_CONTROLS
        else char
        for char in str(text)
    )


def csv_line(cells: Iterable[object]) -> str:
    """A line of CSV in which no cell is a formula, whichever separator a spreadsheet splits on.

    Quoting is not enough: split on semicolons, `1,"a;=2"` has the cell `=2"`. So an apostrophe
    goes wherever a formula could start. Tabs are escaped, like all control characters.
    """
    texts = [_FORMULA_START.sub("'", plain(cell)) for cell in cells]
    quoting: Final = csv.QUOTE_ALL if ";" in "".join(texts) else csv.QUOTE_MINIMAL
    line = io.StringIO()
    csv.writer(line, lineterminator="\n", quoting=quoting).writerow(texts)
    return line.getvalue()


def json_for_a_cell(json_text: str) -> str:
    """The same JSON string, spelt so that `csv_line` has no need to change it."""
    return _SEPARATOR_BEFORE_A_FORMULA.sub(lambda match: f"\\u{ord(match[0]):04x}", json_text)
