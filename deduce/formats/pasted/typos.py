"""Finds rows with a typo in them. To pass one over as text would read a different puzzle."""

import re

from deduce.errors import PuzzleError
from deduce.formats.cells import cell_of, has_letters
from deduce.formats.pasted.line import Kind, Line, table_in
from deduce.formats.pasted.window import Window
from deduce.formats.refusals import error_at_line
from deduce.languages.language import Message

_STRANGELY_MARKED = re.compile(r"#|[*\[{<~_]{1,2}[0-9]{1,2}[*\]}>~_]{0,2}|[0-9]{1,2}[*#'!]")
_COMPACT_WITH_BRACKETS = re.compile(r"(?:[0-9]|[\[{<][0-9][\]}>]){4,}+")
_COLOURED = re.compile(
    r"(?=.*w)(?:(?:[bsw][0-9]{1,2}[ ,;/]*+){4,}+|(?:[0-9]{1,2}[bsw][ ,;/]*+){4,}+)", re.IGNORECASE
)
"""Black (or schwarz) or white beside each number, as in `w6b3w7w1`."""
_DIGIT = re.compile("[0-9]")
_SETTING = re.compile(r"[A-Za-z] ?[=:] ?[0-9]")


def is_a_mistyped_row(line: Line) -> bool:
    """Whether a line of text was plainly meant as a row, whatever is around it: it stands between
    row separators, or has no word and is mostly squares, perhaps with marks that we do not know."""
    if _COLOURED.fullmatch(line.text):
        return True
    if line.kind is not Kind.TEXT or _SETTING.match(line.text):
        return False
    if line.certain or _COMPACT_WITH_BRACKETS.fullmatch(line.raw.strip()):
        return True
    if line.wordy or line.compact or line.width < 2:
        return False
    marked = sum(map(bool, map(_STRANGELY_MARKED.fullmatch, line.tokens)))
    return 2 * (line.squares + (marked if line.width > 2 else line.tokens.count("#"))) > line.width


def is_like_a_row(line: Line, first: Line) -> bool:
    """Whether half of a line is squares. Letters with nothing between them are a word, unless the
    grid's `first` row is one too."""
    if line.kind is Kind.SIZE or is_a_mistyped_row(line) or line is first:
        return line.kind in (Kind.ROW, Kind.SIZE) or line.is_text
    if line.compact and line.wordy and not first.wordy:
        return 2 * _digits_in(line) >= min(line.width, first.width + 1)
    is_mostly_digits = not line.wordy and 2 * _digits_in(line) >= len(line.text) > 3
    return line.kind is Kind.ROW or is_mostly_digits or 2 * line.squares >= max(line.width, 3)


def has_most_of_a_row(line: Line, model: Line) -> bool:
    """Whether it has over half as many squares as the model row, and not many more."""
    if model.compact and not model.wordy:
        squares = _digits_in(line)
    else:
        squares = line.squares if line.compact == model.compact else 0
    return is_like_a_row(line, model) and model.width < 2 * squares <= 2 * (model.width + 1)


def _digits_in(line: Line) -> int:
    return len(_DIGIT.findall(line.text))


def check_neighbours(window: Window, above: list[Line], rows: list[Line], end: int) -> None:
    """Refuses a grid if one of its rows may have been passed over as text. `above` holds the
    lines before the rows, and `end` is the index of the line below them."""
    gap = int(len(rows) > 1 and window[end - 2].kind is Kind.BLANK)
    for line in above[-1 - gap :]:
        lacks_it = len(rows) < rows[-1].width and has_most_of_a_row(line, rows[-1])
        if lacks_it or (line.is_text and _could_be_a_row_of(line, rows)):
            raise error_in(line)
    for line in (window[at] for at in range(end)):
        if line.kind is Kind.COMMENT and has_most_of_a_row(line, rows[-1]):
            raise error_in(line)
    below = window[end + gap if window[end].kind is Kind.BLANK else end]
    if below.is_text and (is_a_mistyped_row(below) or _could_be_a_row_of(below, rows)):
        raise error_in(below)


def _could_be_a_row_of(line: Line, rows: list[Line]) -> bool:
    """Whether text that touches these rows may be one of them. A square grid needs better signs."""
    model = rows[-1]
    is_square = len(rows) == model.width
    if not line.tokens:
        return False
    if line.kind is Kind.COMMENT:
        # The # may have been meant to shade the first square, or to stand for it.
        only_squares = line.squares == line.width and not line.wordy
        return not is_square and only_squares and model.width - line.width in (0, 1)
    if line.squares >= model.width > 3 and not line.compact:
        return True
    has_one_typo = line.compact == model.compact and line.width == model.width == line.squares + 1
    if line.compact and 2 * _digits_in(line) <= line.width and not has_letters(table_in(rows)):
        has_one_typo = False  # It is a word with a sign in it, as `hard+` is.
    if is_square:
        starts_like_a_title = line.text[0] == "[" or (line.wordy and not cell_of(line.tokens[0]))
        return has_one_typo and not starts_like_a_title
    if _has_the_numbers_of_a_row(line, rows):
        return True
    return has_one_typo and line.width > 2 if line.wordy else _has_the_width_of(line, model)


def _has_the_numbers_of_a_row(line: Line, rows: list[Line]) -> bool:
    """Whether it has as many numbers as a row, or nearly so if the grid lacks just one row."""
    width = rows[-1].width
    if len(rows) + 1 == width > 2 and sum(map(str.isdigit, line.text)) >= width - 1:
        return True
    if not rows[-1].compact:
        return len(re.findall("[0-9]+", line.text)) >= width > 3
    is_among_marks = line.compact and not line.wordy and _digits_in(line) == width
    return width > 2 and (is_among_marks or bool(re.search(f"[0-9]{{{width}}}", line.text)))


def _has_the_width_of(line: Line, model: Line) -> bool:
    """Whether it has as many tokens as the row, give or take one. `[7]` is a puzzle's number."""
    if line.compact != model.compact:
        return False
    if line.width == model.width and not line.compact:
        return True
    return abs(line.width - model.width) <= 1 and line.squares > 0 and line.text[0] != "["


def error_in(line: Line) -> PuzzleError:
    """Names the first token that is no square."""
    if _COLOURED.fullmatch(line.text):
        problem = Message.of(
            "{text} has a letter for a colour beside each number. Give just the numbers, and "
            "write a shaded 3 as #3",
            text=repr(line.text[:20]),
        )
        return error_at_line(line.number, problem)
    tokens = line.tokens if line.is_text else []
    stray = next((token for token in tokens if cell_of(token) is None), line.text)
    if stray == "#" or (line.kind is Kind.COMMENT and stray == line.text):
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
