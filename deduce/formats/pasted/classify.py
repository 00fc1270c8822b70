"""Makes a `Line` of each line of text, and passes over those that only decorate a grid."""

import re
from collections.abc import Iterable, Iterator

from deduce.formats.cells import cell_of
from deduce.formats.grid_text import name_in
from deduce.formats.pasted import cleanup, inline_grids
from deduce.formats.pasted.line import Kind, Line, OtherFormat, Source
from deduce.formats.pasted.rows import PADDING, row_or_text, without_a_label
from deduce.formats.pasted.window import too_long_without_a_puzzle, weight_of
from deduce.runtime import limits

SIZE = re.compile(r"([0-9]{1,9}) ?[xX\xd7*] ?([0-9]{1,9})")
MARKS = re.compile(r"[#+.](?: [#+.])+")
"""One of the rows of marks below a PencilBox grid."""

_SPACED_NUMBERS = re.compile(r" *+#?\(?[0-9]++\)?(?: ++#?\(?[0-9]++\)?)++ *+")
_RULED = re.compile(r"[-+=_*~:| \t\u2013\u2014\u2500-\u257f]+")
_UNDERLINES = re.compile(r" *+~(?: ++~)*+ *+")
_WITH_STARS = re.compile(r"(?=.*\*)(?=.*\w)(?:(?:\*|[0-9]{1,2}|[A-Za-z])(?: ++|$)){3,}+")
"""Singles writes `*` for a shaded square, whose number is hidden."""
_BULLET = re.compile(
    r"(?:[-+*\u2013]\s++(?:\[[ x]\] )?|[\xb7\u2022\u2023\u2043\u25aa\u25e6\u30fb]\s*+)"
    r"(?=[\w#(\[`\"]|\.[. ]*+\w)"
)
_COMMENT = re.compile(r"\s*(?:#[ #]|#$|%|-- )")
_ROW_WITH_BARE_SHADES = re.compile(r"#(?: ++[0-9]++)++ ++#(?: ++(?:#|[0-9]++))*+")
_FIRST_COLUMN = re.compile(r"([^\W\d]{1,12}\.? ?(?=[01])|[^\W\d]{2,12} |\*\*)([01Aa])(\**)")
_DELIMITER = re.compile(r"[,;\t|]")
_SPACE_BEFORE_A_NAME = re.compile(r" (?=\*|[^\W\d]\S)")
LONGEST_HEADER = 20 * limits.LONGEST_SIDE


def classified(source: Iterable[Source]) -> Iterator[Line]:
    """From numbered lines of text. A line may give several rows, or be passed over."""
    continuing = False
    passed_over = weight = columns = 0
    for item in source:
        if isinstance(item, OtherFormat):
            continuing, passed_over, weight = False, 0, 0
            yield item
            continue
        number, raw = item
        found = lines_in(number, raw, continuing)
        continuing = len(found) > 1 and found[-1].certain
        if found and found[0].kind is Kind.COLUMN_NAMES:
            columns = found.pop().width
        if found:
            found[0].rules_above, found[0].columns_above = passed_over, columns
            passed_over = weight = columns = 0
            yield from found
        else:
            passed_over, weight = passed_over + 1, weight + weight_of(raw)
            if weight > limits.MOST_LINES_BETWEEN_PUZZLES:
                raise too_long_without_a_puzzle(number)


def lines_in(number: int, raw: str, continuing: bool = False) -> list[Line]:
    """Nothing for a line that is passed over, and several for rows typed on one line.
    `continuing` says that the line before ended in the middle of such rows."""
    # By far the commonest line needs none of the rules.
    if _SPACED_NUMBERS.fullmatch(raw) and all(map(cell_of, tokens := raw.split())):
        return [Line(Kind.ROW, number, raw.strip(), tokens, raw)]
    if name_in(raw):
        return [Line(Kind.NAME, number, raw=raw)]
    text = cleanup.in_plain_characters(raw)
    if not text.strip(PADDING) or _UNDERLINES.fullmatch(raw):
        return [Line(Kind.BLANK, number, raw=raw)]
    if _is_decoration(text):
        return []
    if _is_a_comment(text):
        # Its squares are kept, in case it proves to be a row that starts with a shaded square.
        comment = row_or_text(number, text.strip("#%- \t"))
        comment.kind, comment.raw = Kind.COMMENT, text
        return [comment]
    text = cleanup.without_a_far_note(cleanup.without_a_closing_comment(text))
    if _WITH_STARS.fullmatch(text) and not SIZE.fullmatch(text):
        return [Line(Kind.ROW, number, text, text.replace("*", "#.").split(), raw)]
    if rows := _after_a_bullet(number, text):
        return rows
    if names := _column_names(text):
        return [Line(Kind.COLUMN_NAMES, number, tokens=names)]
    found = inline_grids.rows_between_separators(number, text, continuing)
    if not found and SIZE.fullmatch(size := text.strip(PADDING)):
        return [Line(Kind.SIZE, number, size, raw=text)]
    found = found or [without_a_label(number, text)]
    has_rows = any(line.kind is Kind.ROW for line in found)
    if has_rows and not any(line.kind is Kind.TEXT and line.certain for line in found):
        return found
    return inline_grids.grids_in_a_sentence(number, text) or found


def _after_a_bullet(number: int, text: str) -> list[Line]:
    """The rows in an item of a list, if it holds any. They keep the bullet in their raw text,
    since in an answer it may stand for a shaded square."""
    if not (bullet := _BULLET.match(text)):
        return []
    found = lines_in(number, text[bullet.end() :])
    for line in found:
        line.raw = text
    is_of_rows = any(line.kind is Kind.ROW or line.squares > line.width / 2 > 1 for line in found)
    return found if is_of_rows else []


def _is_decoration(text: str) -> bool:
    """A // comment, Excel's note of its separator, a code fence, or a ruled line."""
    if text.lstrip().startswith(("//", "sep=", "```")):
        return True
    return bool(_RULED.fullmatch(text)) and not MARKS.fullmatch(text.strip())


def _is_a_comment(text: str) -> bool:
    """`#` starts a comment, unless it is a mark or stands for a shaded square."""
    if not _COMMENT.match(text):
        return False
    return not (MARKS.fullmatch(text.strip()) or _ROW_WITH_BARE_SHADES.fullmatch(text))


def _column_names(text: str) -> list[str]:
    """The names in a table's header: one word with a count after it, as in `Col 1, Col 2`, or a
    count in bold. Any name may stand before them, over the row numbers."""
    if len(text) > LONGEST_HEADER:
        return []
    between = _DELIMITER if _DELIMITER.search(text) else _SPACE_BEFORE_A_NAME
    fields = [name for field in between.split(text) if (name := field.strip('" '))]
    for names in (fields, fields[1:]):
        if len(names) > 1 and counted_names(names) == names:
            return names
    return []


def counted_names(names: list[str]) -> list[str]:
    """The first few names, for as long as they differ only in a count from 0, 1 or A."""
    if not (first := _FIRST_COLUMN.fullmatch(names[0])):
        return []
    stem, start, end = first.groups()
    for index, name in enumerate(names):
        count = str(int(start) + index) if start.isdecimal() else chr(ord(start) + index)
        if name.lower() != f"{stem}{count}{end}".lower():
            return names[:index]
    return names
