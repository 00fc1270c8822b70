""". . . . #        . . . . #
. . . # .        . . . # .
x . a . a   ->   o . a . a      (against the top and left edges)
. # . # .        . # . # .
. . a . .        . . a . .

Either the middle a is shaded, or else both of its twins are. Both ways join the shade beside x to
the one at the top, so shading x would complete a wall. Two pairs that clash can do the same: see
`core.bridges` for the three shapes. If plain pairs are enough, it is a bridge.
"""

from collections.abc import Iterator

from techniques.bridges import bridge
from techniques.bridges.bridge_candidates import Span
from techniques.bridges.family import Attempt, bridge_family
from techniques.core import families
from techniques.core.bridges import Bridge
from techniques.core.squares import NOWHERE, Square, just
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes


class WideBridge(bridge.AcrossBridges, kind="wide-bridge"):
    """Shading the `square` would complete a wall across bridges, of which some are wide."""


def _any_wide(spans: list[Span]) -> bool:
    return any(span.kind is not Bridge for span in spans)


@bridge_family(wide=True, keep=_any_wide)
def find(clashes: Clashes, square: Square) -> Iterator[Attempt]:
    alone = just(square)
    yield Attempt(alone, alone, NOWHERE, lambda wall: WideBridge(square=alone, wall=wall))


TECHNIQUE = Technique(
    move=WideBridge,
    method=Method.LONG,
    family=families.BRIDGES,
    level="expert",
    weight=5,
    find=find,
    title="Wide bridge",
    counted_as=("wide-bridge step", "wide-bridge steps"),
    rule="Three or four squares are a wide bridge if they can be shaded in two ways, and both join "
    "the same two walls. Circle a square if shading it would close a wall across such bridges.",
    proof="A number with two twins is shaded, or else both twins are. Of two pairs side by side, "
    "two squares that touch cannot both be shaded. So one of the two ways is certain.",
    look_for="Where a wall breaks off at three or four twins, work out their two ways, and see if "
    "both reach the next wall.",
    question="Some of these numbers can be shaded in only two ways. Which walls do both ways join, "
    "and where is the last gap?",
    example="7 5 4 (6) #1 (2)/5 7 (6) #4 (3) 1/6 (4) 2 (5) 2 7/"
    "(4) #6 (7) #2 (5) 3/3 (1) 2 (7) 4 6/2 3 5 1 7 4",
)
