"""Tells a title from a compact row, where only the lines around it can: `Easy` may be either."""

from deduce.formats.layout import Layout
from deduce.formats.typed.folding import is_whole_puzzle
from deduce.formats.typed.line import Kind, Line, has_letters
from deduce.formats.typed.lookahead import Lookahead
from deduce.formats.typed.words import is_a_word_over


def is_title_at(ahead: Lookahead, index: int, layout: Layout) -> bool:
    """Whether this seeming row is a title. A line of digits alone is left to `numbering`.

    >>> is_title_at(ahead("Easy", "1 2", "2 1"), 0, "auto")
    True
    >>> is_title_at(ahead("abc", "bca", "cab"), 0, "auto")
    False
    """
    line = ahead[index]
    if layout == "bare" or not line.compact or line.text.isdecimal():
        return False
    below = ahead.rows_from(index + 1)
    # Further down, the rows above have a say: see `extent`.
    if index == 0 and is_a_word_over(line, below or _double_spaced_rows(ahead)):
        return True
    if not below and _is_a_lone_word(ahead, index):
        ends_a_grid_of_letters = index > 0 and ahead[index - 1].wordy
        return not ends_a_grid_of_letters
    return _is_a_title_over(line, below)


def _double_spaced_rows(ahead: Lookahead) -> list[Line]:
    """The next few rows like the first, if an empty line stands before each.

    >>> show(_double_spaced_rows(ahead("xy", "", "yx", "", "123")))
    ['y x']
    """
    rows = []
    for index in (2, 4, 6):
        if ahead[index - 1].kind is not Kind.BLANK or ahead[index].width != ahead[0].width:
            break
        rows.append(ahead[index])
    return rows


def _is_a_lone_word(ahead: Lookahead, index: int) -> bool:
    """With no row below it, a word is still a row in a double-spaced grid of letters.

    >>> _is_a_lone_word(ahead("tough"), 0), _is_a_lone_word(ahead("abc", "", "bca"), 0)
    (True, False)
    """
    line = ahead[index]
    if not line.wordy or is_whole_puzzle(line):
        return False
    if ahead[index + 1].kind is not Kind.BLANK:
        return True
    later = ahead[index + 2]
    return not (later.wordy and later.width == line.width)


def _is_a_title_over(line: Line, below: list[Line]) -> bool:
    """Weighs the line against the rows directly below it, apart from any further titles.

    >>> _is_a_title_over(line("Hitori"), rows("Easy", "12", "21"))
    True
    """
    if line.certain:
        return False
    if _are_whole_spaced_squares(below) or _is_a_label_over_a_square(line, below):
        return True
    if not (line.wordy or line.text.startswith("#")) or _completes_a_square_of_letters(line, below):
        return False
    rows = [row for row in below if not row.capitalised]
    if not rows:
        return _looks_like_a_title(line)
    if not any(row.compact for row in rows[-2:]):
        return _is_a_title_over_spaced_rows(line, rows)
    if line.wordy and not has_letters(rows):
        return _is_a_word_over_compact_digits(line, rows)
    return _is_a_title_over_rows_like_itself(line, rows)


def _are_whole_spaced_squares(below: list[Line]) -> bool:
    """Such rows need no other, so anything compact above them is a title, even `Q1`.

    >>> _are_whole_spaced_squares(rows("1 2 3", "2 3 1", "3 1 2"))
    True
    """
    return len(below) > 2 and not below[0].compact and len(below) % below[0].width == 0


def _is_a_label_over_a_square(line: Line, below: list[Line]) -> bool:
    """Whether it starts with a letter, over a square that it is too short to be a row of.

    >>> _is_a_label_over_a_square(line("no7"), rows("12345") * 5)
    True
    """
    is_square = all(row.width == len(below) for row in below)
    return is_square and line.width + 1 < len(below) and line.text[:1].isalpha()


def _completes_a_square_of_letters(line: Line, below: list[Line]) -> bool:
    """Then it is a row, however much it looks like a word.

    >>> _completes_a_square_of_letters(line("Cab"), rows("abc", "bca"))
    True
    """
    alike = all(row.width == line.width and row.wordy for row in below)
    return alike and len(below) + 1 == line.width


def _looks_like_a_title(line: Line) -> bool:
    """With no rows to compare it with, a capital or a leading # makes a title.

    >>> [_looks_like_a_title(line(text)) for text in ("Easy", "#12", "abcd")]
    [True, True, False]
    """
    return line.capitalised or line.text.startswith("#")


def _is_a_title_over_spaced_rows(line: Line, rows: list[Line]) -> bool:
    """A word always is. `#12` is, unless it fits as a row and the grid is not square without it.

    >>> _is_a_title_over_spaced_rows(line("#12"), rows("1 2", "2 1"))
    True
    >>> _is_a_title_over_spaced_rows(line("#12"), rows("2 1"))
    False
    """
    return line.wordy or line.width != rows[-1].width or len(rows) == line.width


def _is_a_word_over_compact_digits(line: Line, rows: list[Line]) -> bool:
    """It is a title, unless it has digits too, fits as a row, and the grid is not yet square.

    >>> _is_a_word_over_compact_digits(line("easy"), rows("1234", "2341", "3412"))
    True
    >>> _is_a_word_over_compact_digits(line("1abc"), rows("1234", "2341", "3412"))
    False
    """
    width = rows[0].width
    return len(rows) == width or line.width != width or not any(map(str.isdigit, line.text))


def _is_a_title_over_rows_like_itself(line: Line, rows: list[Line]) -> bool:
    """Only over a whole square, and only a capitalised word or a `#7` that does not fit as a row.

    >>> _is_a_title_over_rows_like_itself(line("Easy"), rows("abc", "bca", "cab"))
    True
    >>> _is_a_title_over_rows_like_itself(line("#123"), rows("123", "231", "312"))
    False
    """
    width = rows[0].width
    return len(rows) == width and (line.capitalised or (not line.wordy and line.width != width))
