""". . x . .        . . o . .
. a a . .   ->   . a a . .      (against the top and left edges)
b b . . .        b b . . .

Shading x keeps the a below it unshaded, which shades the other a. Then the right b would be beside
a shade, and the left b would complete a wall from the left edge to the top. But one of the b's must
be shaded. If x alone rules out one of the b's, it is two pairs or a fork.
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.reasons import ToCircle
from techniques.core.squares import (
    Square,
    just,
    members,
    set_of,
)
from techniques.core.subarguments import Consequence, NoRoom, PartMaker
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes, clash_family


class KnockOn(Supposition, kind="knock-on"):
    """Shading the `square` would force a second shade, and leave a pair no room for its own."""

    square: ToCircle
    consequence: Consequence
    no_room: NoRoom


@clash_family
def find(clashes: Clashes, square: Square) -> Iterator[KnockOn]:
    if not (forced := clashes.forced_by(square)):
        return
    clashes_now = clashes.given(square)
    for second in members(forced):
        shades = just(square) | just(second)
        blocked = clashes_now(second) & ~clashes[square] & ~shades
        for (kept,) in clashes.ways_to_force(square, second):
            for pair in clashes.pairs_among(blocked):
                parts = PartMaker(clashes.board, set_of((kept, second, *pair)))
                yield KnockOn(
                    square=just(square),
                    consequence=parts.consequence(square, kept, just(second)),
                    no_room=parts.no_room(*pair, shades),
                )


TECHNIQUE = Technique(
    move=KnockOn,
    method=Method.CLASH,
    family=families.CHAINS,
    level="expert",
    weight=1,
    find=find,
    title="Knock-on",
    counted_as=("knock-on", "knock-ons"),
    rule="Circle a square if shading it would force one more shade, and the two together would "
    "stop both squares of a pair of twins from being shaded.",
    proof="The second shade is the twin of a square that the first keeps unshaded. With both in "
    "place, the other pair would repeat its number.",
    look_for="Find a pair of twins that is short of room. Try a square near it whose neighbour "
    "has a twin near it too.",
    question="Which square, if shaded, would force a shade on one of these pairs and leave no room "
    "for one on the other?",
    example="1 (4) 1 3/4 2 (3) 2/3 2 4 (1)/2 1 4 2",
)
