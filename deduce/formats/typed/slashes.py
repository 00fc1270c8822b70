"""Several rows on one line, with slashes or semicolons between them."""

import re

from deduce.formats.cells import square_side
from deduce.formats.typed.folding import different_values
from deduce.formats.typed.labels import row_label_of
from deduce.formats.typed.line import Kind, Line, has_a_word
from deduce.formats.typed.tokens import has_decimal_commas, row_or_text, unwrapped

_LEAD_IN = re.compile(r"([^:]{1,80}): ")
_DATE = re.compile(r"[0-9]{1,2}[/.][0-9]{1,2}[/.][12][0-9]{3}|[12][0-9]{3}/[0-9]{1,2}/[0-9]{1,2}")
_SPREADSHEET_ERROR = re.compile(r"(?:^|[,;\t])#?(?:N/A|n/a|DIV/0!)(?:$|[,;\t])")
_FRACTION = re.compile(
    r"(?:^|[A-Za-z] )(?:[0-9]{1,3}/[0-9]|[0-9]/[0-9]{2,3}|(?<= )[0-9]{2,3}/[0-9]{2,3})$"
)


def rows_on_one_line(number: int, text: str, continuing: bool) -> list[Line]:
    """The rows between two breaks, or text whose slashes part no rows; nothing for any other line.
    `continuing` says that the line before ended in the middle of such rows.

    >>> show(rows_on_one_line(1, "Monday: 12/21", continuing=False))
    ['BREAK', 'Monday', '1 2', '2 1', 'BREAK']
    """
    lead_in, body = _lead_in_and_body(text)
    if _has_a_slash_of_its_own(body):
        return []
    if _is_a_date_or_an_address(body):
        return [Line(Kind.TEXT, number, text)]
    pieces = _pieces(body)
    rows = [row_or_text(number, piece) for piece in pieces]
    if len(rows) == 1:
        titled = lead_in and _folds_into_a_square(rows[0])
        return [Line(Kind.TEXT, number, lead_in), *rows] if titled else []
    if len(rows) == 2 and _is_a_title_with_a_fraction(lead_in, body):
        return [Line(Kind.TEXT, number, text)]
    if not rows or _are_mostly_words(rows):
        return []
    if _ends_a_sentence(pieces[-1], rows):
        rows[-1] = row_or_text(number, pieces[-1][:-1])
    for row in rows:
        row.certain = True
    title = [Line(Kind.TEXT, number, lead_in)] if _is_a_title(lead_in) else []
    before = [] if continuing else [Line(Kind.BREAK, number), *title]
    after = [] if _goes_on_below(body, rows) else [Line(Kind.BREAK, number)]
    return [*before, *rows, *after]


def _lead_in_and_body(text: str) -> tuple[str, str]:
    """Words before a colon lead in to the grid, unless they are a row's label.

    >>> _lead_in_and_body("Puzzle 3: [12/21]"), _lead_in_and_body("Row 3: 1 2")
    (('Puzzle 3', '12/21'), ('', 'Row 3: 1 2'))
    """
    if ":" in text and not row_label_of(text) and (match := _LEAD_IN.match(text)):
        return match[1], unwrapped(text[match.end() :])
    return "", unwrapped(text)


def _is_a_title(lead_in: str) -> bool:
    """A lead-in is the title, unless it only says that a grid follows.

    >>> _is_a_title("Monday"), _is_a_title("Grid")
    (True, False)
    """
    return lead_in.lower() not in ("", "rows", "grid")


def _has_a_slash_of_its_own(body: str) -> bool:
    """The slash in a spreadsheet's error, or in a closing tag, ends no row.

    >>> _has_a_slash_of_its_own("1,#N/A,3"), _has_a_slash_of_its_own("1 <s>2</s> 3")
    (True, True)
    """
    return "</" in body or bool(_SPREADSHEET_ERROR.search(body))


def _is_a_date_or_an_address(body: str) -> bool:
    """Their slashes end no rows.

    >>> _is_a_date_or_an_address("12/05/2024"), _is_a_date_or_an_address("www.example.org/12/21")
    (True, True)
    """
    return bool(_DATE.fullmatch(body)) or "://" in body or "www." in body


def _pieces(body: str) -> list[str]:
    """Splits at slashes, or else at semicolons where those end rows.

    >>> _pieces("1;2/2;1"), _pieces("1 2; 2 1"), _pieces("1;2")
    (['1;2', '2;1'], ['1 2', '2 1'], ['1;2'])
    """
    pieces = [piece for piece in body.split("/") if piece.strip()]
    if len(pieces) == 1 and ";" in body:
        parts = [part.strip() for part in body.split(";") if part.strip()]
        if _semicolons_end_rows(parts):
            return parts
    return pieces


def _semicolons_end_rows(parts: list[str]) -> bool:
    """They do if most parts hold several numbers, or if all look like compact rows.

    >>> _semicolons_end_rows(["1,2", "2,1"]), _semicolons_end_rows(["123", "231", "312"])
    (True, True)
    >>> _semicolons_end_rows(["1,0", "2,0", "3,0"]), _semicolons_end_rows(["1.0", "2.0", "3.0"])
    (False, False)
    """
    with_several = sum(len(re.split(r"[ ,\t]+", part)) > 1 for part in parts)
    if 2 * with_several > len(parts):
        return not has_decimal_commas(parts)
    return len(parts) > 2 and all(len(part) > 2 and not re.search('[."#(]', part) for part in parts)


def _folds_into_a_square(row: Line) -> bool:
    """Whether what follows a lead-in is a whole grid, of at least 3 by 3, and not one row.

    >>> _folds_into_a_square(line("123231312")), _folds_into_a_square(line("2024"))
    (True, False)
    """
    side = square_side(row.width)
    is_square = row.kind is Kind.ROW and not row.wordy and side > 2
    return is_square and different_values([row]) < 1.5 * side


def _is_a_title_with_a_fraction(lead_in: str, body: str) -> bool:
    """A fraction needs words before it: alone, it is a grid with a short row.

    >>> _is_a_title_with_a_fraction("", "Puzzle 1/3"), _is_a_title_with_a_fraction("Stars", "3/5")
    (True, True)
    >>> _is_a_title_with_a_fraction("", "12/3")
    False
    """
    return (bool(lead_in) or has_a_word(body)) and bool(_FRACTION.search(body))


def _are_mostly_words(pieces: list[Line]) -> bool:
    """Whether most pieces are capitalised, or at most half squares.

    >>> _are_mostly_words(rows("Easy", "Hard")), _are_mostly_words(rows("abc", "bca"))
    (True, False)
    """
    words = sum(2 * len(piece.cells) <= piece.width or piece.capitalised for piece in pieces)
    return 2 * words > len(pieces)


def _ends_a_sentence(last_piece: str, rows: list[Line]) -> bool:
    """A last dot is a full stop, and no blank square, if it would spoil its row.

    >>> _ends_a_sentence("21.", rows("12", "21.")), _ends_a_sentence("2.", rows("12", "2."))
    (True, False)
    """
    spoilt = rows[-1].kind is Kind.TEXT or rows[-1].width > rows[0].width
    return last_piece.endswith(".") and spoilt


def _goes_on_below(body: str, rows: list[Line]) -> bool:
    """A line that ends in a separator, with too few rows for a square, was only wrapped.

    >>> _goes_on_below("123/231/", rows("123", "231")), _goes_on_below("12/21/", rows("12", "21"))
    (True, False)
    """
    return body.endswith(("/", ";")) and len(rows) < rows[0].width
