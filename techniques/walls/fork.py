""". . . . x        . . . . o
. . . a a   ->   . . . a a      (in the top right corner)
. . . . a        . . . . a

Shading x keeps the a below it unshaded, which shades both of that a's twins. With x they would
complete a wall. If those twins clash without x, it is clashing twins.
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.reasons import ToCircle
from techniques.core.squares import (
    Square,
    after,
    count,
    just,
    members,
    set_of,
)
from techniques.core.subarguments import Clash, Consequence, PartMaker
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes, clash_family


class Fork(Supposition, kind="fork"):
    """Shading the `square` would force two shades at once, and they would clash."""

    square: ToCircle
    consequence: Consequence
    clash: Clash


@clash_family
def find(clashes: Clashes, square: Square) -> Iterator[Fork]:
    for kept in members(clashes[square]):
        prongs = clashes.twins_of(kept) & ~clashes[square] & ~just(square)
        if count(prongs) < 2:
            continue
        clashes_now = clashes.given(square)
        for one in members(prongs):
            for other in members(clashes_now(one) & prongs & ~clashes[one] & after(one)):
                parts = PartMaker(clashes.board, set_of((kept, one, other)))
                yield Fork(
                    square=just(square),
                    consequence=parts.consequence(square, kept, just(one) | just(other)),
                    clash=parts.clash(other, just(one) | just(square)),
                )


TECHNIQUE = Technique(
    move=Fork,
    method=Method.CLASH,
    family=families.CHAINS,
    level="expert",
    weight=0,
    find=find,
    title="Fork",
    counted_as=("fork", "forks"),
    rule="Circle a square if shading it would keep a number unshaded whose two twins would then "
    "close a wall with it.",
    proof="The number that stays unshaded shades both of its twins, and the three shades cut the "
    "grid.",
    look_for="Find a number with two twins near a wall, and try the squares beside that number.",
    question="If one of these equal numbers stays unshaded, the other two are shaded. Which "
    "square would cause that and join their wall?",
    example="#1 (3) (1) 4/(1) 4 3 3/3 2 4 3/3 (1) 2 4",
)
