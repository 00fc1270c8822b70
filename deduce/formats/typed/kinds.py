"""Says what kind of line this is, as far as the line alone can tell."""

import csv
import json
import re
from contextlib import suppress

from deduce.formats.typed.labels import column_names, labelled_line
from deduce.formats.typed.line import Kind, Line
from deduce.formats.typed.notes import row_among_words, without_a_far_note
from deduce.formats.typed.sentences import grids_in_a_sentence
from deduce.formats.typed.slashes import rows_on_one_line
from deduce.formats.typed.spelling import normalised
from deduce.formats.typed.tokens import PADDING, plain_row, row_or_text

_RULED = re.compile(r"[-+=_*~:| \t\u2013\u2014\u2500-\u257f]+")
_SIZE = re.compile(r"([0-9]{1,9}) ?[xX\xd7*] ?([0-9]{1,9})")
_COMMENT = re.compile(r"\s*(?:#[ #]|#$|%|-- )")
_BARE_SHADES = re.compile(r"#(?: ++[0-9]++)++ ++#(?: ++(?:#|[0-9]++))*+")
_ROWS_BETWEEN_DOUBLE_SLASHES = re.compile(r"[0-9 ,]++(?://[0-9 ,]++){2,}+")
_UNDERLINES = re.compile(r" *+~(?: ++~)*+ *+")
_NAME = re.compile(r"# (id|title): (.*)")


def lines_in(number: int, raw: str, continuing: bool) -> list[Line]:
    """Nothing for a line that is passed over, and several for rows typed on one line.
    `continuing` says that the line before ended in the middle of such rows.

    >>> [[found.kind.name for found in lines_in(1, raw, False)] for raw in ("1 2", ",,", "---")]
    [['ROW'], ['BLANK'], []]
    """
    if not continuing and (row := plain_row(number, raw)):
        return [row]
    if name := _name(number, raw):
        return [name]
    text = normalised(raw)
    if not text.strip(PADDING) or _UNDERLINES.fullmatch(raw):
        return [Line(Kind.BLANK, number, raw=raw)]
    if _is_passed_over(text):
        return []
    if _is_a_comment(text):
        # Its squares are kept, in case it proves to be a row that starts with a shaded square.
        comment = row_or_text(number, text.strip("#%- \t"))
        comment.kind, comment.comment, comment.raw = Kind.TEXT, True, text
        return [comment]
    text = without_a_far_note(_without_a_closing_comment(text))
    if names := column_names(text):
        return [Line(Kind.COLUMNS, number, tokens=names)]
    found = rows_on_one_line(number, text, continuing) or [_whole_line(number, text)]
    has_rows = any(line.kind is Kind.ROW for line in found)
    if has_rows and not any(line.kind is Kind.TEXT and line.certain for line in found):
        return found
    return grids_in_a_sentence(number, text) or found


def _whole_line(number: int, text: str) -> Line:
    """A line that holds at most one row.

    >>> [_whole_line(1, text).kind.name for text in ("2x2", "r1: 1 2", "1,2", "Ann: 1 2 3")]
    ['SIZE', 'ROW', 'ROW', 'TEXT']
    """
    line = _size(number, text) or labelled_line(number, text) or row_or_text(number, text)
    line.raw = text
    line.row_among_words = row_among_words(line)
    return line


def _name(number: int, raw: str) -> Line | None:
    """`# id: ...` and `# title: ...`, which our own writers use, perhaps as a cell of a CSV.

    >>> _name(1, "# id: 7").value, _name(1, '"# title: Small, but hard",,').value
    (7, 'Small, but hard')
    """
    if raw.startswith('"# '):
        with suppress(csv.Error):
            raw = next(csv.reader([raw]))[0]
    if not (match := _NAME.fullmatch(raw.rstrip(",;\t "))):
        return None
    key, text = match.groups()
    value: object = text
    if text.startswith('"') or (key == "id" and re.fullmatch("-?[0-9]{1,40}", text)):
        with suppress(ValueError):
            value = json.loads(text)
    return Line(Kind.NAME, number, key, value=value)


def _is_passed_over(text: str) -> bool:
    """A // comment, Excel's note of its separator, a code fence, or a ruled line.

    >>> [_is_passed_over(text) for text in ("// note", "sep=;", "```text", "+--+--+", "+ + +")]
    [True, True, True, True, False]
    """
    if text.lstrip().startswith(("//", "sep=", "```")):
        return True
    return bool(_RULED.fullmatch(text)) and not is_marks_line(text)


def is_marks_line(text: str) -> bool:
    """Whether it is one of the rows of marks below a PencilBox grid.

    >>> is_marks_line("# + .")
    True
    """
    return bool(re.fullmatch(r"[#+.](?: [#+.])+", text.strip()))


def _is_a_comment(text: str) -> bool:
    """`#` starts a comment, unless it is a mark or shades a square.

    >>> [_is_a_comment(text) for text in ("# 3 stars", "% note", "#3 1", "# . +", "# 2 # 1")]
    [True, True, False, False, False]
    """
    return bool(_COMMENT.match(text)) and not (is_marks_line(text) or _BARE_SHADES.fullmatch(text))


def _without_a_closing_comment(text: str) -> str:
    """After a row, `#` starts a comment only before a word, and `//` unless it parts rows.

    >>> _without_a_closing_comment("1 2 # top row"), _without_a_closing_comment("1 # 2")
    ('1 2', '1 # 2')
    """
    if _ROWS_BETWEEN_DOUBLE_SLASHES.fullmatch(text):
        return text
    return re.split(r" (?://|# (?=[^\W\d]{2}))", text, maxsplit=1)[0]


def _size(number: int, text: str) -> Line | None:
    """A size that can be nothing else.

    >>> _size(1, "5 x 6,,").value, _size(1, "5 6")
    ((5, 6), None)
    """
    bare = text.strip(PADDING)
    size = _SIZE.fullmatch(bare)
    return Line(Kind.SIZE, number, bare, value=(int(size[1]), int(size[2]))) if size else None
