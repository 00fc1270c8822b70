"""Says what one line of a typed grid is, as far as that line alone can tell."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from math import isqrt

from deduce.formats.cells import Cell, Entry, cell_of, compact_tokens
from deduce.runtime import limits

_PLAIN_ROW = re.compile(r" *+#?\(?[0-9]++\)?(?: ++#?\(?[0-9]++\)?)++ *+")
"""By far the commonest line, and one that needs none of the questions below."""
_BARS = re.compile("[|¦\u2500-\u257f]")
_RULED = re.compile(r"[-+=_*~:| \t\u2013\u2014\u2500-\u257f]+")
_WORD = re.compile(r"[A-Za-z]{3}|[^\W\d_A-Za-z]")
_CAPITALISED = re.compile(r"#?[A-Z][a-z]{2,}[0-9]*")
_SIZE = re.compile(r"([0-9]{1,9}) ?[xX\xd7*] ?([0-9]{1,9})")
_DATE = re.compile(r"[0-9]{1,2}[/.][0-9]{1,2}[/.][12][0-9]{3}|[12][0-9]{3}/[0-9]{1,2}/[0-9]{1,2}")
_ROW_LABEL = re.compile(
    r'"?(?:r|row ?)[0-9]{1,3}"?[ \t]*[:|,;\t ]'
    r"|[0-9]{1,3}(?:[.)] |:| *\|(?=[^|]*[^| ] +[^| ][^|]*\|?$))",
    re.IGNORECASE,
)
_COLUMN_LABEL = re.compile(r"(?:c|col|column)[0-9]{1,3}", re.IGNORECASE)
_SPREADSHEET_ERROR = re.compile(r"(?:^|[,;\t])#?(?:N/A|n/a|DIV/0!)(?:$|[,;\t])")
_FRACTION = re.compile(
    r"(?:^|[A-Za-z] )(?:[0-9]{1,3}/[0-9]|[0-9]/[0-9]{2,3}|(?<= )[0-9]{2,3}/[0-9]{2,3})$"
)
_COMMENT = re.compile(r"\s*(?:#[ #]|#$|%|-- )")
_BARE_SHADES = re.compile(r"#(?: ++[0-9]++)++ ++#(?: ++(?:#|[0-9]++))*+")
_LEAD_IN = re.compile(r"([^:]{1,80}): ")
_NAME = re.compile(r"# (id|title): (.*)")
WIDEST_WHOLE_PUZZLE = 25 * 25
"""In a file of one puzzle a line. A wider line is taken for the row of too large a grid."""
_MOST_VALUES = limits.LONGEST_SIDE**2


class Kind(Enum):
    BLANK = auto()
    BREAK = auto()
    """Ends a grid for certain, as a blank line may not."""
    ROW = auto()
    SIZE = auto()
    TEXT = auto()
    NAME = auto()
    READ = auto()
    """Puzzles in another format, which its own reader has dealt with."""
    END = auto()


@dataclass(slots=True)
class Line:
    kind: Kind
    number: int = 0
    text: str = ""
    tokens: list[str] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    """Of the tokens, those that are squares."""
    compact: bool = False
    gaps: tuple[int, ...] = ()
    """Where a spreadsheet's empty cells were."""
    rules_above: int = 0
    """How many ruled lines and // comments stand directly above it."""
    certain: bool = False
    """Labelled as a row, or typed between row separators: no header, and no title."""
    comment: bool = False
    value: object = None
    entries: Iterable[Entry] = ()

    @property
    def width(self) -> int:
        return len(self.tokens)

    @property
    def wordy(self) -> bool:
        return not self.certain and bool(_WORD.search(self.text))

    @property
    def capitalised(self) -> bool:
        return bool(_CAPITALISED.fullmatch(self.text))

    @property
    def stray(self) -> str:
        """The first token that is not a square."""
        return next((token for token in self.tokens if cell_of(token) is None), "#")


def square_side(count: int) -> int:
    """The side of the square grid with this many squares, or 0 if there is none."""
    return isqrt(count) if count >= 4 and isqrt(count) ** 2 == count else 0


def lines_in(number: int, raw: str, continuing: bool) -> Iterator[Line]:
    """Nothing for a comment or a ruled line, and several for rows typed on one line.
    `continuing` says that the line before ended in the middle of such rows."""
    if not continuing and _PLAIN_ROW.fullmatch(raw):
        tokens = raw.split(maxsplit=_MOST_VALUES)
        if len(cells := list(filter(None, map(cell_of, tokens)))) == len(tokens):
            yield Line(Kind.ROW, number, raw.strip(), tokens, cells)
            return
    if named := _name(number, raw):
        yield named
        return
    text = raw if raw.isascii() else unicodedata.normalize("NFKC", raw).replace("\u200b", "")
    text = text.strip(" \x1a\f")
    if not text.strip(',;\t" '):
        yield Line(Kind.BLANK, number)
    elif text.lstrip().startswith(("//", "sep=", "```")) or _is_ruled(text):
        return
    elif _COMMENT.match(text) and not (is_marks_line(text) or _BARE_SHADES.fullmatch(text)):
        line = _row(number, text.strip("#%- \t"))
        line.kind, line.comment = Kind.TEXT, True
        yield line
    else:
        text = re.split(r" (?://|# (?=[^\W\d]{2}))", text, maxsplit=1)[0]
        yield from _rows_on_one_line(number, text, continuing) or _single(number, text)


def is_marks_line(text: str) -> bool:
    return bool(re.fullmatch(r"[#+.](?: [#+.])+", text.strip()))


