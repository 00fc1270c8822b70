"""How far one grid reaches among rows that follow one another."""

from deduce.formats.layout import Layout
from deduce.formats.typed.gaps import ambiguous_gap
from deduce.formats.typed.line import Line, has_letters
from deduce.formats.typed.lookahead import Lookahead
from deduce.formats.typed.sizes import header_at
from deduce.formats.typed.titles import is_title_at
from deduce.formats.typed.words import (
    has_a_late_letter,
    is_foreign_to_a_square,
    is_spelt_like_a_word,
)


def rows_at(ahead: Lookahead, start: int, layout: Layout) -> list[Line]:
    """The rows that follow one another here, up to the next grid's title or size, or a divider.
    The second row is the model for the rest, since the first may be column numbers.

    >>> show(rows_at(ahead("1 2", "2 1", "Hard", "1 1", "1 2"), 0, "auto"))
    ['1 2', '2 1']
    """
    run = ahead.rows_from(start)
    for index in range(2, len(run)):
        if _is_like(run[index], model=run[1]):
            continue
        if _ends_the_grid(ahead, start + index, run[:index], layout):
            return _before_a_divider(run[:index], layout)
    return _before_a_divider(run, layout)


def _is_like(line: Line, model: Line) -> bool:
    """Whether it is a further row beyond doubt.

    >>> _is_like(line("2341"), model=line("1234")), _is_like(line("Easy"), model=line("1234"))
    (True, False)
    """
    return line.width == model.width and line.compact == model.compact and not _may_be_a_word(line)


def _may_be_a_word(line: Line) -> bool:
    """Even two letters may be one.

    >>> _may_be_a_word(line("ok")), _may_be_a_word(line("12"))
    (True, False)
    """
    return line.wordy or (is_spelt_like_a_word(line) and has_a_late_letter(line))


def _ends_the_grid(ahead: Lookahead, at: int, above: list[Line], layout: Layout) -> bool:
    """Whether this odd row is a remark, or the next grid's size or title.

    >>> _ends_the_grid(ahead("3", "1 2 3"), 0, rows("12", "21"), "auto")
    True
    """
    line, model = ahead[at], above[1]
    if layout != "bare" and _is_a_remark_under_digits(ahead, at, above):
        return True
    if layout != "bare" and _is_a_remark_under_letters(line, above):
        return True
    if line.width != model.width and header_at(ahead, at, layout):
        return True
    unlike = line.width != model.width or line.capitalised != model.capitalised
    return unlike and is_title_at(ahead, at, layout)


def _is_a_remark_under_digits(ahead: Lookahead, at: int, above: list[Line]) -> bool:
    """A word is no further row if the grid is square or spaced; nor is a number, if it is both.

    >>> _is_a_remark_under_digits(ahead("tough"), 0, rows("12", "21"))
    True
    >>> _is_a_remark_under_digits(ahead("2024"), 0, rows("1 2", "2 1"))
    True
    """
    line, model = ahead[at], above[1]
    if not line.compact or has_letters(above):
        return False
    square, spaced = len(above) == model.width, not model.compact
    if _may_be_a_word(line):
        return square or spaced
    return square and spaced and ahead.lone_number(at) is not None


def _is_a_remark_under_letters(line: Line, above: list[Line]) -> bool:
    """A word is no further row of a square grid that lacks its letters.

    >>> _is_a_remark_under_letters(line("thx"), rows("abc", "bca", "cab"))
    True
    """
    return is_spelt_like_a_word(line) and is_foreign_to_a_square(line, above)


def _before_a_divider(rows: list[Line], layout: Layout) -> list[Line]:
    """A ruled line or a comment may divide two grids, or the bands of one that is square.

    >>> show(_before_a_divider(rows("1 2", "2 1", "---", "1 1", "1 2"), "auto"))
    ['1 2', '2 1']
    >>> len(_before_a_divider(rows("1234", "2341", "---", "3412", "4123"), "auto"))
    4
    """
    cut = _first_divider(rows)
    if cut is None or layout == "joined" or len(rows) == rows[-1].width == rows[1].width:
        return rows
    if layout == "bare" or _is_finished_at(rows, cut):
        return rows[:cut]
    raise ambiguous_gap(rows[cut])


def _first_divider(rows: list[Line]) -> int | None:
    """How many rows stand above it, with two or more on each side. Where every row is boxed in,
    it takes a second ruled line to divide.

    >>> _first_divider(rows("12", "21", "--", "11", "12"))
    2
    >>> _first_divider(rows("12", "--", "21", "--", "11", "--", "12")) is None
    True
    """
    boxed = len(rows) > 2 and all(row.rules_above for row in rows[1:3])
    usual = 1 if boxed else 0
    return next((i for i in range(2, len(rows) - 1) if rows[i].rules_above > usual), None)


def _is_finished_at(rows: list[Line], cut: int) -> bool:
    """Whether the rows above are square, perhaps under column numbers, or the width changes.

    >>> _is_finished_at(rows("123", "231", "12", "21"), cut=2)
    True
    """
    width = rows[1].width
    return cut in (width, width + 1) or rows[cut].width != width
