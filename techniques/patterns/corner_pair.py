"""a a        a a          . a        . a
. .   ->   o .    and    . a   ->   o a      (in the top left corner)
"""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.patterns import number_pattern
from techniques.core.technique import Argument, Move, Technique


@number_pattern
def find(grid: Grid) -> Iterator[Move]:
    for corner, across, down, inner in grid.geometry.corners():
        for partner, free in ((across, down), (down, across)):
            for touching in (corner, inner):
                if grid.numbers[touching] == grid.numbers[partner]:
                    yield Move(CORNER_PAIR, 0, 1 << free, (corner, touching, partner, free))


def argue(board: Board, move: Move) -> Argument:
    grid, (corner, touching, partner, free) = board.grid, move.pattern
    pair, names = 1 << touching | 1 << partner, grid.names
    return Argument(
        f"{words.opening(words.twins_at(grid, pair))} are in {words.corner_of(grid, corner)}. "
        f"Shading {names[free]} would leave {names[touching]} unshaded and force its twin "
        f"{names[partner]} to be shaded. With {names[free]} and {names[partner]} both shaded, the "
        f"corner square {names[corner]} would be cut off",
        pair,
        1 << free | 1 << partner,
        1 << corner,
    )


CORNER_PAIR = Technique(
    name="corner-pair",
    level="medium",
    weight=1,
    counted_as=("corner pair", "corner pairs"),
    rule="When two equal numbers are side by side in a corner's 2x2 block, circle the corner "
    "square's neighbour that is not one of them.",
    proof="That neighbour touches one of the pair, so shading it shades the other one, which is "
    "the corner's second neighbour. The corner would have no way out.",
    question="One of these twins must be shaded. How does the corner square stay joined?",
    example="2 2 3 4/1 3 4 2/3 4 1 5",
    find=find,
    argue=argue,
    case_of="either-twin",
)
