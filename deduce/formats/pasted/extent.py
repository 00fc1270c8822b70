"""Finds where a grid ends: at a title, a size or a ruled line, but not at every empty line."""

from deduce.errors import PuzzleError
from deduce.formats.layout import Layout
from deduce.formats.pasted import typos, words
from deduce.formats.pasted.line import Line
from deduce.formats.pasted.sizes import size_at
from deduce.formats.pasted.window import FARTHEST, Window
from deduce.formats.refusals import ambiguous
from deduce.languages.language import Message


def rows_at(window: Window, start: int, layout: Layout) -> list[Line]:
    """The rows that follow one another here, up to the next grid's title or size, or a divider.
    The second row is the model for the rest, since the first may be column numbers."""
    rows = window.rows_from(start)
    for index, row in enumerate(rows[2:], 2):
        is_alike = row.width == rows[1].width and row.compact == rows[1].compact
        if layout == "bare" or (is_alike and not words.could_be_a_word(row)):
            continue
        is_a_size = row.width != rows[1].width and size_at(window, start + index, layout)
        if is_a_size or words.is_a_remark(window, start + index, rows[:index]):
            return _before_a_divider(rows[:index], layout)
    return _before_a_divider(rows, layout)


def _before_a_divider(rows: list[Line], layout: Layout) -> list[Line]:
    """A ruled line with two or more rows on each side may divide two grids, or the bands of one
    that is square. Where every row is boxed in, it takes a second ruled line to divide."""
    usual = 1 if all(row.rules_above for row in rows[1:3]) else 0
    cut = next((i for i in range(2, len(rows) - 1) if rows[i].rules_above > usual), None)
    if cut is None or layout == "joined" or len(rows) == rows[-1].width == rows[1].width:
        return rows
    width = rows[1].width
    is_square_above = cut in (width, width + 1)  # Perhaps under column numbers.
    if layout == "bare" or is_square_above or rows[cut].width != width:
        return rows[:cut]
    raise _ambiguous_gap(rows[cut])


def across_gaps(
    window: Window, rows: list[Line], start: int, height: int | None, layout: Layout
) -> tuple[list[Line], int]:
    """The rows with those beyond empty lines that belong to them, and the index past the last.
    Unless a size gave the `height`, the grid is expected to be square."""
    wanted, is_joined = height or rows[-1].width, layout == "joined"
    pieces, heights, end = [rows], [len(rows)], start + len(rows)
    while layout != "bare" and end < 4 * FARTHEST:
        is_short, is_double_spaced = sum(heights) < wanted, max(heights) == 1
        if not (is_joined or is_short or is_double_spaced):
            break
        at = window.past_blanks(end)
        piece = window.rows_from(at) if at > end else []
        # Once a double-spaced grid has all its rows, a wider gap is its end.
        is_closed = not (is_joined or is_short) and at - end > 1 and len(pieces) > 2
        if is_closed or not _could_continue(rows, piece):
            break
        if max(heights) > 1 and typos.has_most_of_a_row(window[at + len(piece)], piece[-1]):
            break  # The piece is the top of a damaged grid.
        pieces.append(piece)
        heights.append(len(piece))
        end = at + len(piece)
    # The pieces are one grid if they have just the rows wanted, or if one is no grid by itself.
    if len(pieces) == 1 or not (is_joined or sum(heights) == wanted or 1 in heights):
        return rows, start + len(rows)
    # Pieces of one height may be the bands of a square grid, or several oblong grids.
    if not (is_joined or height) and min(heights) == max(heights) > 1:
        raise _ambiguous_gap(pieces[1][0])
    return [row for piece in pieces for row in piece], end


def _could_continue(rows: list[Line], piece: list[Line]) -> bool:
    """Single rows need not agree in width: the first may be column numbers, or either may have a
    typo. Otherwise, rows that were labelled or typed with separators do not go on."""
    if len(piece) == len(rows) == 1:
        return rows[0].certain == piece[0].certain
    if not piece or rows[-1].certain or piece[0].certain:
        return False
    return piece[0].width == rows[-1].width


def _ambiguous_gap(below: Line) -> PuzzleError:
    doubt = Message.of("the gap above could be inside one grid or between two")
    advice = Message.of("Give --layout joined for one, or --layout bare for several")
    return ambiguous(below.number, doubt, advice, "bare", "joined")
