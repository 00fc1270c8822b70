"""Where the squares of one row part."""

import re

from deduce.formats.typed.line import Kind, Line
from deduce.formats.typed.squares import cell_of, compact_tokens
from deduce.runtime import limits

BARS = re.compile("[|¦\u2500-\u257f]")
PADDING = ',;\t" '
"""What a spreadsheet leaves at the ends of a line."""
_PLAIN_ROW = re.compile(r" *+#?\(?[0-9]++\)?(?: ++#?\(?[0-9]++\)?)++ *+")
_PRIMED = re.compile(r"^[^']*[0-9]'")
_WRAPPERS = ("[]", "{}", "()", '""', "''", "<>", "``", "\u201c\u201d")
_MOST_VALUES = limits.LONGEST_SIDE**2


def plain_row(number: int, raw: str) -> Line | None:
    """Numbers with spaces between: by far the commonest line, and one that needs no guessing.

    >>> plain_row(1, " 1 #2 (10)").tokens, plain_row(1, "1,2")
    (['1', '#2', '(10)'], None)
    """
    if not _PLAIN_ROW.fullmatch(raw):
        return None
    tokens = raw.split(maxsplit=_MOST_VALUES)
    cells = list(filter(None, map(cell_of, tokens)))
    if len(cells) != len(tokens):
        return None
    return Line(Kind.ROW, number, raw.strip(), tokens, cells, raw=raw)


def row_or_text(number: int, text: str) -> Line:
    """A row if every token is a square. Where nothing parts them, each character is a token.

    >>> row_or_text(1, "| 1 | 12 |").tokens, row_or_text(1, "112").tokens
    (['1', '12'], ['1', '1', '2'])
    >>> row_or_text(1, "1 2 ?").kind.name
    'TEXT'
    """
    body = unwrapped(text).rstrip("/ ")
    delimiter = _delimiter_of(body)
    fields = [field.strip() for field in body.split(delimiter)] if delimiter else []
    if has_decimal_commas([field for field in fields if field]):
        body = body.replace(",", ".")
    tokens = re.sub('[,;"]', " ", BARS.sub(" ", _without_apostrophes(body))).split(
        maxsplit=_MOST_VALUES
    )
    compact = len(tokens) == 1
    if compact:
        tokens = compact_tokens(tokens[0][: 3 * _MOST_VALUES + 3])
    cells = [cell for cell in map(cell_of, tokens) if cell]
    kind = Kind.ROW if cells and len(cells) == len(tokens) else Kind.TEXT
    gaps = _empty_cells(fields, delimiter)
    return Line(kind, number, text.strip(PADDING), tokens, cells, compact, gaps)


def unwrapped(text: str) -> str:
    """Without the brackets or quotes round a whole row.

    >>> unwrapped("[1, 2, 3],"), unwrapped("(1) 2 (3)")
    ('1, 2, 3', '(1) 2 (3)')
    """
    bare = text.strip().rstrip(",")
    inside = bare[1:-1]
    wrapped = len(inside) > 2 and bare[0] + bare[-1] in _WRAPPERS and bare[0] not in inside
    return inside if wrapped else text


def _without_apostrophes(body: str) -> str:
    """They may quote squares, or make text of them in a spreadsheet. After a number that none
    stands before, one is a mark.

    >>> _without_apostrophes("'1','2'").split(), _without_apostrophes("1' 2")
    (['1', ',', '2'], "1' 2")
    """
    return body if "'" not in body or _PRIMED.search(body) else body.replace("'", " ")


def _delimiter_of(body: str) -> str | None:
    """What parts a spreadsheet's cells. A comma comes last, since it may be a decimal comma.

    >>> _delimiter_of("1,0;2,0"), _delimiter_of("1 2")
    (';', None)
    """
    return next((mark for mark in ";\t," if mark in body), None)


def has_decimal_commas(fields: list[str]) -> bool:
    """Whether these are whole numbers from a spreadsheet that writes 3.0 as 3,0.

    >>> has_decimal_commas(["3,0", "1,0", "2,0"]), has_decimal_commas(["3,0", "1,2", "2,0"])
    (True, False)
    """
    return len(fields) > 2 and all(re.fullmatch(r'"?[0-9]+,0+"?', field) for field in fields)


def _empty_cells(fields: list[str], delimiter: str | None) -> tuple[int, ...]:
    r"""The empty cells before the last full one. Tabs at the start only indent the row.

    >>> _empty_cells(["", "1", "", "2", ""], ","), _empty_cells(["", "1", "", "2"], "\t")
    ((0, 2), (1,))
    """
    filled = [index for index, field in enumerate(fields) if field.strip('"')]
    if not filled:
        return ()
    start = filled[0] if delimiter == "\t" else 0
    return tuple(i - start for i in range(start, filled[-1]) if not fields[i].strip('"'))
