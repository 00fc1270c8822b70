"""Tells a word from a compact row of letters: `Easy` could be either.

No dictionary is needed, so any language will do. A grid draws on a few letters, mostly from the
start of the alphabet, and its rows are alike. Words are not.
"""

import re
from itertools import takewhile

from deduce.formats.cells import cells_of, has_letters
from deduce.formats.lookalikes import is_a_whole_puzzle
from deduce.formats.pasted.line import Kind, Line, table_in
from deduce.formats.pasted.sizes import size_at
from deduce.formats.pasted.window import Window

_SPELT_LIKE_A_WORD = re.compile(r"[A-Za-z]++\.*+|[A-Za-z]{3,}+[0-9.]*+")
_SPARE_LETTERS = 2
_MOST_WORDS = 6
"""On lines of their own, directly above a grid of letters."""


def is_a_title(window: Window, index: int) -> bool:
    """Whether this seeming row is a title. A line of digits alone is left to `lone_numbers`."""
    line = window[index]
    if not line.compact or line.certain or line.text.isdecimal():
        return False
    below = window.rows_from(index + 1)
    if _is_a_code(line) and _starts_a_square_of_digits(window, index + 1):
        return True
    # Further down, an odd letter is more likely a typo in the grid above.
    if index == 0 and _has_the_letters_of_a_word(line, below or _double_spaced_rows(window)):
        return True
    if not below and _is_a_lone_word(window, index):
        ends_a_grid_of_letters = index > 0 and window[index - 1].wordy
        return not ends_a_grid_of_letters
    return _stands_apart_from(line, below)


def is_a_remark(window: Window, index: int, above: list[Line]) -> bool:
    """Whether this seeming row ends the two or more rows above it: a remark, or the next title.
    Under digits, a word or a lone number is a remark if the rows have no room for it."""
    line, model = window[index], above[1]
    is_square, is_spaced = len(above) == model.width, not model.compact
    if _is_foreign_to_a_square(line, above):
        return True
    if could_be_a_word(line):
        has_no_room = is_square or is_spaced
    else:
        has_no_room = is_square and is_spaced and window.lone_number(index) is not None
    if has_no_room and not has_letters(table_in(above)):
        return True
    is_unlike = line.width != model.width or line.capitalised != model.capitalised
    return is_unlike and is_a_title(window, index)


def could_be_a_word(line: Line) -> bool:
    """Even two letters may be one, as `ok` is."""
    return line.compact and (line.wordy or _has_a_late_letter(line))


def _is_a_code(line: Line) -> bool:
    """As `No.5` and `v1.2` are. One letter among digits may be a typo."""
    return line.text[0].isalpha() and sum(not token.isdecimal() for token in line.tokens) > 1


def _starts_a_square_of_digits(window: Window, index: int) -> bool:
    size = size_at(window, index, "joined")
    rows = window.rows_from(index + (size.lines if size else 0))
    return _is_square(rows) and not has_letters(table_in(rows))


def _has_the_letters_of_a_word(line: Line, below: list[Line]) -> bool:
    """Whether its letters, or its length, keep it from being the first of the rows below."""
    if not _is_spelt_like_a_word(line):
        return False
    lettered = list(takewhile(lambda row: row.compact and has_letters([row.tokens]), below))
    if any(_is_foreign_to_a_square(line, lettered[skip:]) for skip in range(_MOST_WORDS)):
        return True
    if _starts_a_grid_of_letters(line, lettered):
        return False
    is_over_a_grid = bool(below) and (not lettered or _is_square(lettered))
    return (is_over_a_grid and below[0].width != line.width) or _has_a_late_letter(line)


def _stands_apart_from(line: Line, below: list[Line]) -> bool:
    """Whether a word, or a label such as `#12` or `Q1`, is unlike the rows below, or they are
    complete without it. Further titles among them do not count."""
    if len(below) > 2 and not below[0].compact and not len(below) % below[0].width:
        return True  # Whole squares of spaced numbers need no further row.
    if line.text[0].isalpha() and _is_square(below) and line.width + 1 < len(below):
        return True
    is_a_label = line.text.startswith("#")
    if not (line.wordy or is_a_label) or _completes_a_square_of_letters(line, below):
        return False
    if not (rows := [row for row in below if not row.capitalised]):
        return line.capitalised or is_a_label
    is_spaced = not any(row.compact for row in rows[-2:])
    width = rows[-1 if is_spaced else 0].width
    is_square, is_a_misfit = len(rows) == width, line.width != width
    if not line.wordy:
        return is_spaced + is_square + is_a_misfit >= 2  # `#12` could be a row: it takes two signs.
    if is_spaced or has_letters(table_in(rows)):
        return is_spaced or (is_square and line.capitalised)
    # Over compact digits, a word with digits in it could be the row that they lack.
    return is_square or is_a_misfit or not re.search("[0-9]", line.text)


def _is_a_lone_word(window: Window, index: int) -> bool:
    """Letters with no row below may still be a whole puzzle, or a row of a double-spaced one."""
    line = window[index]
    if not line.wordy or is_a_whole_puzzle(line.tokens):
        return False
    if window[index + 1].kind is not Kind.BLANK:
        return True
    return not (window[index + 2].wordy and window[index + 2].width == line.width)


def _double_spaced_rows(window: Window) -> list[Line]:
    """The next few rows like the first, if an empty line stands before each."""
    rows = []
    for index in (2, 4, 6):
        if window[index - 1].kind is not Kind.BLANK or window[index].width != window[0].width:
            break
        rows.append(window[index])
    return rows


def _starts_a_grid_of_letters(line: Line, below: list[Line]) -> bool:
    """Whether four lines have one width, or three share few letters. A line over rows that are
    one short of a square is their first row, whatever typo it has."""
    alike = list(takewhile(lambda row: row.width == below[0].width, below))
    if len(alike) < 2:
        return False
    width = alike[0].width
    if line.width != width:
        return len(alike) + 1 == width and len(_letters(alike)) <= width + 1
    return len(alike) > 2 or len(_letters([line, *alike])) <= width + _SPARE_LETTERS


def _is_foreign_to_a_square(line: Line, rows: list[Line]) -> bool:
    """Whether the rows are a square without this word, and lack two of its letters, or one if it
    does not have their width either."""
    if not (_is_square(rows) and _is_spelt_like_a_word(line)):
        return False
    return len(_letters([line]) - _letters(rows)) > (1 if line.width == len(rows) else 0)


def _has_a_late_letter(line: Line) -> bool:
    """Whether this word has a letter further down the alphabet than a grid of its width needs."""
    last = chr(ord("a") + line.width + _SPARE_LETTERS - 1)
    return _is_spelt_like_a_word(line) and max(_letters([line])) > last


def _completes_a_square_of_letters(line: Line, below: list[Line]) -> bool:
    are_alike = all(row.width == line.width and row.wordy for row in below)
    return are_alike and len(below) + 1 == line.width


def _is_spelt_like_a_word(line: Line) -> bool:
    """Letters with nothing between them, and perhaps a number after them."""
    return line.compact and not line.certain and bool(_SPELT_LIKE_A_WORD.fullmatch(line.text))


def _is_square(rows: list[Line]) -> bool:
    """Two words of two letters are not enough."""
    return len(rows) > 2 and all(row.width == len(rows) for row in rows)


def _letters(rows: list[Line]) -> set[str]:
    return {cell.letter.lower() for row in rows for cell in cells_of(row.tokens) if cell.letter}
