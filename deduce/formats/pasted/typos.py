"""Finds rows with a typo in them. To pass one over as text would read a different puzzle."""

import re

from deduce.errors import PuzzleError
from deduce.formats.cells import cell_of
from deduce.formats.lookalikes import WIDEST_WHOLE_PUZZLE
from deduce.formats.pasted.classify import SIZE
from deduce.formats.pasted.line import Kind, Line
from deduce.formats.pasted.sizes import size_at
from deduce.formats.pasted.window import StopReadingError, Window
from deduce.formats.refusals import error_at_line
from deduce.languages.language import Message

_STRANGELY_MARKED = re.compile(r"#|[*\[{<~_]{1,2}[0-9]{1,2}[*\]}>~_]{0,2}|[0-9]{1,2}[*#'!]")
_COMPACT_WITH_BRACKETS = re.compile(r"(?:[0-9]|[\[{<][0-9][\]}>]){4,}+")
_DIGIT = re.compile("[0-9]")
_SETTING = re.compile(r"[A-Za-z] ?[=:] ?[0-9]")


def is_a_mistyped_row(line: Line) -> bool:
    """Whether a line of text was plainly meant as a row, whatever is around it: it stands between
    row separators, or has no word and is mostly squares, perhaps with marks that we do not know."""
    if line.kind is not Kind.TEXT or _SETTING.match(line.text):
        return False
    if line.certain or _COMPACT_WITH_BRACKETS.fullmatch(line.raw.strip()):
        return True
    if line.wordy or line.compact or line.width < 2:
        return False
    marked = sum(map(bool, map(_STRANGELY_MARKED.fullmatch, line.tokens)))
    return 2 * (line.squares + (marked if line.width > 2 else line.tokens.count("#"))) > line.width


def check_neighbours(window: Window, above: Line | None, rows: list[Line], end: int) -> None:
    """Refuses a grid whose first, last or middle row may have been passed over as text. `above` is
    the text directly above the rows, and `end` the index of the line below them."""
    if above and _could_be_a_row_of(above, rows):
        raise error_in(above)
    below, width = window[end], rows[-1].width
    if rows[-1].compact and len(rows) < width and _only_seems_a_size(window, end, width):
        raise error_in(below)
    if below.is_text:
        rest = window.rows_from(end + 1)
        completes_a_square = rest and len(rows) + 1 + len(rest) == rows[0].width == rest[0].width
        if completes_a_square or is_a_mistyped_row(below) or _could_be_a_row_of(below, rows):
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
    is_among_marks = line.compact and not line.wordy and len(_DIGIT.findall(line.text)) == width
    return width > 2 and (is_among_marks or bool(re.search(f"[0-9]{{{width}}}", line.text)))


def _has_the_width_of(line: Line, model: Line) -> bool:
    """Whether it has as many tokens as the row, give or take one. `[7]` is a puzzle's number."""
    if line.compact != model.compact:
        return False
    if line.width == model.width and not line.compact:
        return True
    return abs(line.width - model.width) <= 1 and line.squares > 0 and line.text[0] != "["


def _only_seems_a_size(window: Window, at: int, width: int) -> bool:
    """A compact row with an X or a * in it looks like a size, but no grid of that size follows."""
    line = window[at]
    if line.kind is not Kind.SIZE or abs(len(line.text) - width) > 2:
        return False
    return window[window.past_blanks(at + 1)].width not in map(int, SIZE.findall(line.text)[0])


def skip_a_spoilt_grid(window: Window, width: int, error: PuzzleError) -> None:
    """Takes the rest of a grid that has this error in it, so that no part of it is read alone."""
    window.take()
    try:
        while _belongs_to_a_spoilt_grid(window, width):
            if width > WIDEST_WHOLE_PUZZLE:
                raise StopReadingError(error)
            line = window[0]
            if line.kind is Kind.ROW and line.width != width and size_at(window, 0, "headed"):
                return
            window.take()
    except StopReadingError:
        raise StopReadingError(error) from None


def _belongs_to_a_spoilt_grid(window: Window, width: int) -> bool:
    """Whether the next line is a row, or has about the squares of one."""
    line = window[0]
    if not line.is_text:
        return line.kind is Kind.ROW or _only_seems_a_size(window, 0, width)
    is_about_as_wide = 0 <= line.width - width <= 2 and 2 * line.squares >= width
    is_mostly_digits = not line.wordy and 2 * len(_DIGIT.findall(line.text)) > width > 2
    return is_about_as_wide or is_mostly_digits or is_a_mistyped_row(line)


def error_in(line: Line) -> PuzzleError:
    """Names the first token that is no square."""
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
