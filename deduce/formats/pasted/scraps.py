"""The scraps of a grid that failed are never a puzzle.

The other rules see only sound rows, so a damaged one cuts its grid into pieces. Here a grid is
measured with its damaged rows. It fails as a whole, with one error, and is passed over as a whole.
"""

from deduce.errors import PuzzleError
from deduce.formats.pasted import shape, typos
from deduce.formats.pasted.line import Kind, Line
from deduce.formats.pasted.sizes import is_the_size_of_the_next_grid
from deduce.formats.pasted.window import StopReadingError, Window
from deduce.formats.refusals import AmbiguityError
from deduce.runtime import limits


def check_that_it_is_whole(window: Window, rows: list[Line], start: int) -> None:
    """Refuses rows that are short of a square if their grid goes on with a damaged row."""
    if len(rows) >= rows[-1].width > 2:
        return
    lines, _ = _grid_at(window, start)
    if len(lines) <= len(rows):
        return
    model = shape.model_row([line for line in lines if line.kind is Kind.ROW])
    for line in lines:
        if line.kind is not Kind.ROW and typos.has_most_of_a_row(line, model):
            raise typos.error_in(line)
        is_cut_off = line in rows or typos.has_most_of_a_row(line, model)
        if line.width != model.width and is_cut_off:
            raise shape.misfit(lines, line)


def failed(window: Window, start: int, error: PuzzleError) -> PuzzleError:
    """Takes the grid that has this error, and gives the cause. Its rows begin at `start`, and the
    error may be no more than an effect of a damaged one among them."""
    try:
        lines, end = _grid_at(window, start)
    except StopReadingError:
        raise StopReadingError(error) from None
    window.take(max(end, 1))
    if damaged := next(filter(typos.is_a_mistyped_row, lines), None):
        return typos.error_in(damaged)
    return error if isinstance(error, AmbiguityError) else shape.gap_in(lines) or error


def _grid_at(window: Window, start: int) -> tuple[list[Line], int]:
    """The rows here, sound or not, and the index past the last. They go on beyond empty lines if
    they are double-spaced, or if they are the bands of a square."""
    lines = _piece_at(window, start, window[start])
    end, is_double_spaced, usual_gap = start + len(lines), len(lines) == 1, 0
    while lines and window[end].kind is Kind.BLANK:
        # A comment in the gap may be a row that starts with `#`.
        last = window.past_blanks(end)
        at = next((i for i in range(end, last) if typos.is_like_a_row(window[i], lines[0])), last)
        usual_gap = usual_gap or at - end
        piece = _piece_at(window, at, lines[0])
        if not piece or at - end > usual_gap or len(lines) > limits.LONGEST_SIDE:
            break
        if is_double_spaced and len(lines) > 2 and len(piece) > 1:
            break
        is_double_spaced &= len(piece) == 1
        if not (is_double_spaced or _are_bands(lines, piece)):
            break
        lines, end = lines + piece, at + len(piece)
    return lines, end


def _piece_at(window: Window, start: int, first: Line) -> list[Line]:
    """Up to an empty line, or the next grid's title or size. `first` is the grid's first row."""
    piece: list[Line] = []
    while typos.is_like_a_row(line := window[start + len(piece)], first):
        if line is not first and is_the_size_of_the_next_grid(window, start + len(piece)):
            break
        piece.append(line)
    return piece


def _are_bands(above: list[Line], below: list[Line]) -> bool:
    width = shape.model_row(above + below).width
    is_as_wide = len(below) == 1 or shape.model_row(below).width == width
    return is_as_wide and len(above + below) <= width
