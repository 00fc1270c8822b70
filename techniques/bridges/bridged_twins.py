""". . . . . # . .        . . . . . # . .
c . a . c . . c        c . a . c . . #
. # . # . . . .   ->   . # . # . . . .      (against the top and left edges)
. . a . . . . .        . . a . . . . .

The a's are a bridge. With it, the first two c's would complete a wall from the left edge to the
top. So one of those stays unshaded, and any twin of both is shaded. This is clashing twins, or a
wall of twins, across bridges.
"""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from techniques.bridges.family import Attempt, bridge_family
from techniques.core import families
from techniques.core.board import Board
from techniques.core.bridges import BridgedWall
from techniques.core.reasons import Cited, ToShade
from techniques.core.squares import Square, Squares, members, set_of
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes


class BridgedTwins(Supposition, kind="bridged-twins"):
    """The `clashing` squares cannot all be shaded, and the `others` are twins of all of them."""

    clashing: Cited
    others: ToShade
    wall: BridgedWall


@bridge_family(wide=True)
def find(clashes: Clashes, square: Square) -> Iterator[Attempt]:
    twins = members(clashes.twins_of(square))
    for how_many in (2, 3):
        for chosen in combinations(twins, how_many):
            shades = set_of(chosen)
            if not any(clashes[twin] & shades for twin in chosen):
                yield Attempt(shades, shades, shades, partial(_move, clashes.board, shades))


def _move(board: Board, clashing: Squares, wall: BridgedWall) -> BridgedTwins:
    others = board.grid.twins_of_all(clashing) & board.open & ~wall.involved
    return BridgedTwins(clashing=clashing, others=others, wall=wall)


TECHNIQUE = Technique(
    move=BridgedTwins,
    method=Method.LONG,
    family=families.BRIDGES,
    level="expert",
    weight=5,
    find=find,
    title="Bridged twins",
    counted_as=("bridged-twins step", "bridged-twins steps"),
    rule="Shade a square if two or three of its twins, all shaded, would close a wall across "
    "bridges.",
    proof="If the square stayed unshaded, all of its twins would be shaded, and the wall would "
    "close.",
    look_for="Find a number whose twins each lie in a gap of the same bridged wall.",
    question="Which equal numbers here would close a wall across bridges, if all were shaded? Do "
    "they have a twin in common?",
    example="4 8 6 9 (3) #5 (2) 7/1 (6) 7 (3) 1 (8) 4 1/(2) #5 (4) #8 (6) 3 9 10/"
    "9 (2) 7 (5) 8 6 3 4/8 9 3 2 4 1 6 5",
)
