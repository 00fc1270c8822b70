"""Two twins of x clash   ->   x is shaded. Pair plus third, with walls for touching."""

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
    if twins.bit_count() > 1:
        for one in members(twins):
            for other in members(clashes[one] & twins):
                if one < other:
                    yield Move(CLASHING_TWINS, 1 << square, 0, (square, one, other))


def argue(board: Board, move: Move) -> Argument:
    grid, (square, one, other) = board.grid, move.pattern
    evidence = Evidence(board, one, other)
    return evidence.argument(
        f"If {words.number_at(grid, square)} stayed unshaded, its twins {grid.names[one]} and "
        f"{grid.names[other]} would both be shaded. But {evidence.clash(one, other)}"
    )


CLASHING_TWINS = Technique(
    name="clashing-twins",
    level="hard",
    weight=2,
    counted_as=("clashing-twins step", "clashing-twins steps"),
    rule="Shade a square if two of its twins clash: shading both would close a wall.",
    proof="If the square stayed unshaded, all of its twins would be shaded, those two included.",
    question="The two open squares cannot both be shaded. Do they have a twin in common?",
    example="2 (4) 3 (1) 5/5 5 (2) #5 (1)/5 2 3 (4) 3/(4) 1 5 5 (2)/#5 (3) 5 5 (4)",
    find=find,
    argue=argue,
)
