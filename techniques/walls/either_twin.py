"""x clashes with a and with a's twin   ->   x is circled. A sandwich, with walls for touching."""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.clashes import Clashes, wall_family
from techniques.core.evidence import Evidence
from techniques.core.squares import Square
from techniques.core.technique import Argument, Move, Technique


@wall_family
def find(clashes: Clashes, square: Square) -> Iterator[Move]:
    for pair in clashes.pairs_among(clashes[square]):
        yield Move(EITHER_TWIN, 0, 1 << square, (square, *pair))


def argue(board: Board, move: Move) -> Argument:
    grid, (square, one, other) = board.grid, move.pattern
    evidence, name = Evidence(board, one, other), grid.names[square]
    if grid.geometry.sides[square] >> other & 1:
        one, other = other, one
    return evidence.argument(
        f"One of {words.twins_at(grid, 1 << one | 1 << other)} must be shaded. "
        f"{name} cannot be shaded along with {grid.names[one]}: {evidence.clash(one, square)}. "
        f"Nor along with {grid.names[other]}: {evidence.clash(other, square)}. "
        f"Either way it cannot be shaded"
    )


EITHER_TWIN = Technique(
    name="either-twin",
    level="hard",
    weight=0,
    counted_as=("either-twin step", "either-twin steps"),
    rule="Circle a square that clashes with each of two twins. Two squares clash if they share a "
    "side, or if shading both would close a wall.",
    proof="One of the twins must be shaded, and whichever it is, the square cannot be.",
    question="One of the two open twins must be shaded. Which square clashes with both?",
    example="#1 (1) 2 3/(4) 2 2 (1)/1 2 (3) 2/1 (4) 1 3",
    find=find,
    argue=argue,
)
