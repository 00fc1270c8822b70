""". . . . a        . . . . a
. b b a a   ->   . b b a #      (against the top and left edges)
# . b . .        # . b . .

If the right a stayed unshaded, both other a's would be shaded. One of them keeps the b beside it
unshaded, which shades both of its twins, and the new shades would complete a wall. If just one
more shade follows, it is a pincer.
"""

from collections.abc import Iterator

from techniques.core.board import Mark
from techniques.core.reasons import Cited, Move, ToShade
from techniques.core.squares import Square, Squares, count, union
from techniques.core.subarguments import Clash, Consequence
from techniques.core.technique import Family, Technique
from techniques.core.wording_protocol import Words
from techniques.walls.clashes import Clashes, clash_family
from techniques.walls.relays import leads_to_a_breach, relays, some_of

_MOST_TWINS = 4


class TwinRelay(Move, kind="twin-relay"):
    """Shading all of `clashing` would force more shades, until some of them clash. The `others`
    are twins of all of `clashing`."""

    clashing: Cited
    others: ToShade
    consequences: tuple[Consequence, ...]
    clash: Clash

    @property
    def supposed_shades(self) -> Squares:
        return self.clashing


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


def tell(move: TwinRelay, words: Words) -> Iterator[str]:
    yield words.say(
        "{clashing} are worth a try, because shading them would force more shades close by. "
        "Suppose they were shaded.",
        clashing=words.the(move.clashing),
    )
    yield from map(words.consequence, move.consequences)
    yield words.clash(move.clash)
    yield words.say("So that cannot be.")
    yield words.twins_of_each(move.clashing, move.others)
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=TwinRelay,
    family=Family.LONG,
    level="expert",
    weight=5,
    find=find,
    tell=tell,
    title="Twin relay",
    counted_as=("twin relay", "twin relays"),
    rule="Shade a square if its twins, all shaded, would keep one or two other squares unshaded, "
    "and the shades that those force would clash.",
    proof="If the square stayed unshaded, its twins would be shaded, and the rest would follow.",
    question="Which equal numbers here cannot all be shaded, for the shades that they would force? "
    "Do they have a twin in common?",
    example="4 8 6 3 7 5 2/(5) 9 9 7 7 8 3/#3 (5) 9 4 2 6 8/(6) 2 3 8 5 4 7",
)
