"""x clashes with a and with b, whose twins clash with each other   ->   x is circled.

An offset pair, with walls for touching. x itself may be part of the wall between the twins.
"""

from collections.abc import Iterator

from techniques.core.board import Board
from techniques.core.clashes import Clashes, wall_family
from techniques.core.evidence import Evidence
from techniques.core.squares import Square, members
from techniques.core.technique import Argument, Move, Technique


@wall_family
def find(clashes: Clashes, square: Square) -> Iterator[Move]:
    forced = clashes.forced_by(square)
    if forced.bit_count() < 2:
        return
    rivals, clashes_now = clashes[square], clashes.given(square)
    forced &= ~rivals
    for one in members(forced):
        for other in members(clashes_now(one) & forced & -(1 << one)):
            for kept in members(clashes.twins[one] & rivals):
                for other_kept in members(clashes.twins[other] & rivals & ~(1 << kept)):
                    yield Move(TWO_PAIRS, 0, 1 << square, (square, kept, one, other_kept, other))


def argue(board: Board, move: Move) -> Argument:
    names, (square, kept, one, other_kept, other) = board.grid.names, move.pattern
    evidence = Evidence(board, *move.pattern[1:])
    return evidence.argument(
        f"Suppose {names[square]} were shaded. {evidence.forces(square, kept, 1 << one)} "
        f"{evidence.forces(square, other_kept, 1 << other)} But {names[one]} and {names[other]} "
        f"cannot both be shaded: {evidence.clash(one, other, square)}. That rules out shading "
        f"{names[square]}"
    )


TWO_PAIRS = Technique(
    name="two-pairs",
    level="expert",
    weight=1,
    counted_as=("two-pairs step", "two-pairs steps"),
    rule="Circle a square if shading it would keep two others unshaded whose twins clash.",
    proof="Both of those twins would have to be shaded, and they share a side or close a wall. "
    "The square itself may be part of that wall.",
    question="Each of these two pairs of twins needs a shade. Which square would force two shades "
    "that clash?",
    example="(1) (4) (3) 2/#1 (3) 1 1/(2) 1 1 (4)/4 1 (2) 1",
    find=find,
    argue=argue,
)
