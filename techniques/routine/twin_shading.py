"""(a) . . a   ->   (a) . . #a"""

from collections.abc import Iterator

from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.squares import Squares, first
from techniques.core.technique import Argument, Move, Technique


def find(board: Board, targets: Squares) -> Iterator[Move]:
    waiting = board.fresh_circles
    while waiting:
        source = first(waiting)
        waiting ^= 1 << source
        if twins := board.grid.twins[source] & board.open:
            yield Move(TWIN_SHADING, twins, 0, (source,))
        else:
            board.fresh_circles &= ~(1 << source)


def argue(board: Board, move: Move) -> Argument:
    grid, (source,) = board.grid, move.pattern
    reason = f"The {grid.label(source)} at {grid.names[source]} is circled, and {_once(grid, move)}"
    return Argument(reason, 1 << source)


def argue_without_circles(board: Board, move: Move, beside: Squares) -> Argument:
    """For a player who never circles. `beside` is the shade that keeps the source unshaded, if
    that has not been said already."""
    grid, (source,) = board.grid, move.pattern
    why = f" because it is beside the shaded {grid.names[first(beside)]}" if beside else ""
    return Argument(
        f"The {grid.label(source)} at {grid.names[source]} stays unshaded{why}, and "
        f"{_once(grid, move)}",
        1 << source | beside,
    )


def _once(grid: Grid, move: Move) -> str:
    (source,) = move.pattern
    row, column = grid.geometry.places[source]
    in_row = move.shade & grid.geometry.rows[row - 1]
    if in_row == move.shade:
        lines = f"row {row} can"
    elif in_row:
        lines = f"row {row} and column {column} can each"
    else:
        lines = f"column {column} can"
    return f"{lines} have only one unshaded {grid.label(source)}"


TWIN_SHADING = Technique(
    name="twin-shading",
    aliases=("repeat",),
    level="easy",
    weight=0,
    counted_as=("repeat", "repeats"),
    rule="When a square is circled, shade its twins: the same number in its row and column.",
    proof="A number may stay unshaded only once in a line, and the circled square is that once.",
    question="A number here is sure to stay unshaded. Where else is it in its row or column?",
    example="1 2 3 4/(3) 4 1 3/2 1 4 5/3 5 2 1",
    find=find,
    argue=argue,
)
