"""x clashes with a, and two twins of a would close a wall with x   ->   x is circled."""

from collections.abc import Iterator

from techniques.core.board import Board
from techniques.core.clashes import Clashes, wall_family
from techniques.core.evidence import Evidence
from techniques.core.squares import Square, members
from techniques.core.technique import Argument, Move, Technique


@wall_family
def find(clashes: Clashes, square: Square) -> Iterator[Move]:
    rivals = clashes[square]
    for kept in members(rivals):
        prongs = clashes.twins_of(kept) & ~rivals & ~(1 << square)
        if prongs.bit_count() > 1:
            clashes_now = clashes.given(square)
            for one in members(prongs):
                for other in members(clashes_now(one) & prongs & ~clashes[one] & -(1 << one)):
                    yield Move(FORK, 0, 1 << square, (square, kept, one, other))


def argue(board: Board, move: Move) -> Argument:
    names, (square, kept, one, other) = board.grid.names, move.pattern
    evidence = Evidence(board, kept, one, other)
    return evidence.argument(
        f"Suppose {names[square]} were shaded. "
        f"{evidence.forces(square, kept, 1 << one | 1 << other)} "
        f"But with {names[square]} {evidence.clash(one, other, square)}. "
        f"That rules out shading {names[square]}"
    )


FORK = Technique(
    name="fork",
    level="expert",
    weight=0,
    counted_as=("fork", "forks"),
    rule="Circle a square if shading it would keep a number unshaded whose two twins would then "
    "close a wall with it.",
    proof="The number that stays unshaded shades both of its twins, and the three shades cut the "
    "grid.",
    question="If one of these equal numbers stays unshaded, the other two are shaded. Which "
    "square would cause that and join their wall?",
    example="#1 (3) (1) 4/(1) 4 3 3/3 2 4 3/3 (1) 2 4",
    find=find,
    argue=argue,
)
