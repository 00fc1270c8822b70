"""a . a . a        a . a . #
. # . . .   ->   . # . . .      (against the top edge)

The first two a's cannot both be shaded, since they would complete a wall. So one of them stays
unshaded, and any twin of both is shaded. This is pair plus third with walls for touching.
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.reasons import Cited, ToShade
from techniques.core.squares import (
    Square,
    after,
    count,
    just,
    members,
)
from techniques.core.subarguments import Clash, PartMaker
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes, clash_family


class ClashingTwins(Supposition, kind="clashing-twins"):
    """The two squares of `clashing` cannot both be shaded, and the `others` are twins of both."""

    clashing: Cited
    others: ToShade
    clash: Clash


@clash_family
def find(clashes: Clashes, square: Square) -> Iterator[ClashingTwins]:
    twins = clashes.twins_of(square)
    if count(twins) < 2:
        return
    for one in members(twins):
        for other in members(clashes[one] & twins & after(one)):
            both = just(one) | just(other)
            clash = PartMaker(clashes.board, both).clash(other, just(one))
            yield ClashingTwins(clashing=both, others=clashes.twins_of_all(both), clash=clash)


TECHNIQUE = Technique(
    move=ClashingTwins,
    method=Method.CLASH,
    family=families.EITHER_TWIN,
    level="hard",
    weight=2,
    find=find,
    title="Clashing twins",
    counted_as=("clashing-twins step", "clashing-twins steps"),
    rule="Shade a square if two of its twins clash: shading both would close a wall.",
    proof="If the square stayed unshaded, all of its twins would be shaded, those two included.",
    look_for="Find a number that has two open twins, and see if those two would close a wall "
    "together.",
    question="The two equal numbers here cannot both be shaded. Do they have a twin in common?",
    example="2 (4) 3 (1) 5/5 5 (2) #5 (1)/5 2 3 (4) 3/(4) 1 5 5 (2)/#5 (3) 5 5 (4)",
)
