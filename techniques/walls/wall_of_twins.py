"""Three twins of x would close a wall together   ->   x is shaded."""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.clashes import Clashes, wall_family
from techniques.core.evidence import Evidence
from techniques.core.squares import Square, members
from techniques.core.technique import Argument, Move, Technique


@wall_family
def find(clashes: Clashes, square: Square) -> Iterator[Move]:
    twins = clashes.twins_of(square)
    if twins.bit_count() < 3:
        return
    for one in members(twins):
        later = twins & ~clashes[one] & -(2 << one)
        clashes_now = clashes.given(one)
        for other in members(later):
            for third in members(clashes_now(other) & later & ~clashes[other] & -(2 << other)):
                yield Move(WALL_OF_TWINS, 1 << square, 0, (square, one, other, third))


def argue(board: Board, move: Move) -> Argument:
    grid, (square, one, other, third) = board.grid, move.pattern
    evidence = Evidence(board, one, other, third)
    return evidence.argument(
        f"If {words.number_at(grid, square)} stayed unshaded, its twins "
        f"{words.named(grid, evidence.because)} would all be shaded. Together they would complete "
        f"{evidence.wall_closed_by(third, one, other)}"
    )


WALL_OF_TWINS = Technique(
    name="wall-of-twins",
    level="hard",
    weight=4,
    counted_as=("wall of twins", "walls of twins"),
    rule="Shade a square if three of its twins, all shaded, would close a wall.",
    proof="If the square stayed unshaded, all of its twins would be shaded, those three included.",
    question="The three open squares cannot all be shaded. Do they have a twin in common?",
    example="5 (4) #2 (6) #4 (2)/4 (1) (2) (3) (6) (5)/"
    "(6) #1 (1) #6 (3) #1/4 (3) 4 (2) 4 (6)/5 (2) 5 1 4 3",
    find=find,
    argue=argue,
)
