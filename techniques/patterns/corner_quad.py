"""a a        # o
b b   ->   o #      (in the top left corner; b may equal a)
"""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.patterns import number_pattern
from techniques.core.squares import set_of
from techniques.core.technique import Argument, Move, Technique


@number_pattern
def find(grid: Grid) -> Iterator[Move]:
    numbers = grid.numbers
    for corner, across, down, inner in grid.geometry.corners():
        for partner, other in ((across, down), (down, across)):
            if numbers[corner] == numbers[partner] and numbers[inner] == numbers[other]:
                shade, circle = 1 << corner | 1 << inner, 1 << across | 1 << down
                yield Move(CORNER_QUAD, shade, circle, (corner, partner, other, inner))
                break


def argue(board: Board, move: Move) -> Argument:
    grid, (corner, partner, other, inner) = board.grid, move.pattern
    wrong_way = 1 << partner | 1 << other
    return Argument(
        f"Two pairs fill {words.corner_of(grid, corner)}: "
        f"{words.twins_at(grid, 1 << corner | 1 << partner)}, and "
        f"{words.twins_at(grid, 1 << other | 1 << inner)}. Each pair needs a shade, and those two "
        f"shades must sit on a diagonal. Shading {words.named(grid, wrong_way)} would cut off the "
        f"corner square {grid.names[corner]}",
        set_of(move.pattern),
        wrong_way,
        1 << corner,
    )


CORNER_QUAD = Technique(
    name="corner-quad",
    aliases=("double-corner",),
    level="medium",
    weight=1,
    counted_as=("corner quad", "corner quads"),
    rule="When two pairs of equal numbers fill a corner's 2x2 block, shade the corner and the "
    "inner square, and circle the other two.",
    proof="Each pair needs a shade and shades cannot share a side, so they take a diagonal of the "
    "block. The other diagonal would cut off the corner.",
    question="Each of these pairs needs a shade. Which choice keeps the corner joined?",
    example="2 2 3 4/1 1 4 2/3 4 1 5",
    find=find,
    argue=argue,
    case_of="corner-pair",
)
