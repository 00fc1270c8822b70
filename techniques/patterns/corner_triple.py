"""a a        # a          . a        . a
a .   ->   a .    and    a a   ->   a #      (in the top left corner)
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
        for bend in (corner, inner):
            if grid.numbers[across] == grid.numbers[bend] == grid.numbers[down]:
                yield Move(CORNER_TRIPLE, 1 << bend, 0, (corner, bend, across, down))


def argue(board: Board, move: Move) -> Argument:
    grid, (corner, bend, across, down) = board.grid, move.pattern
    arms = 1 << across | 1 << down
    return Argument(
        f"Three {words.plural(grid, bend)} form an L in {words.corner_of(grid, corner)}. If "
        f"{grid.names[bend]} stayed unshaded, its twins {words.named(grid, arms)} would both be "
        f"shaded and would cut off the corner square {grid.names[corner]}",
        arms,
        arms,
        1 << corner,
    )


CORNER_TRIPLE = Technique(
    name="corner-triple",
    level="medium",
    weight=1,
    counted_as=("corner triple", "corner triples"),
    rule="When both neighbours of a corner square equal the corner, or equal the inner square of "
    "its 2x2 block, shade the bend of that L.",
    proof="If the bend stayed unshaded, both arms would be shaded, and they are the corner's only "
    "ways out. An L with one arm on the corner itself does not shade its bend.",
    question="These two are a corner square's only ways out. Do they have a twin in common?",
    example="2 2 3 4/2 3 4 1/3 4 1 5",
    find=find,
    argue=argue,
    case_of="corner-pair",
)
