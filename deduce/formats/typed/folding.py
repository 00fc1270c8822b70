"""A whole puzzle on one line, with nothing to say where its rows end."""

from deduce.errors import PuzzleError
from deduce.formats.cells import Cell, square_side
from deduce.formats.layout import Layout
from deduce.formats.refusals import ambiguous, at_line, error_at_line, unlikely_puzzle
from deduce.formats.typed.line import WIDEST_WHOLE_PUZZLE, Line
from deduce.formats.typed.squares import cell_of, compact_tokens
from deduce.languages.language import Message
from deduce.runtime import limits


def is_whole_puzzle(line: Line) -> bool:
    """Whether the line is more likely a square grid than one row.

    >>> is_whole_puzzle(line("121221312")), is_whole_puzzle(line("123456789"))
    (True, False)
    """
    return _is_a_square_of_compact_rows(line) or _has_too_few_numbers_for_a_row(line)


def _is_a_square_of_compact_rows(line: Line) -> bool:
    """Whether it is four or more numbers, each with as many digits as there are numbers.

    >>> _is_a_square_of_compact_rows(line("1234 2341 3412 4123"))
    True
    """
    width = line.width
    return width > 3 and all(len(token) == width and token.isdecimal() for token in line.tokens)


def _has_too_few_numbers_for_a_row(line: Line) -> bool:
    """A square grid has about as many different numbers as its side. A row has far more.

    >>> _has_too_few_numbers_for_a_row(line("1 2 3 2 3 1 3 1 2"))
    True
    """
    side = square_side(line.width)
    if not side or not 4 < line.width <= WIDEST_WHOLE_PUZZLE:
        return False
    different = different_values([line])
    return side / 2 < different <= 1.25 * side and 2 * different + 1 < line.width


def different_values(rows: list[Line]) -> int:
    """How many different numbers and letters there are, whatever their marks.

    >>> different_values(rows("1 #1 2", "(2) 1 a"))
    3
    """
    return len({(cell.number, cell.letter) for row in rows for cell in row.cells})


def is_a_puzzle_a_line(rows: list[Line]) -> bool:
    """Lines that all look like whole puzzles are that, unless together they make a square: then the
    layout must say. Nine squares are weak evidence, so nine such lines are one grid, and any other
    number of them is in doubt.

    >>> is_a_puzzle_a_line(rows("1234234134124123", "4123341223411234"))
    True
    >>> is_a_puzzle_a_line(rows("121221312", "312132311"))
    Traceback (most recent call last):
    deduce.formats.refusals.AmbiguityError: line 1: each line could be a row or a whole puzzle. ...
    """
    first = rows[0]
    if first.certain or not all(map(is_whole_puzzle, rows)):
        return False
    square = len(rows) == first.width
    in_doubt = not square if first.width == 9 else square
    if len(rows) > 1 and in_doubt:
        raise ambiguous(
            first.number,
            Message.of("each line could be a row or a whole puzzle"),
            Message.of("Give --layout bare for one grid, or --layout lines for a puzzle a line"),
            "bare",
            "lines",
        )
    return not square


def check_among_grids(line: Line) -> None:
    """Beside grids with a line for each row, a stray line is folded only if it looks like a puzzle.

    >>> check_among_grids(line("12 5 20 24"))
    Traceback (most recent call last):
    deduce.formats.refusals.AmbiguityError: line 1: '12 5 20 24' could be a stray line or ...
    """
    side = square_side(line.width)
    if side and not _words_as_rows(line) and different_values([line]) > 1.25 * side:
        doubt = Message.of(
            "{text} could be a stray line or a whole puzzle. Start it with //",
            text=repr(line.text[:30]),
        )
        raise at_line(line.number, unlikely_puzzle(doubt))


def folded(line: Line, layout: Layout) -> list[list[Cell]]:
    """The grid on this line: its words as rows, or else its squares folded into a square.

    >>> show(folded(line("123 231 312"), "auto")), show(folded(line("1 2 2 1"), "auto"))
    (['1 2 3', '2 3 1', '3 1 2'], ['1 2', '2 1'])
    """
    side = square_side(line.width)
    if layout != "bare" and (rows := _words_as_rows(line)):
        if layout != "lines" and _could_be_large_numbers(rows):
            raise ambiguous(
                line.number,
                Message.of("these could be large numbers or whole rows"),
                Message.of("Give --layout bare for numbers, or --layout lines for rows"),
                "bare",
                "lines",
            )
        return rows
    if side:
        return [line.cells[start : start + side] for start in range(0, line.width, side)]
    if line.width > limits.LONGEST_SIDE:
        raise too_large(line)
    raise error_at_line(
        line.number,
        Message.of(
            "{text} is one row of {width} squares, which cannot be folded into a square grid. Put "
            "/ or a line end between the rows",
            text=repr(line.text[:30]),
            width=line.width,
        ),
    )


def _words_as_rows(line: Line) -> list[list[Cell]]:
    """Three or more words of one length, and that at least three, may be compact rows.

    >>> show(_words_as_rows(line("123 231 312"))), _words_as_rows(line("12 21 11"))
    (['1 2 3', '2 3 1', '3 1 2'], [])
    """
    tokens = line.tokens[: limits.LONGEST_SIDE + 1]
    words = [[cell_of(square) for square in compact_tokens(token)] for token in tokens]
    if len(words) > 2 and all(len(word) == len(words[0]) > 2 and all(word) for word in words):
        return [[cell for cell in word if cell] for word in words]
    return []


def _could_be_large_numbers(words: list[list[Cell]]) -> bool:
    """Whether the words make a square grid as numbers, but an oblong one as rows.

    >>> _could_be_large_numbers([cells("233"), cells("412"), cells("541"), cells("123")])
    True
    """
    return len(words[0]) != len(words) and square_side(len(words)) > 0


def too_large(first: Line) -> PuzzleError:
    return error_at_line(
        first.number,
        Message.of("this grid has a side of more than {limit} squares", limit=limits.LONGEST_SIDE),
    )
