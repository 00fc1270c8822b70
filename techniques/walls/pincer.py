"""a . . a . a        a . . a . #
b . . b . .   ->   b . . b . .

If the last a stayed unshaded, both other a's would be shaded. Each of them rules out a b: here by
sharing a side, and elsewhere by a wall. But one of the b's must be shaded. This is a flanked pair
with walls for touching. If the two a's clash with each other, it is clashing twins.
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
from techniques.core.subarguments import NoRoom, PartMaker
from techniques.core.suppositions import Supposition
from techniques.core.technique import Method, Technique
from techniques.walls.clashes import Clashes, clash_family


class Pincer(Supposition, kind="pincer"):
    """With both `jaws` shaded a pair would have no room for its shade, and the `others` are twins
    of both jaws."""

    jaws: Cited
    others: ToShade
    no_room: NoRoom


@clash_family
def find(clashes: Clashes, square: Square) -> Iterator[Pincer]:
    twins = clashes.twins_of(square)
    if count(twins) < 2:
        return
    for one in members(twins):
        clashes_now = clashes.given(one)
        for other in members(twins & ~clashes[one] & after(one)):
            jaws = just(one) | just(other)
            blocked = (clashes[one] | clashes_now(other)) & ~jaws & ~just(square)
            for pair in clashes.pairs_among(blocked):
                no_room = PartMaker(clashes.board, jaws | set_of(pair)).no_room(*pair, jaws)
                others = clashes.twins_of_all(jaws) & ~set_of(pair)
                yield Pincer(jaws=jaws, others=others, no_room=no_room)


TECHNIQUE = Technique(
    move=Pincer,
    method=Method.CLASH,
    family=families.SEE_SAWS,
    level="expert",
    weight=3,
    find=find,
    title="Pincer",
    counted_as=("pincer", "pincers"),
    rule="Shade a square if two of its twins, both shaded, would stop both squares of another "
    "pair of twins from being shaded.",
    proof="If the square stayed unshaded, its twins would be shaded, and the other pair would "
    "repeat its number.",
    look_for="Start from a number that is open three times. Imagine two of them shaded, and see "
    "if each rules out one square of the same pair of twins.",
    question="One pair of twins here needs a shade, and two other squares would block it. What "
    "would force both of those to be shaded?",
    example="1 2 5 (3) 2/3 5 (4) 1 1/3 (1) 3 (2) 3/2 (3) 2 4 5",
)
