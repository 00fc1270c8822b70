"""Finds several rows on one line: between slashes or semicolons, or in the middle of a sentence.

The rows come with a break on each side, so that they are never joined to the lines around them.
"""

import re

from deduce.formats.cells import different_values, square_side
from deduce.formats.pasted.line import Kind, Line, has_a_word, table_in
from deduce.formats.pasted.rows import ROW_LABEL, have_decimal_commas, row_or_text, unwrapped
from deduce.formats.plausibility import is_an_ordinary_table

_LEAD_IN = re.compile(r"([^:]{1,80}): ")
_TAG_OR_SPREADSHEET_ERROR = re.compile(r"</|(?:^|[,;\t])#?(?:N/A|n/a|DIV/0!)(?:$|[,;\t])")
_DATE_OR_ADDRESS = re.compile(
    r"^[0-9]{1,2}[/.][0-9]{1,2}[/.][12][0-9]{3}$|^[12][0-9]{3}/[0-9]{1,2}/[0-9]{1,2}$|://|www\."
)
_FRACTION = re.compile(
    r"(?:^|[A-Za-z] )(?:[0-9]{1,3}/[0-9]|[0-9]/[0-9]{2,3}|(?<= )[0-9]{2,3}/[0-9]{2,3})$"
)
_NUMBER = r"(?:#?[0-9]|\([0-9]{1,2}\))++"
_NUMBERS = re.compile(rf"{_NUMBER}(?:[ ,;/|]{{1,3}}+{_NUMBER})*+")
_SHORTEST_GRID = len("123231312")
_LONGEST_SENTENCE = 5000


def rows_between_separators(number: int, text: str, continuing: bool) -> list[Line]:
    """The rows, or one line of text if its slashes part no rows. Nothing for any other line.
    `continuing` says that the line before ended in the middle of such rows."""
    lead_in, body = _lead_in_and_body(text)
    if _TAG_OR_SPREADSHEET_ERROR.search(body):
        return []
    pieces = _pieces(body)
    # A fraction needs words before it. Alone, it is a grid with a short row.
    is_a_fraction = len(pieces) == 2 and (lead_in or has_a_word(body)) and _FRACTION.search(body)
    if is_a_fraction or _DATE_OR_ADDRESS.search(body):
        return [Line(Kind.TEXT, number, text)]
    if len(pieces) < 2:
        return _titled_square(number, lead_in, pieces[0]) if lead_in and pieces else []
    rows = [row_or_text(number, piece) for piece in pieces]
    if 2 * sum(2 * row.squares <= row.width or row.capitalised for row in rows) > len(rows):
        return []  # Most of the pieces are words, as in `Easy/Hard`.
    # A last dot is a full stop, and no blank square, if it would spoil its row.
    if pieces[-1].endswith(".") and (rows[-1].kind is Kind.TEXT or rows[-1].width > rows[0].width):
        rows[-1] = row_or_text(number, pieces[-1][:-1])
    title = [] if lead_in.lower() in ("", "rows", "grid") else [Line(Kind.TEXT, number, lead_in)]
    goes_on_below = body.endswith(("/", ";")) and len(rows) < rows[0].width
    before = [] if continuing else [Line(Kind.BREAK, number), *title]
    after = [] if goes_on_below else [Line(Kind.BREAK, number)]
    return [*before, *_as_certain(rows), *after]


def _lead_in_and_body(text: str) -> tuple[str, str]:
    """Words before a colon lead in to the grid, unless they are a row's label."""
    if ":" in text and not ROW_LABEL.match(text) and (match := _LEAD_IN.match(text)):
        return match[1], unwrapped(text[match.end() :])
    return "", unwrapped(text)


def _pieces(body: str) -> list[str]:
    """Splits at slashes, or else at semicolons where those end rows."""
    pieces = [piece for piece in body.split("/") if piece.strip()]
    if len(pieces) == 1 and ";" in body:
        parts = [part.strip() for part in body.split(";") if part.strip()]
        if _semicolons_end_rows(parts):
            return parts
    return pieces


def _semicolons_end_rows(parts: list[str]) -> bool:
    """They do if most parts hold several numbers, or if all look like compact rows."""
    with_several = sum(bool(re.search("[ ,\t]", part)) for part in parts)
    if 2 * with_several > len(parts):
        return not have_decimal_commas(parts)
    return len(parts) > 2 and all(len(part) > 2 and not re.search('[."#(]', part) for part in parts)


def _titled_square(number: int, title: str, text: str) -> list[Line]:
    """The title and the rest, if that is a whole grid of at least 3 by 3, and not one row."""
    row = row_or_text(number, text)
    side = square_side(row.width)
    is_square = row.kind is Kind.ROW and not row.wordy and side > 2
    if is_square and different_values([row.tokens]) < 1.5 * side:
        return [Line(Kind.TEXT, number, title), row]
    return []


def grids_in_a_sentence(number: int, text: str) -> list[Line]:
    """The rows of each grid among these words. Its numbers must be no part of a word or address."""
    if len(text) > _LONGEST_SENTENCE or not has_a_word(text):
        return []
    found: list[Line] = []
    for run in _NUMBERS.finditer(text):
        before, after = text[: run.start()][-1:], text[run.end() :][:1]
        stands_alone = before in " :\"'`[(" and after in " .,;!?\"'`])"
        if stands_alone and len(run[0]) >= _SHORTEST_GRID and (rows := _square_in(number, run[0])):
            found += [Line(Kind.BREAK, number), *_as_certain(rows), Line(Kind.BREAK, number)]
    return found


def _square_in(number: int, run: str) -> list[Line]:
    """The rows, if the numbers make an ordinary square grid. Nine numbers are too few to be
    sure of, unless something parts their rows."""
    readings = [re.split(between, run) for between in ("[/;|]", ", ", "[ ,]+")]
    tokens = row_or_text(number, run).tokens
    if (side := square_side(len(tokens))) > 3:
        readings.append([" ".join(tokens[at : at + side]) for at in range(0, len(tokens), side)])
    for pieces in readings:
        if row_or_text(number, pieces[0]).width == len(pieces):
            rows = [row_or_text(number, piece) for piece in pieces]
            is_square = all(row.kind is Kind.ROW and row.width == len(rows) for row in rows)
            if is_square and is_an_ordinary_table(table_in(rows)):
                return rows
    return []


def _as_certain(rows: list[Line]) -> list[Line]:
    for row in rows:
        row.certain = True
    return rows
