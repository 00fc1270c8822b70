"""Splits one row into its squares, whatever parts them, and takes off its label."""

import re

from deduce.formats.cells import cell_of, compact_tokens
from deduce.formats.pasted.line import Kind, Line
from deduce.runtime import limits

BARS = re.compile("[|¦\u2500-\u257f]")
PADDING = ',;\t" '
"""What a spreadsheet leaves at the ends of a line."""
ROW_LABEL = re.compile(
    r'"?(?:r|row ?)[0-9]{1,3}"?[ \t]*[:|,;\t ]'
    r"|\*\*\w{1,3}\*\* *+\|"
    r"|[a-z][.)] (?=[0-9#(])"
    r"|[0-9]{1,3}(?:[.)] |:| *\|(?=[^|]*[^| ] +[^| ][^|]*\|?$))",
    re.IGNORECASE,
)
"""`Row 1:`, `**1** |`, `a)`, `1.`, `1)` or `1:`; or `1 |`, if no bar parts the squares after it."""

_SEPARATORS = re.compile('[,;"|¦\u2500-\u257f]')
_PRIMED = re.compile(r"[^']*[0-9]'")
_WITH_A_DECIMAL_COMMA = re.compile(r'"?[0-9]+,0+"?')
_WRAPPERS = ("[]", "{}", "()", '""', "''", "<>", "``", "\u201c\u201d")
_MOST_TOKENS = limits.LONGEST_SIDE**2


def row_or_text(number: int, text: str) -> Line:
    """A row if every token is a square. Where nothing parts them, each character is a token."""
    body = _body(text)
    if "," in body and have_decimal_commas([field for field in _fields(body) if field]):
        body = body.replace(",", ".")
    # Apostrophes may quote squares. After a number that none stands before, one is a mark.
    if "'" in body and not _PRIMED.match(body):
        body = body.replace("'", " ")
    tokens = _SEPARATORS.sub(" ", body).split(maxsplit=_MOST_TOKENS)
    compact = len(tokens) == 1
    if compact:
        tokens = compact_tokens(tokens[0][: 3 * _MOST_TOKENS + 3])
    kind = Kind.ROW if tokens and all(map(cell_of, tokens)) else Kind.TEXT
    return Line(kind, number, text.strip(PADDING), tokens, text, compact)


def without_a_label(number: int, text: str) -> Line:
    """The same for a line that may start with a row's label. Before words, a bare number is no
    label, as in `1. Easy one`."""
    rest = BARS.sub("|", text).lstrip(",;\t| ")
    if label := ROW_LABEL.match(rest):
        line = row_or_text(number, rest[label.end() :])
        line.certain = line.kind is Kind.ROW and line.width > 1 and not line.wordy
        line.raw = text
        is_mostly_digits = 2 * sum(map(str.isdecimal, line.text)) >= line.width > 3
        if line.certain or is_mostly_digits or rest[0] in "rR":
            return line
    return row_or_text(number, text)


def unwrapped(text: str) -> str:
    """Without the brackets or quotes round a whole row."""
    bare = text.strip().rstrip(",")
    inside = bare[1:-1]
    is_wrapped = len(inside) > 2 and bare[0] + bare[-1] in _WRAPPERS and bare[0] not in inside
    return inside if is_wrapped else text


def have_decimal_commas(fields: list[str]) -> bool:
    """Whether these are whole numbers from a spreadsheet that writes 3.0 as 3,0."""
    return len(fields) > 2 and all(map(_WITH_A_DECIMAL_COMMA.fullmatch, fields))


def empty_cells(row: Line) -> tuple[int, ...]:
    """The columns of a spreadsheet's empty cells before the last full one. Tabs at the start only
    indent the row."""
    has_a_label = row.certain and row.text != row.raw.strip(PADDING)
    if not (fields := _fields(body := _body(row.text if has_a_label else row.raw))):
        return ()
    filled = [index for index, field in enumerate(fields) if field.strip('"')]
    start = filled[0] if "\t" in body and ";" not in body else 0
    return tuple(i - start for i in range(start, filled[-1]) if not fields[i].strip('"'))


def _body(text: str) -> str:
    return unwrapped(text).rstrip("/ ")


def _fields(body: str) -> list[str]:
    """A spreadsheet's cells. A comma is the last choice, since it may be a decimal comma."""
    for delimiter in ";\t,":
        if delimiter in body:
            return [field.strip() for field in body.split(delimiter)]
    return []
