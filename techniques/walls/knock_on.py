"""Shading x forces one more shade, and the two block both squares of a pair   ->   x is circled."""

from collections.abc import Iterator

from techniques.core.board import Board
from techniques.core.clashes import Clashes, wall_family
from techniques.core.evidence import Evidence
from techniques.core.squares import Square, members
from techniques.core.technique import Argument, Move, Technique


@wall_family
def find(clashes: Clashes, square: Square) -> Iterator[Move]:
    rivals = clashes[square]
    forced = clashes.forced_by(square) & ~rivals
    if not forced:
        return
    clashes_now = clashes.given(square)
    for second in members(forced):
        for kept in members(clashes.twins[second] & rivals):
            # If the first shade alone blocks one of the pair, this is two pairs or a fork.
            blocked = clashes_now(second) & ~(rivals | 1 << square | 1 << second)
            for pair in clashes.pairs_among(blocked):
                yield Move(KNOCK_ON, 0, 1 << square, (square, kept, second, *pair))


def argue(board: Board, move: Move) -> Argument:
    names, (square, kept, second, *pair) = board.grid.names, move.pattern
    evidence = Evidence(board, kept, second, *pair)
    return evidence.argument(
        f"Suppose {names[square]} were shaded. {evidence.forces(square, kept, 1 << second)} "
        f"{evidence.blocks(pair, square, second)}"
    )


KNOCK_ON = Technique(
    name="knock-on",
    heading="Knock-on",
    level="expert",
    weight=5,
    counted_as=("knock-on", "knock-ons"),
    rule="Circle a square if shading it would force one more shade, and the two together would "
    "stop both squares of a pair of twins from being shaded.",
    proof="The second shade is the twin of a square that the first keeps unshaded. With both in "
    "place, the other pair would repeat its number.",
    question="Which square, if shaded, would force a shade on one of these pairs and leave no room "
    "for one on the other?",
    example="1 (4) 1 3/4 2 (3) 2/3 2 4 (1)/2 1 4 2",
    find=find,
    argue=argue,
)
