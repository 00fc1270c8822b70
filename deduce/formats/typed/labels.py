"""Labels that one line gives away by itself, such as `Row 1:` or `c1 c2 c3`."""

import re

from deduce.formats.typed.line import Kind, Line
from deduce.formats.typed.tokens import BARS, row_or_text
from deduce.runtime import limits

_ROW_LABEL = re.compile(
    r'"?(?:r|row ?)[0-9]{1,3}"?[ \t]*[:|,;\t ]'
    r"|\*\*\w{1,3}\*\* *+\|"
    r"|[0-9]{1,3}(?:[.)] |:| *\|(?=[^|]*[^| ] +[^| ][^|]*\|?$))",
    re.IGNORECASE,
)
_FIRST_COLUMN = re.compile(r"([^\W\d]{1,12}\.? ?(?=[01])|[^\W\d]{2,12} |\*\*)([01Aa])(\**)")
_DELIMITER = re.compile(r"[,;\t|]")
_SPACE_BEFORE_A_NAME = re.compile(r" (?=\*|[^\W\d]\S)")
_LONGEST_HEADER = 20 * limits.LONGEST_SIDE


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


def column_names(text: str) -> list[str]:
    """The names in a table's header: one word with a count after it, or a count in bold. Any name
    may stand before them, over the row numbers.

    >>> column_names("row,c1,c2"), column_names("Col 1  Col 2"), column_names("| **A** | **B** |")
    (['c1', 'c2'], ['Col 1', 'Col 2'], ['**A**', '**B**'])
    >>> column_names("c 1")
    []
    """
    if len(text) > _LONGEST_HEADER:
        return []
    between = _DELIMITER if _DELIMITER.search(text) else _SPACE_BEFORE_A_NAME
    fields = [name for field in between.split(text) if (name := field.strip('" '))]
    return next((names for names in (fields, fields[1:]) if _count_with_one_stem(names)), [])


def _count_with_one_stem(names: list[str]) -> bool:
    """Whether two or more names differ only in a count from 0, 1 or A.

    >>> _count_with_one_stem(["V1", "V2"]), _count_with_one_stem(["A1", "B2"])
    (True, False)
    """
    if len(names) < 2 or not (first := _FIRST_COLUMN.fullmatch(names[0])):
        return False
    stem, start, end = first.groups()
    counts = (
        str(int(start) + index) if start.isdecimal() else chr(ord(start) + index)
        for index in range(len(names))
    )
    return all(
        name.lower() == f"{stem}{count}{end}".lower()
        for name, count in zip(names, counts, strict=True)
    )
