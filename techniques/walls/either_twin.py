"""# . x .        # . o .
. a a .   ->   . a a .      (against the top and left edges)

One of two twins must be shaded. x is beside the right a, and with the left a it would complete a
wall. So x cannot be shaded whichever it is. This is a sandwich with walls for touching;
if x is beside both twins, it is just a sandwich.
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.reasons import ToCircle
from techniques.core.squares import (
    Square,
    just,
)
from techniques.core.subarguments import NoRoom, PartMaker
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes, clash_family


class EitherTwin(Supposition, kind="either-twin"):
    """The `square` clashes with each of two twins."""

    square: ToCircle
    twins: NoRoom


@clash_family
def find(clashes: Clashes, square: Square) -> Iterator[EitherTwin]:
    for one, other in clashes.pairs_among(clashes[square]):
        twins = PartMaker(clashes.board, just(one) | just(other)).no_room(one, other, just(square))
        yield EitherTwin(square=just(square), twins=twins)


TECHNIQUE = Technique(
    move=EitherTwin,
    method=Method.CLASH,
    family=families.EITHER_TWIN,
    level="hard",
    weight=0,
    find=find,
    title="Either twin",
    counted_as=("either-twin step", "either-twin steps"),
    rule="Circle a square that clashes with each of two twins. Two squares clash if they share a "
    "side, or if shading both would close a wall.",
    proof="One of the twins must be shaded, and whichever it is, the square cannot be.",
    look_for="Take two twins that are close together. Try the squares that touch one of them and "
    "lie near a wall or an edge.",
    question="One of the two twins must be shaded. Which square clashes with both?",
    example="#1 (1) 2 3/(4) 2 2 (1)/1 2 (3) 2/1 (4) 1 3",
)
