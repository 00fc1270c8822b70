""". x a . a        . o a . a
. b . . b   ->   . b . . b

Shading x keeps the near a and the near b unshaded, which shades the far a and the far b. Those two
clash: here they share a side, and elsewhere they complete a wall, of which x may be a part. This
is an offset pair with walls for touching. If x clashes with a far twin itself, it is either twin.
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


class TwoPairs(Supposition, kind="two-pairs"):
    """Shading the `square` would force a shade in each of two pairs, and those would clash."""

    square: ToCircle
    consequences: tuple[Consequence, ...]
    clash: Clash


@clash_family
def find(clashes: Clashes, square: Square) -> Iterator[TwoPairs]:
    forced = clashes.forced_by(square)
    if count(forced) < 2:
        return
    clashes_now = clashes.given(square)
    for one in members(forced):
        for other in members(clashes_now(one) & forced & after(one)):
            for kept in clashes.ways_to_force(square, one, other):
                parts = PartMaker(clashes.board, set_of((*kept, one, other)))
                yield TwoPairs(
                    square=just(square),
                    consequences=parts.consequences(square, kept, (one, other)),
                    clash=parts.clash(other, just(one) | just(square)),
                )


TECHNIQUE = Technique(
    move=TwoPairs,
    method=Method.CLASH,
    family=families.SEE_SAWS,
    level="expert",
    weight=2,
    find=find,
    title="Two pairs",
    counted_as=("two-pairs step", "two-pairs steps"),
    rule="Circle a square if shading it would keep two others unshaded whose twins clash.",
    proof="Both of those twins would have to be shaded, and they share a side or close a wall. "
    "The square itself may be part of that wall.",
    look_for="Find two squares that clash, and that each have a twin. Then look for a square "
    "beside both of those twins.",
    question="Each of these two pairs of twins needs a shade. Which square would force two shades "
    "that clash?",
    example="(1) (4) (3) 2/#1 (3) 1 1/(2) 1 1 (4)/4 1 (2) 1",
)
