"""Labels that one line gives away by itself, such as `Row 1:` or `c1 c2 c3`."""

import re

from deduce.formats.typed.line import Kind, Line
from deduce.formats.typed.tokens import BARS, row_or_text

_ROW_LABEL = re.compile(
    r'"?(?:r|row ?)[0-9]{1,3}"?[ \t]*[:|,;\t ]'
    r"|[0-9]{1,3}(?:[.)] |:| *\|(?=[^|]*[^| ] +[^| ][^|]*\|?$))",
    re.IGNORECASE,
)
_COLUMN_LABEL = re.compile(r"(?:c|col|column)[0-9]{1,3}", re.IGNORECASE)


def row_label_of(text: str) -> str:
    """The label that the text starts with, if any. A bar ends one only if none parts the squares.

    >>> [row_label_of(text) for text in ("Row 1: 2 3", "1) 2 3", "1 | 2 3", "1 | 2 | 3")]
    ['Row 1:', '1) ', '1 |', '']
    """
    match = _ROW_LABEL.match(text)
    return match[0] if match else ""


def labelled_line(number: int, text: str) -> Line | None:
    """The line without its row label. Before anything but squares, a bare number is no label.

    >>> show([labelled_line(1, "1. 3 1 2"), labelled_line(1, "1. Easy one")])
    ['3 1 2', '1. Easy one']
    """
    rest = BARS.sub("|", text).lstrip(",;\t| ")
    if not (label := row_label_of(rest)):
        return None
    line = row_or_text(number, rest[len(label) :])
    line.certain = line.kind is Kind.ROW and line.width > 1 and not line.wordy
    says_row = label[0] in "rR"
    return line if line.certain or says_row else row_or_text(number, text)


def names_the_columns(tokens: list[str]) -> bool:
    """Whether a line is a table's header.

    >>> names_the_columns(["c1", "c2"]), names_the_columns(["c", "1"])
    (True, False)
    """
    return bool(tokens) and all(map(_COLUMN_LABEL.fullmatch, tokens))
