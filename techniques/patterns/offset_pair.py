"""a . . a .        a . . a o
b . . . b   ->   b . . o b
"""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.patterns import number_pattern
from techniques.core.squares import members, set_of
from techniques.core.technique import Argument, Move, Technique


@number_pattern
def find(grid: Grid) -> Iterator[Move]:
    geometry, twins = grid.geometry, grid.twins
    for lines, gap in ((geometry.rows, grid.width), (geometry.columns, 1)):
        repeated = [[square for square in members(line) if twins[square] & line] for line in lines]
        for line, next_line, squares in zip(lines, lines[1:], repeated, strict=False):
            for near in squares:
                if next_twins := twins[near + gap] & next_line:
                    for far in members(twins[near] & line):
                        for next_far in members(next_twins & geometry.diagonals[far]):
                            between = geometry.sides[far] & geometry.sides[next_far]
                            yield Move(OFFSET_PAIR, 0, between, (near, far, near + gap, next_far))


def argue(board: Board, move: Move) -> Argument:
    grid, (near, far, next_near, next_far) = board.grid, move.pattern
    names = grid.names
    return Argument(
        f"One of {words.twins_at(grid, 1 << near | 1 << far)} must be shaded, and so must one of "
        f"{words.twins_at(grid, 1 << next_near | 1 << next_far)}. {names[near]} and "
        f"{names[next_near]} share a side and cannot both be shaded, which means that "
        f"{names[far]} or {names[next_far]} is. A square beside both of those cannot be shaded",
        set_of(move.pattern),
    )


OFFSET_PAIR = Technique(
    name="offset-pair",
    level="medium",
    weight=5,
    counted_as=("offset pair", "offset pairs"),
    rule="When pairs of twins in neighbouring lines start level and end one square apart, circle "
    "the two squares that touch both far ends.",
    proof="The near ends share a side, so one of them stays unshaded, and its twin, a far end, is "
    "shaded. A square beside both far ends is beside a shade either way.",
    question="Each pair needs a shade, and two of the four squares touch. Where must a shade be?",
    example="1 2 3 4 5 6/2 3 4 5 3 1/4 5 6 1 2 5/3 1 2 6 4 7",
    find=find,
    argue=argue,
    case_of="two-pairs",
)
