"""x clashes with a, b and c, whose three twins would close a wall   ->   x is circled."""

from collections.abc import Iterator
from itertools import combinations, product

from techniques.core import words
from techniques.core.board import Board
from techniques.core.clashes import Clashes, wall_family
from techniques.core.evidence import Evidence
from techniques.core.squares import Square, members, set_of
from techniques.core.technique import Argument, Move, Technique


@wall_family
def find(clashes: Clashes, square: Square) -> Iterator[Move]:
    rivals = clashes[square]
    forced = members(clashes.forced_by(square) & ~rivals)
    if len(forced) < 3:
        return
    beside_square = clashes.given(square)
    for one, other in combinations(forced[:-1], 2):
        # If any two of the three clash already, this is two pairs.
        if beside_square(one) >> other & 1:
            continue
        closers = clashes.given(square, one)(other) & ~beside_square(one) & ~beside_square(other)
        for third in members(closers & set_of(forced) & -(2 << other)):
            shades = one, other, third
            for kept in product(*(members(clashes.twins[shade] & rivals) for shade in shades)):
                if len(set(kept)) == 3:
                    yield Move(THREE_PAIRS, 0, 1 << square, (square, *kept, *shades))


def argue(board: Board, move: Move) -> Argument:
    square, kept, shades = move.pattern[0], move.pattern[1:4], move.pattern[4:]
    evidence, name = Evidence(board, *kept, *shades), board.grid.names[square]
    forcing = [evidence.forces(square, k, 1 << s) for k, s in zip(kept, shades, strict=True)]
    return evidence.argument(
        f"Suppose {name} were shaded. {' '.join(forcing)} But "
        f"{words.named(board.grid, set_of(shades))} would complete "
        f"{evidence.wall_closed_by(shades[2], square, *shades[:2])}. That rules out shading {name}"
    )


THREE_PAIRS = Technique(
    name="three-pairs",
    level="expert",
    weight=5,
    counted_as=("three-pairs step", "three-pairs steps"),
    rule="Circle a square if shading it would keep three others unshaded whose twins would "
    "together close a wall.",
    proof="All three twins would have to be shaded, and they would cut the grid. The square "
    "itself may be part of that wall.",
    question="Each of these three pairs needs a shade. Which square would force all three into "
    "one wall?",
    example="4 5 3 6 7/5 1 6 2 4/6 7 4 5 1/7 4 3 1 5/3 1 5 2 6",
    find=find,
    argue=argue,
)
