"""Tells a word from a compact row of letters. No dictionary is needed, so any language will do:
a grid draws on a few letters, mostly from the start of the alphabet, and words do not."""

import re
from itertools import takewhile

from deduce.formats.typed.line import Line, has_letters

_WORD = re.compile(r"[A-Za-z]++\.*+|[A-Za-z]{3,}+[0-9.]*+")
_SPARE_LETTERS = 2


def is_a_word_over(line: Line, below: list[Line]) -> bool:
    """Whether this seeming row is a word, given the seeming rows directly below it.

    >>> is_a_word_over(line("hitori"), rows("medium")), is_a_word_over(line("hi"), rows("123"))
    (True, True)
    >>> is_a_word_over(line("xyz"), rows("yzx", "zxy"))
    False
    """
    if not is_spelt_like_a_word(line):
        return False
    lettered = list(takewhile(lambda row: row.compact and has_letters([row]), below))
    if is_foreign_to_a_square(line, lettered):
        return True
    if _starts_a_grid_of_letters(line, lettered):
        return False
    over_digits = bool(below) and not lettered and below[0].width != line.width
    return over_digits or has_a_late_letter(line)


def is_spelt_like_a_word(line: Line) -> bool:
    """Letters with nothing between them, and perhaps a number after them.

    >>> [is_spelt_like_a_word(line(text)) for text in ("ok", "level2", "1ab", "o k")]
    [True, True, False, False]
    """
    return line.compact and not line.certain and bool(_WORD.fullmatch(line.text))


def has_a_late_letter(line: Line) -> bool:
    """Whether it has a letter further down the alphabet than a grid of its width needs.

    >>> has_a_late_letter(line("easy")), has_a_late_letter(line("face"))
    (True, False)
    """
    return any(ord(letter) - ord("a") >= line.width + _SPARE_LETTERS for letter in _letters([line]))


def is_foreign_to_a_square(line: Line, rows: list[Line]) -> bool:
    """Whether the rows are a square without it, and lack two of its letters.

    >>> is_foreign_to_a_square(line("top"), rows("abc", "bca", "cab"))
    True
    """
    square = len(rows) > 2 and all(row.width == len(rows) for row in rows)
    return square and len(_letters([line]) - _letters(rows)) > 1


def _starts_a_grid_of_letters(line: Line, below: list[Line]) -> bool:
    """Whether four lines have one width, or three share few letters. A line over rows that are
    one short of a square is their first row, whatever slip it has.

    >>> _starts_a_grid_of_letters(line("zyxx"), rows("xyzw", "wxyz"))
    True
    >>> _starts_a_grid_of_letters(line("easy"), rows("hard", "grid"))
    False
    """
    alike = list(takewhile(lambda row: row.width == below[0].width, below))
    if len(alike) < 2:
        return False
    width = alike[0].width
    few_letters = len(_letters(alike)) <= width + 1
    if line.width != width:
        return few_letters and len(alike) + 1 == width
    return len(alike) > 2 or len(_letters([line, *alike])) <= width + _SPARE_LETTERS


def _letters(rows: list[Line]) -> set[str]:
    """The different letters in these rows.

    >>> sorted(_letters(rows("aB", "b1")))
    ['a', 'b']
    """
    return {cell.letter.lower() for row in rows for cell in row.cells if cell.letter}
