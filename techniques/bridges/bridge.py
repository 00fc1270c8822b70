"""x . a . b .        o . a . b .
. # . # . #   ->   . # . # . #      (against the left and right edges)
. . a . b .        . . a . b .

One of the two a's must be shaded, and either would join the two shades beside them. So those are
as good as one wall, and the pair is a bridge. So are the b's. Shading x would then complete a wall
from edge to edge. There may be up to six bridges, and x itself may be one end of a bridge.
"""

from collections.abc import Iterator

from techniques.bridges.family import Attempt, bridge_family
from techniques.core import families
from techniques.core.bridges import BridgedWall
from techniques.core.reasons import ToCircle
from techniques.core.squares import NOWHERE, Square, just
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes


class AcrossBridges(Supposition, kind="bridge"):
    """Shading the `square` would complete a wall across bridges."""

    square: ToCircle
    wall: BridgedWall


@bridge_family(wide=False)
def find(clashes: Clashes, square: Square) -> Iterator[Attempt]:
    alone = just(square)
    yield Attempt(alone, alone, NOWHERE, lambda wall: AcrossBridges(square=alone, wall=wall))


TECHNIQUE = Technique(
    move=AcrossBridges,
    method=Method.LONG,
    family=families.BRIDGES,
    level="expert",
    weight=5,
    find=find,
    title="Bridge",
    aliases=("bridges",),
    counted_as=("bridge step", "bridge steps"),
    rule="Two twins are a bridge if either of them, shaded, would join the same two walls. Circle "
    "a square if shading it would close a wall across bridges.",
    proof="One twin of each bridge must be shaded, so the walls are joined whichever it is. No "
    "square may serve in two bridges, since its one shade cannot close two gaps.",
    look_for="Mark each pair of twins whose squares both touch the same two walls. Then follow "
    "the walls across your marks.",
    question="One of each pair here must be shaded. Which walls are joined whichever it is, and "
    "where is the last gap?",
    example="1 3 5 2 7 6/3 (5) 7 (1) 4 (2)/(5) #1 (2) #3 (6) #7/2 (6) 7 (5) 4 (3)/7 2 3 6 5 1",
)
