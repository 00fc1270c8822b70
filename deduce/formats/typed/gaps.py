"""Whether an empty line stands inside one grid or between two."""

from deduce.errors import PuzzleError
from deduce.formats.layout import Layout
from deduce.formats.refusals import ambiguous
from deduce.formats.typed.line import Line
from deduce.formats.typed.lookahead import FARTHEST, Lookahead
from deduce.languages.language import Message


def across_gaps(
    ahead: Lookahead, rows: list[Line], start: int, height: int | None, layout: Layout
) -> tuple[list[Line], int]:
    """The rows with those beyond empty lines that belong to them, and the lines that takes.
    Unless a size gave the `height`, the grid is expected to be square.

    >>> text = ahead("123", "231", "", "312")
    >>> whole, taken = across_gaps(text, text.rows_from(0), 0, None, "auto")
    >>> show(whole), taken
    (['1 2 3', '2 3 1', '3 1 2'], 4)
    """
    wanted, pieces, end = height or rows[-1].width, [rows], start + len(rows)
    joined = layout == "joined"
    while layout != "bare" and end < 4 * FARTHEST and (joined or _may_go_on(pieces, wanted)):
        at = ahead.past_blanks(end)
        piece = ahead.rows_from(at) if at > end else []
        if not _could_continue(rows, piece):
            break
        if not joined and _is_a_closing_gap(at - end, pieces, wanted):
            break
        pieces.append(piece)
        end = at + len(piece)
    if len(pieces) == 1 or not (joined or _make_one_grid(pieces, wanted)):
        return rows, len(rows)
    if not (joined or height) and _could_each_be_a_grid(pieces):
        raise ambiguous_gap(pieces[1][0])
    return [row for piece in pieces for row in piece], end - start


def _may_go_on(pieces: list[list[Line]], wanted: int) -> bool:
    """Whether the grid is short of rows, or double-spaced.

    >>> _may_go_on([rows("123", "231")], wanted=3), _may_go_on([rows("12", "21")], wanted=2)
    (True, False)
    """
    return sum(map(len, pieces)) < wanted or all(len(piece) == 1 for piece in pieces)


def _could_continue(rows: list[Line], piece: list[Line]) -> bool:
    """Rows that were labelled or typed with separators do not go on. The widths must agree, except
    between single rows: there the first may be column numbers, or either may have a slip.

    >>> _could_continue(rows("123", "231"), rows("312"))
    True
    >>> _could_continue(rows("123", "231"), rows("31"))
    False
    """
    if not piece or rows[-1].certain or piece[0].certain:
        return False
    return piece[0].width == rows[-1].width or len(piece) == len(rows) == 1


def _is_a_closing_gap(empty_lines: int, pieces: list[list[Line]], wanted: int) -> bool:
    """Once a double-spaced grid has all its rows, a wider gap is its end.

    >>> _is_a_closing_gap(2, [rows("123"), rows("231"), rows("312")], wanted=3)
    True
    """
    return empty_lines > 1 and len(pieces) > 2 and sum(map(len, pieces)) >= wanted


def _make_one_grid(pieces: list[list[Line]], wanted: int) -> bool:
    """Whether the pieces have just the rows wanted, or one is a single row and so no grid itself.

    >>> _make_one_grid([rows("123", "231"), rows("312")], wanted=3)
    True
    >>> _make_one_grid([rows("123", "231"), rows("312", "123")], wanted=3)
    False
    """
    heights = [len(piece) for piece in pieces]
    return sum(heights) == wanted or 1 in heights


def _could_each_be_a_grid(pieces: list[list[Line]]) -> bool:
    """Pieces of one height may be the bands of a square grid, or several oblong grids.

    >>> _could_each_be_a_grid([rows("1234", "2341"), rows("3412", "4123")])
    True
    """
    return all(len(piece) == len(pieces[0]) > 1 for piece in pieces)


def ambiguous_gap(below: Line) -> PuzzleError:
    return ambiguous(
        below.number,
        Message.of("the gap above could be inside one grid or between two"),
        Message.of("Give --layout joined for one, or --layout bare for several"),
        "bare",
        "joined",
    )
