"""How far one grid reaches: which of the lines ahead are its rows."""

from deduce.errors import PuzzleError
from deduce.formats import titles
from deduce.formats.headings import Layout
from deduce.formats.lookahead import FARTHEST, Lookahead
from deduce.formats.rows import Kind, Line
from deduce.formats.sizes import header_at


def rows_at(ahead: Lookahead, start: int, layout: Layout) -> list[Line]:
    """The rows that follow one another here, up to the next grid's title or size, or a divider."""
    run = ahead.rows_from(start)
    for index in range(2, len(run)):
        line, model = run[index], run[1]
        if (line.width, line.compact) == (model.width, model.compact) and not line.wordy:
            continue
        if _ends_the_grid(ahead, start + index, run[:index], layout):
            return _before_a_divider(run[:index], layout)
    return _before_a_divider(run, layout)


def _ends_the_grid(ahead: Lookahead, at: int, above: list[Line], layout: Layout) -> bool:
    line, model = ahead[at], above[1]
    if layout != "bare" and line.compact and not any(c.letter for row in above for c in row.cells):
        # Under digits, a word is no further row; nor is a lone number under a spaced square.
        finished = len(above) == model.width
        if line.wordy and (finished or not model.compact):
            return True
        if finished and not model.compact and ahead.lone_number(at) is not None:
            return True
    if line.width != model.width and header_at(ahead, at, layout):
        return True
    unlike = line.width != model.width or line.capitalised != model.capitalised
    return unlike and titles.is_title_at(ahead, at, layout)


def _before_a_divider(rows: list[Line], layout: Layout) -> list[Line]:
    """A ruled line or a comment may divide two grids, or the rows or bands of one."""
    boxed = len(rows) > 2 and all(row.rules_above for row in rows[1:3])
    cut = next((i for i in range(2, len(rows) - 1) if rows[i].rules_above > boxed), None)
    if cut is None or layout == "joined" or len(rows) == rows[-1].width == rows[1].width:
        return rows
    square = cut - rows[1].width in (0, 1) or rows[cut].width != rows[1].width
    if square or layout == "bare":
        return rows[:cut]
    raise _ambiguous_gap(rows[cut])


def _ambiguous_gap(below: Line) -> PuzzleError:
    return PuzzleError(
        f"line {below.number}: the gap above could be inside one grid or between two. Give "
        "--layout joined for one, or --layout bare for several"
    )


def across_gaps(
    ahead: Lookahead, rows: list[Line], start: int, height: int | None, layout: Layout
) -> tuple[list[Line], int]:
    """The rows with those beyond empty lines that belong to them, and the lines that takes."""
    wanted, pieces, end = height or rows[-1].width, [rows], start + len(rows)
    while layout != "bare" and end < 4 * FARTHEST:
        at = ahead.past_blanks(end) if layout == "joined" or _is_short(pieces, wanted) else end
        piece = ahead.rows_from(at) if at > end else []
        if not piece or rows[-1].certain or piece[0].certain:
            break
        if piece[0].width != rows[-1].width and (len(piece) > 1 or len(rows) > 1):
            break
        # Where every row stands alone, a wider gap is the end of the grid.
        if (
            len(pieces) > 2
            and sum(map(len, pieces)) >= wanted
            and at - end > 1
            and layout != "joined"
        ):
            break
        pieces.append(piece)
        end = at + len(piece)
    whole, heights = [row for piece in pieces for row in piece], set(map(len, pieces))
    if len(pieces) == 1 or not (len(whole) == wanted or 1 in heights or layout == "joined"):
        return rows, len(rows)
    if heights != {1} and len(heights) == 1 and not height and layout != "joined":
        raise _ambiguous_gap(pieces[1][0])
    return whole, end - start


def _is_short(pieces: list[list[Line]], wanted: int) -> bool:
    return sum(map(len, pieces)) < wanted or all(len(piece) == 1 for piece in pieces)


def check_neighbours(ahead: Lookahead, above: Line | None, rows: list[Line], end: int) -> None:
    """Refuses a grid whose first, last or middle row may have been passed over as text."""
    if above and titles.could_be_a_row_of(above, rows):
        raise titles.mistyped(above)
    if (below := ahead[end]).kind is not Kind.TEXT:
        return
    further = ahead.rows_from(end + 1)
    splits_a_grid = further and len(rows) + 1 + len(further) == rows[0].width == further[0].width
    if titles.looks_mistyped(below) or titles.could_be_a_row_of(below, rows) or splits_a_grid:
        raise titles.mistyped(below)
