"""The scraps of a grid that failed are never a puzzle.

The other rules see only sound rows, so a damaged one cuts its grid into pieces. Here a grid is
measured with its damaged rows. It fails as a whole, with one error, and is passed over as a whole.
"""

from itertools import count, zip_longest

from deduce.errors import PuzzleError
from deduce.formats.pasted import shape, typos
from deduce.formats.pasted.line import Kind, Line
from deduce.formats.pasted.sizes import is_the_size_of_the_next_grid
from deduce.formats.pasted.window import StopReadingError, Window
from deduce.formats.refusals import AmbiguityError
from deduce.runtime import limits


def check_for_gaps(window: Window) -> None:
    """Rows with gaps in them can look like sizes and small grids, so they are looked for first."""
    is_a_number = window.lone_number(0) is not None and window[0].width < 3
    start = int(is_the_size_of_the_next_grid(window, 0))
    if not is_a_number and (error := shape.gap_in(window.rows_from(start))):
        raise error


def check_that_it_is_whole(window: Window, rows: list[Line], start: int) -> None:
    """Refuses rows that are short of a square if their grid goes on with a damaged row."""
    if len(rows) >= rows[-1].width:
        return
    lines, _ = _grid_at(window, start)
    model = shape.model_row(rows if len(rows) > 1 else lines or rows)
    rest = lines[len(rows) :]
    for line, below in zip_longest(rest, rest[1:], fillvalue=Line(Kind.END)):
        if line.kind is Kind.ROW and line.width == model.width:
            continue
        starts_a_grid = line.kind is Kind.ROW and below.width == line.width
        fills_a_hole = len(lines) <= model.width == below.width and typos.is_unlike_a_title(line)
        if starts_a_grid or not (fills_a_hole or typos.has_most_of_a_row(line, model)):
            return
        raise shape.misfit(lines, line) if line.kind is Kind.ROW else typos.error_in(line)


def failed(window: Window, error: PuzzleError, known_end: int) -> PuzzleError:
    """Takes the next grid, which has this error, and gives the cause: the error may be no more
    than an effect of a damaged row. The lines before `known_end` were read as part of it."""
    try:
        lines, end = _grid_at(window, int(is_the_size_of_the_next_grid(window, 0)))
    except StopReadingError:
        raise StopReadingError(error) from None
    window.take(max(end, known_end))
    if damaged := next(filter(typos.is_a_mistyped_row, lines), None):
        return typos.error_in(damaged)
    return error if isinstance(error, AmbiguityError) else shape.gap_in(lines) or error


def _grid_at(window: Window, start: int) -> tuple[list[Line], int]:
    """The rows here, sound or not, and the index past the last. They go on beyond empty lines if
    they are double-spaced, or if they are the bands of a square."""
    lines = _piece_at(window, start, [])
    end, is_double_spaced, usual_gap = start + len(lines), len(lines) <= 2, 0
    while lines and window[end].kind is Kind.BLANK:
        # A comment in the gap may be a row that starts with `#`.
        last = window.past_blanks(end)
        at = next((i for i in range(end, last) if typos.is_like_a_row(window[i], lines[0])), last)
        usual_gap = usual_gap or at - end
        piece = _piece_at(window, at, lines)
        if not piece or at - end > usual_gap or len(lines) > limits.LONGEST_SIDE:
            break
        if is_double_spaced and len(lines) > 2 and len(piece) > 1:
            # The last row may have a remark directly below it.
            is_the_last = len(piece) == 2 and piece[0].width == lines[-1].width
            return (lines + piece, at + 2) if is_the_last else (lines, end)
        is_double_spaced &= len(piece) == 1
        if not (is_double_spaced or _are_bands(lines, piece)):
            break
        lines, end = lines + piece, at + len(piece)
    return lines, end


def _piece_at(window: Window, start: int, above: list[Line]) -> list[Line]:
    """The rows that go on from those above, up to an empty line or the next grid's title or size.
    While the grid lacks rows, it takes less to be one."""
    lines = list(above)
    for at in count(start):
        line, first = window[at], lines[0] if lines else window[start]
        is_wanted = len(lines) < first.width and typos.is_unlike_a_title(line)
        if not (is_wanted or typos.is_like_a_row(line, first)):
            break
        if lines and is_the_size_of_the_next_grid(window, at):
            break
        lines.append(line)
    return lines[len(above) :]


def _are_bands(above: list[Line], below: list[Line]) -> bool:
    width = shape.model_row(above + below).width
    is_as_wide = len(below) == 1 or shape.model_row(below).width == width
    return is_as_wide and len(above + below) <= width
