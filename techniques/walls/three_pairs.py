""". . a . . . a        . . a . . . a
. . x b . b .   ->   . . o b . b .      (against the right edge)
. . c . . . c        . . c . . . c

Shading x keeps the near a, b and c unshaded, which shades the far three. Together those would
complete a wall, of which x may be a part. If any two of them clash already, it is two pairs.
"""

from collections.abc import Iterator
from itertools import combinations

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
from techniques.core.subarguments import Consequence, PartMaker, Wall
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes, clash_family


class ThreePairs(Supposition, kind="three-pairs"):
    """Shading the `square` would force a shade in each of three pairs, and so complete a wall."""

    square: ToCircle
    consequences: tuple[Consequence, ...]
    wall: Wall


@clash_family
def find(clashes: Clashes, square: Square) -> Iterator[ThreePairs]:
    forced = clashes.forced_by(square)
    if count(forced) < 3:
        return
    clashes_now = clashes.given(square)
    for one, other in combinations(members(forced)[:-1], 2):
        if clashes_now(one) & just(other):
            continue
        closers = clashes.given(square, one)(other) & ~clashes_now(one) & ~clashes_now(other)
        for third in members(closers & forced & after(other)):
            for kept in clashes.ways_to_force(square, one, other, third):
                parts = PartMaker(clashes.board, set_of((*kept, one, other, third)))
                yield ThreePairs(
                    square=just(square),
                    consequences=parts.consequences(square, kept, (one, other, third)),
                    wall=parts.wall(third, set_of((square, one, other))),
                )


TECHNIQUE = Technique(
    move=ThreePairs,
    method=Method.CLASH,
    family=families.SEE_SAWS,
    level="expert",
    weight=4,
    find=find,
    title="Three pairs",
    counted_as=("three-pairs step", "three-pairs steps"),
    rule="Circle a square if shading it would keep three others unshaded whose twins would "
    "together close a wall.",
    proof="All three twins would have to be shaded, and they would cut the grid. The square "
    "itself may be part of that wall.",
    look_for="Look for a square with three neighbours that each have a twin near the same wall.",
    question="Each of these three pairs needs a shade. Which square would force all three into "
    "one wall?",
    example="4 5 3 6 7/5 1 6 2 4/6 7 4 5 1/7 4 3 1 5/3 1 5 2 6",
)
