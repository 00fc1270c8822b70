"""Two twins of x, both shaded, would block both squares of another pair   ->   x is shaded.

A flanked pair, with walls for touching.
"""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.clashes import Clashes, wall_family
from techniques.core.evidence import Evidence
from techniques.core.squares import Square, members
from techniques.core.technique import Argument, Move, Technique


@wall_family
def find(clashes: Clashes, square: Square) -> Iterator[Move]:
    jaws = clashes.twins_of(square)
    if jaws.bit_count() < 2:
        return
    for one in members(jaws):
        clashes_now = clashes.given(one)
        for other in members(jaws & ~clashes[one] & -(2 << one)):
            blocked = (clashes[one] | clashes_now(other)) & ~(1 << square | 1 << one | 1 << other)
            for pair in clashes.pairs_among(blocked):
                yield Move(PINCER, 1 << square, 0, (square, one, other, *pair))


def argue(board: Board, move: Move) -> Argument:
    grid, (square, one, other, *pair) = board.grid, move.pattern
    evidence = Evidence(board, one, other, *pair)
    return evidence.argument(
        f"If {words.number_at(grid, square)} stayed unshaded, its twins {grid.names[one]} and "
        f"{grid.names[other]} would both be shaded. {evidence.blocks(pair, one, other)}"
    )


PINCER = Technique(
    name="pincer",
    level="expert",
    weight=3,
    counted_as=("pincer", "pincers"),
    rule="Shade a square if two of its twins, both shaded, would stop both squares of another "
    "pair of twins from being shaded.",
    proof="If the square stayed unshaded, its twins would be shaded, and the other pair would "
    "repeat its number.",
    question="One pair of twins here needs a shade, and two other squares would block it. What "
    "would force both of those to be shaded?",
    example="1 2 5 (3) 2/3 5 (4) 1 1/3 (1) 3 (2) 3/2 (3) 2 4 5",
    find=find,
    argue=argue,
)