def _is_ruled(text: str) -> bool:
    return bool(_RULED.fullmatch(text)) and not is_marks_line(text)


def _name(number: int, raw: str) -> Line | None:
    """`# id: ...` and `# title: ...`, which our own writers use."""
    if raw.startswith('"# '):
        with suppress(csv.Error):
            raw = next(csv.reader([raw]))[0]
    if not (match := _NAME.fullmatch(raw.rstrip(",;\t "))):
        return None
    value: object = match[2]
    if match[2].startswith('"') or (match[1] == "id" and re.fullmatch("-?[0-9]{1,40}", match[2])):
        with suppress(ValueError):
            value = json.loads(match[2])
    return Line(Kind.NAME, number, match[1], value=value)


def _single(number: int, text: str) -> Iterator[Line]:
    bare = text.strip(',;\t" ')
    if size := _SIZE.fullmatch(bare):
        yield Line(Kind.SIZE, number, bare, value=(int(size[1]), int(size[2])))
    elif label := _ROW_LABEL.match(rest := _BARS.sub("|", text).lstrip(",;\t| ")):
        line = _row(number, rest[label.end() :])
        line.certain = line.kind is Kind.ROW and line.width > 1 and not line.wordy
        yield line if line.certain or label[0][0] in "rR" else _row(number, text)
    else:
        line = _row(number, text)
        if not all(map(_COLUMN_LABEL.fullmatch, line.tokens)) or not line.tokens:
            yield line


def _rows_on_one_line(number: int, text: str, continuing: bool) -> list[Line]:
    lead_in = _LEAD_IN.match(text) if ":" in text and not _ROW_LABEL.match(text) else None
    body = _unwrapped(text[lead_in.end() :] if lead_in else text)
    if _SPREADSHEET_ERROR.search(body):
        return []
    pieces = _pieces(body)
    if _DATE.fullmatch(body) or "://" in body or "www." in body:
        return [Line(Kind.TEXT, number, text)]
    rows = [_row(number, piece) for piece in pieces]
    if len(rows) == 1:
        (row,) = rows
        if not (lead_in and row.kind is Kind.ROW and not row.wordy and square_side(row.width) > 2):
            return []
        return [Line(Kind.TEXT, number, lead_in[1]), row]
    # "Puzzle 1/3" and "Stars: 3/5" are titles, but "12/3" is a grid with a short row.
    if (lead_in or _WORD.search(body)) and _FRACTION.search(body) and len(rows) == 2:
        return [Line(Kind.TEXT, number, text)]
    if not rows or 2 * sum(2 * len(r.cells) <= r.width or r.capitalised for r in rows) > len(rows):
        return []
    if pieces[-1].endswith(".") and (rows[-1].kind is Kind.TEXT or rows[-1].width > rows[0].width):
        rows[-1] = _row(number, pieces[-1][:-1])
    for row in rows:
        row.certain = True
    titled = lead_in and lead_in[1].lower() not in ("rows", "grid")
    opening = [Line(Kind.TEXT, number, lead_in[1])] if lead_in and titled else []
    goes_on = body.endswith(("/", ";")) and len(rows) < rows[0].width
    before = [] if continuing else [Line(Kind.BREAK, number), *opening]
    return [*before, *rows, *([] if goes_on else [Line(Kind.BREAK, number)])]


def _pieces(body: str) -> list[str]:
    """A semicolon ends a row unless it is all that stands between the numbers."""
    pieces = [piece for piece in body.split("/") if piece.strip()]
    if len(pieces) == 1 and ";" in body:
        parts = [part.strip() for part in body.split(";") if part.strip()]
        several = sum(len(re.split(r"[ ,\t]+", part)) > 1 for part in parts) * 2 > len(parts)
        compact = len(parts) > 2 and min(map(len, parts)) > 2 and not re.search(r'[."#(]', body)
        if (several and not _has_decimal_commas(parts)) or (compact and not several):
            return parts
    return pieces


def _has_decimal_commas(parts: list[str]) -> bool:
    return len(parts) > 2 and all(re.fullmatch(r'"?[0-9]+,0+"?', part) for part in parts)


def _unwrapped(text: str) -> str:
    """Without the brackets or quotes round a whole row."""
    bare = text.strip().rstrip(",")
    for left, right in ("[]", "{}", "()", '""', "''", "<>", "``", "\u201c\u201d"):
        inside = bare[1:-1]
        if bare[:1] == left and bare[-1:] == right and left not in inside and len(inside) > 2:
            return inside
    return text


def _row(number: int, text: str) -> Line:
    body = _unwrapped(text).rstrip("/ ")
    delimiter = next((mark for mark in ";\t," if mark in body), None)
    fields = [field.strip() for field in body.split(delimiter)] if delimiter else []
    if _has_decimal_commas([field for field in fields if field]):
        body = body.replace(",", ".")
    tokens = re.sub("[,;\"']", " ", _BARS.sub(" ", body)).split(maxsplit=_MOST_VALUES)
    filled = [index for index, field in enumerate(fields) if field.strip('"')]
    start = filled[0] if filled and delimiter == "\t" else 0
    gaps = (
        tuple(i - start for i in range(start, filled[-1]) if not fields[i].strip('"'))
        if filled
        else ()
    )
    compact = len(tokens) == 1
    if compact:
        tokens = compact_tokens(tokens[0][: 3 * _MOST_VALUES + 3])
    cells = [cell for cell in map(cell_of, tokens) if cell]
    kind = Kind.ROW if cells and len(cells) == len(tokens) else Kind.TEXT
    return Line(kind, number, text.strip(',;\t" '), tokens, cells, compact, gaps)
