"""Finds rows with a slip in them. To pass one over as text would read a different puzzle."""

import re

from deduce.errors import PuzzleError
from deduce.formats.refusals import error_at_line
from deduce.formats.typed.line import Kind, Line
from deduce.formats.typed.lookahead import Lookahead
from deduce.formats.typed.squares import cell_of
from deduce.languages.language import Message

_STRANGELY_MARKED = re.compile(r"[*\[{<~_]{1,2}[0-9]{1,2}[*\]}>~_]{0,2}|[0-9]{1,2}[*#'!]")
_COMPACT_WITH_BRACKETS = re.compile(r"(?:[0-9]|[\[{<][0-9][\]}>]){4,}+")
_SETTING = re.compile(r"[A-Za-z] ?[=:] ?[0-9]")


def looks_mistyped(line: Line) -> bool:
    """Whether a line that is not a row was plainly meant as one, whatever is around it.

    >>> looks_mistyped(line("1 2 ? 4")), looks_mistyped(line("Level 1 2"))
    (True, False)
    """
    if line.kind is not Kind.TEXT or line.comment or _SETTING.match(line.text):
        return False
    if _COMPACT_WITH_BRACKETS.fullmatch(line.raw.strip()):
        return True
    marked = sum(token == "#" or bool(_STRANGELY_MARKED.fullmatch(token)) for token in line.tokens)
    squares = len(line.cells) + (marked if line.width > 2 else line.tokens.count("#"))
    mostly_squares = line.width > 1 and 2 * squares > line.width
    return line.certain or (mostly_squares and not line.wordy and not line.compact)


def check_neighbours(ahead: Lookahead, above: Line | None, rows: list[Line], end: int) -> None:
    """Refuses a grid whose first, last or middle row may have been passed over as text.

    >>> text = ahead("123", "231", "3?2")
    >>> check_neighbours(text, None, text.rows_from(0), end=2)
    Traceback (most recent call last):
    deduce.errors.PuzzleError: line 3: '?' is not a number, ...
    """
    if above and _could_be_a_row_of(above, rows):
        raise mistyped(above)
    below = ahead[end]
    if (
        rows[-1].compact
        and len(rows) < rows[-1].width
        and _only_seems_a_size(ahead, end, rows[-1].width)
    ):
        raise mistyped(below)
    if below.kind is not Kind.TEXT:
        return
    further = ahead.rows_from(end + 1)
    if looks_mistyped(below) or _could_be_a_row_of(below, rows) or _lack_one_row(rows, further):
        raise mistyped(below)


def _only_seems_a_size(ahead: Lookahead, at: int, width: int) -> bool:
    """A compact row with an X or a * in it looks like a size, but no grid of that size follows.

    >>> _only_seems_a_size(ahead("12X3", "1234"), 0, width=4)
    True
    >>> _only_seems_a_size(ahead("2x2", "12", "21"), 0, width=4)
    False
    """
    line = ahead[at]
    if not isinstance(line.value, tuple):
        return False
    below = ahead[ahead.past_blanks(at + 1)]
    return below.width not in line.value and abs(len(line.text) - width) <= 2


def _lack_one_row(above: list[Line], below: list[Line]) -> bool:
    """Whether the rows on both sides of a line of text would make a square with it.

    >>> _lack_one_row(rows("1 2 3"), rows("3 1 2"))
    True
    """
    return bool(below) and len(above) + 1 + len(below) == above[0].width == below[0].width


def _could_be_a_row_of(line: Line, rows: list[Line]) -> bool:
    """Whether text that touches these rows may be one of them. A square grid needs better signs.

    >>> _could_be_a_row_of(line("3 one 2"), rows("1 2 3", "2 3 1"))
    True
    >>> _could_be_a_row_of(line("took 4 minutes"), rows("1 2 3", "2 3 1", "3 1 2"))
    False
    """
    if line.kind is not Kind.TEXT or not line.tokens:
        return False
    model = rows[-1]
    square = len(rows) == model.width
    if line.comment:
        return not square and _is_a_row_behind_a_hash(line, model)
    if _is_a_row_with_a_note(line, model) or _has_the_digits_of_the_missing_row(line, rows):
        return True
    if not square and _holds_a_row(line, model):
        return True
    if line.compact != model.compact:
        return False
    return _is_one_slip_from_a_row(line, model) if square else _is_roughly_a_row(line, model)


