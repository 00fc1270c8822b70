""". . . . a        . . . . a
. b b a a   ->   . b b a #      (against the top and left edges)
# . b . .        # . b . .

If the right a stayed unshaded, both other a's would be shaded. One of them keeps the b beside it
unshaded, which shades both of its twins, and the new shades would complete a wall. If just one
more shade follows, it is a pincer.
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.board import Mark
from techniques.core.reasons import Cited, ToShade
from techniques.core.squares import Square, count, union
from techniques.core.subarguments import Clash, Consequence
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes, clash_family
from techniques.walls.relays import leads_to_a_breach, relays, some_of

_MOST_TWINS = 4


class TwinRelay(Supposition, kind="twin-relay"):
    """Shading all of `clashing` would force more shades, until some of them clash. The `others`
    are twins of all of `clashing`."""

    clashing: Cited
    others: ToShade
    consequences: tuple[Consequence, ...]
    clash: Clash


@clash_family
def find(clashes: Clashes, square: Square) -> Iterator[TwinRelay]:
    if not leads_to_a_breach(clashes, Mark(square, shaded=False)):
        return
    found = []
    for twins in some_of(clashes.twins_of(square), _MOST_TWINS):
        for consequences, clash in relays(clashes, square, twins) if count(twins) > 1 else ():
            others = clashes.twins_of_all(twins) & ~union(c.involved for c in consequences)
            found.append(
                TwinRelay(clashing=twins, others=others, consequences=consequences, clash=clash)
            )
    yield from sorted(found, key=lambda move: count(move.because & clashes.board.open))


TECHNIQUE = Technique(
    move=TwinRelay,
    method=Method.LONG,
    family=families.CHAINS,
    level="expert",
    weight=5,
    find=find,
    title="Twin relay",
    counted_as=("twin relay", "twin relays"),
    rule="Shade a square if its twins, all shaded, would keep one or two other squares unshaded, "
    "and the shades that those force would clash.",
    proof="If the square stayed unshaded, its twins would be shaded, and the rest would follow.",
    look_for="Start from a number with open twins. Imagine them shaded, and follow the neighbours "
    "that have twins.",
    question="Which equal numbers here cannot all be shaded, for the shades that they would force? "
    "Do they have a twin in common?",
    example="4 8 6 3 7 5 2/(5) 9 9 7 7 8 3/#3 (5) 9 4 2 6 8/(6) 2 3 8 5 4 7",
)
