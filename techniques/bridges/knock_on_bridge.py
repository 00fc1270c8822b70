""". . . x b .        . . . o b .
. . . . . .        . . . . . .
# . a . . .   ->   # . a . . .      (against the left and right edges)
. # . # . #        . # . # . #
. . a . b .        . . a . b .

Shading x keeps the b beside it unshaded, which shades the other b. With the bridge of a's, that
would complete a wall from edge to edge. x may force two such shades, and may be part of the wall.
"""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from techniques.bridges.family import Attempt, bridge_family
from techniques.core import families
from techniques.core.board import Board
from techniques.core.bridges import BridgedWall
from techniques.core.reasons import ToCircle
from techniques.core.squares import Square, just, members, set_of
from techniques.core.subarguments import Consequence, PartMaker
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes


class KnockOnBridge(Supposition, kind="knock-on-bridge"):
    """Shading the `square` would force one or two more shades, and so complete a wall across
    bridges."""

    square: ToCircle
    consequences: tuple[Consequence, ...]
    wall: BridgedWall


@bridge_family(wide=True)
def find(clashes: Clashes, square: Square) -> Iterator[Attempt]:
    forced = members(clashes.forced_by(square))
    for how_many in (1, 2):
        for chosen in combinations(forced, how_many):
            shades = set_of(chosen)
            if clashes[chosen[0]] & shades:
                continue
            for kept in clashes.ways_to_force(square, *chosen):
                move = partial(_move, clashes.board, square, kept, chosen)
                yield Attempt(shades | just(square), shades, shades | set_of(kept), move)


def _move(
    board: Board,
    square: Square,
    kept: tuple[Square, ...],
    forced: tuple[Square, ...],
    wall: BridgedWall,
) -> KnockOnBridge:
    consequences = PartMaker(board, wall.shaded).consequences(square, kept, forced)
    return KnockOnBridge(square=just(square), consequences=consequences, wall=wall)


TECHNIQUE = Technique(
    move=KnockOnBridge,
    method=Method.LONG,
    family=families.BRIDGES,
    level="expert",
    weight=5,
    find=find,
    title="Knock-on bridge",
    counted_as=("knock-on bridge", "knock-on bridges"),
    rule="Circle a square if shading it would force one or two more shades, and those would close "
    "a wall across bridges.",
    proof="Each forced shade is the twin of a square that the first keeps unshaded. With them in "
    "place, the wall closes however its bridges are shaded.",
    look_for="Find the last gaps in a bridged wall. If a gap has a twin, try the squares beside "
    "that twin.",
    question="A wall here is nearly closed, across bridges. Which square, if shaded, would force a "
    "shade into its last gap?",
    example="(1) 5 6 3 8 2/#5 (6) 7 (2) 1 (3)/(3) #1 (2) #6 (5) #7/2 (3) 7 (5) 8 (6)/6 2 3 1 4 5",
)