def _is_a_row_behind_a_hash(comment: Line, model: Line) -> bool:
    """The # may have been meant to shade the first square, or to stand for it.

    >>> _is_a_row_behind_a_hash(line("# 3 1"), model=line("1 2 3"))
    True
    """
    only_squares = len(comment.cells) == comment.width
    return only_squares and model.width - comment.width in (0, 1) and not comment.wordy


def _is_a_row_with_a_note(line: Line, model: Line) -> bool:
    """Whether it has all the squares of a row of four or more, whatever else it has.

    >>> _is_a_row_with_a_note(line("4 3 2 1 done"), model=line("1 2 3 4"))
    True
    """
    return len(line.cells) >= model.width > 3 and not line.compact


def _has_the_digits_of_the_missing_row(line: Line, rows: list[Line]) -> bool:
    """Whether the grid is one row short of square, and the text at most one digit short of a row.

    >>> _has_the_digits_of_the_missing_row(line("3-1-2"), rows("1 2 3", "2 3 1"))
    True
    """
    width = rows[-1].width
    return len(rows) + 1 == width > 2 and sum(map(str.isdigit, line.text)) >= width - 1


def _holds_a_row(line: Line, model: Line) -> bool:
    """Whether it has a compact row's digits, perhaps among marks, or a spaced row's numbers, or
    its tokens and no word.

    >>> _holds_a_row(line("312 last"), line("123")), _holds_a_row(line("? ? 2"), line("1 2 3"))
    (True, True)
    """
    if model.compact:
        digits = len(re.findall("[0-9]", line.text))
        marked = line.compact and not line.wordy and digits == model.width
        return model.width > 2 and (marked or bool(re.search(f"[0-9]{{{model.width}}}", line.text)))
    if len(re.findall("[0-9]+", line.text)) >= model.width > 3:
        return True
    return line.width == model.width and not (line.wordy or line.compact)


def _is_one_slip_from_a_row(line: Line, model: Line) -> bool:
    """Whether one token alone is wrong, and it does not start as a title or a `[7]` does.

    >>> _is_one_slip_from_a_row(line("3 one 2"), model=line("1 2 3"))
    True
    >>> _is_one_slip_from_a_row(line("Level 1 2"), model=line("1 2 3"))
    False
    """
    starts_well = (cell_of(line.tokens[0]) is not None or not line.wordy) and line.text[:1] != "["
    return line.width == model.width == len(line.cells) + 1 and starts_well


def _is_roughly_a_row(line: Line, model: Line) -> bool:
    """With a word, just one token may be wrong. With none, about the right width is enough.

    >>> _is_roughly_a_row(line("one 2 3"), model=line("1 2 3"))
    True
    >>> _is_roughly_a_row(line("3?"), model=line("123"))
    True
    """
    if line.wordy:
        return line.width == model.width == len(line.cells) + 1 > 2
    return abs(line.width - model.width) <= 1 and bool(line.cells) and line.text[0] != "["


def belongs_to_a_spoilt_grid(ahead: Lookahead, width: int) -> bool:
    """After an error: whether the next line is a row, or has about the squares of one.

    >>> texts = ("1 2", "1 ? ? 4", "12X3", "Puzzle 2")
    >>> [belongs_to_a_spoilt_grid(ahead(text), 4) for text in texts]
    [True, True, True, False]
    """
    line = ahead[0]
    if line.kind is Kind.TEXT:
        about_as_wide = 0 <= line.width - width <= 2 and 2 * len(line.cells) >= width
        mostly_digits = not line.wordy and 2 * len(re.findall("[0-9]", line.text)) > width > 2
        return about_as_wide or mostly_digits or looks_mistyped(line)
    return line.kind is Kind.ROW or _only_seems_a_size(ahead, 0, width)


def mistyped(line: Line) -> PuzzleError:
    tokens = [line.text] if line.kind is Kind.SIZE else line.tokens
    stray = next((token for token in tokens if cell_of(token) is None), "#")
    if stray == "#":
        return error_at_line(
            line.number,
            Message.of(
                "a shaded square keeps its number, as in #3. If this line is no row of the grid, "
                "start it with //"
            ),
        )
    return error_at_line(
        line.number,
        Message.of(
            "{text} is not a number, a letter or . for a blank. A shaded square keeps its number, "
            "as in #3, and a circled one is (3). If this line is no row of the grid, start it with "
            "//",
            text=repr(stray[:20]),
        ),
    )
