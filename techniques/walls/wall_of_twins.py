""". . . . . # .        . . . . . # .
a . a . a . a   ->   a . a . a . #      (against the top and left edges)
. # . # . . .        . # . # . . .

The first three a's cannot all be shaded, since they would complete a wall from the left edge to
the top. So one of them stays unshaded, and any twin of all three is shaded. If two of them would
do, it is clashing twins.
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
    set_of,
)
from techniques.core.subarguments import PartMaker, Wall
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes, clash_family


class WallOfTwins(Supposition, kind="wall-of-twins"):
    """The `three` squares cannot all be shaded, and the `others` are twins of all of them."""

    three: Cited
    others: ToShade
    wall: Wall


@clash_family
def find(clashes: Clashes, square: Square) -> Iterator[WallOfTwins]:
    twins = clashes.twins_of(square)
    if count(twins) < 3:
        return
    for one in members(twins):
        later = twins & ~clashes[one] & after(one)
        clashes_now = clashes.given(one)
        for other in members(later):
            for third in members(clashes_now(other) & later & ~clashes[other] & after(other)):
                three = set_of((one, other, third))
                wall = PartMaker(clashes.board, three).wall(third, three ^ just(third))
                yield WallOfTwins(three=three, others=clashes.twins_of_all(three), wall=wall)


TECHNIQUE = Technique(
    move=WallOfTwins,
    method=Method.CLASH,
    family=families.EITHER_TWIN,
    level="hard",
    weight=4,
    find=find,
    title="Wall of twins",
    counted_as=("wall of twins", "walls of twins"),
    rule="Shade a square if three of its twins, all shaded, would close a wall.",
    proof="If the square stayed unshaded, all of its twins would be shaded, those three included.",
    look_for="Find a number that has three open twins, and see if each of them touches a wall.",
    question="The three equal numbers here cannot all be shaded. Do they have a twin in common?",
    example="5 (4) #2 (6) #4 (2)/4 (1) (2) (3) (6) (5)/"
    "(6) #1 (1) #6 (3) #1/4 (3) 4 (2) 4 (6)/5 (2) 5 1 4 3",
)
