"""Tells a word from a compact row of letters. No dictionary is needed, so any language will do:
a grid draws on a few letters, mostly from the start of the alphabet, and words do not."""

import re
from itertools import takewhile

from deduce.formats.typed.line import Line, has_letters

_WORD = re.compile(r"[A-Za-z]++\.*+|[A-Za-z]{3,}+[0-9.]*+")
_SPARE_LETTERS = 2
_MOST_WORDS = 6
"""On lines of their own, directly above a grid of letters."""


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
    if any(is_foreign_to_a_square(line, lettered[skip:]) for skip in range(_MOST_WORDS)):
        return True
    if _starts_a_grid_of_letters(line, lettered):
        return False
    over_a_grid = bool(below) and (not lettered or _is_square(lettered))
    return (over_a_grid and below[0].width != line.width) or has_a_late_letter(line)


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
    """Whether the rows are a square without it, and lack two of its letters, or one if it does
    not fit them either.

    >>> is_foreign_to_a_square(line("top"), rows("abc", "bca", "cab"))
    True
    """
    allowed = 1 if line.width == len(rows) else 0
    return _is_square(rows) and len(_letters([line]) - _letters(rows)) > allowed


def _is_square(rows: list[Line]) -> bool:
    """Two words of two letters are not enough.

    >>> _is_square(rows("abc", "bca", "cab")), _is_square(rows("hi", "ok"))
    (True, False)
    """
    return len(rows) > 2 and all(row.width == len(rows) for row in rows)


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
