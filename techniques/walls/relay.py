""". . . a x        . . . a o
. b b a .   ->   . b b a .      (against the top and left edges)
# . b . .        # . b . .

Shading x keeps the a beside it unshaded, which shades the other a. That keeps the b beside it
unshaded, which shades both of its twins. The new shades would complete a wall. If only two shades
are forced, it is a fork, two pairs or a knock-on.
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.board import Mark
from techniques.core.reasons import ToCircle
from techniques.core.squares import Square, count, just
from techniques.core.subarguments import Clash, Consequence
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes, clash_family
from techniques.walls.relays import leads_to_a_breach, relays


class Relay(Supposition, kind="relay"):
    """Shading the `square` would force shades that force others, until some of them clash."""

    square: ToCircle
    consequences: tuple[Consequence, ...]
    clash: Clash


@clash_family
def find(clashes: Clashes, square: Square) -> Iterator[Relay]:
    if leads_to_a_breach(clashes, Mark(square, shaded=True)):
        for consequences, clash in relays(clashes, square, just(square)):
            if sum(count(consequence.twins) for consequence in consequences) <= 2:
                # A simpler technique finds this move, so a longer relay would be pointless.
                return
            yield Relay(square=just(square), consequences=consequences, clash=clash)


TECHNIQUE = Technique(
    move=Relay,
    method=Method.LONG,
    family=families.CHAINS,
    level="expert",
    weight=5,
    find=find,
    title="Relay",
    counted_as=("relay", "relays"),
    rule="Circle a square if shading it would keep two others unshaded, one after the other, and "
    "the shades that those force would clash.",
    proof="Each square that stays unshaded shades its twins. In the end two shades share a side, "
    "or a wall closes.",
    look_for="Try a square whose neighbour has a twin, and go on if that twin's neighbour has a "
    "twin too.",
    question="A shade on one of these squares would force a second, and that a third. Where would "
    "they clash?",
    example="1 5 6 7 3 2/(5) 8 8 7 2 3/#6 (1) 8 5 4 7/(2) 3 5 1 6 4",
)
