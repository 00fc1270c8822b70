"""a . . a . a        a . . a . #
b . . b . .   ->   b . . b . .

If the last a stayed unshaded, both other a's would be shaded. Each of them rules out a b: here by
sharing a side, and elsewhere by a wall. But one of the b's must be shaded. This is a flanked pair
with walls for touching. If the two a's clash with each other, it is clashing twins.
"""

from collections.abc import Iterator

from techniques.core.reasons import Cited, Move, ToShade
from techniques.core.squares import (
    Square,
    Squares,
    after,
    count,
    just,
    members,
    set_of,
)
from techniques.core.subarguments import NoRoom, PartMaker
from techniques.core.technique import Family, Technique
from techniques.core.wording_protocol import Words
from techniques.walls.clashes import Clashes, clash_family


class Pincer(Move, kind="pincer"):
    """With both `jaws` shaded a pair would have no room for its shade, and the `others` are twins
    of both jaws."""

    jaws: Cited
    others: ToShade
    no_room: NoRoom

    @property
    def supposed_shades(self) -> Squares:
        return self.jaws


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


def tell(move: Pincer, words: Words) -> Iterator[str]:
    yield words.say(
        "{jaws} are worth a try, because a pair of twins close by needs room for a shade. Suppose "
        "both were shaded.",
        jaws=words.the(move.jaws),
    )
    yield words.no_room(move.no_room)
    yield words.say("So that cannot be.")
    yield words.twins_of_each(move.jaws, move.others)
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=Pincer,
    family=Family.CLASH,
    level="expert",
    weight=3,
    find=find,
    tell=tell,
    title="Pincer",
    counted_as=("pincer", "pincers"),
    rule="Shade a square if two of its twins, both shaded, would stop both squares of another "
    "pair of twins from being shaded.",
    proof="If the square stayed unshaded, its twins would be shaded, and the other pair would "
    "repeat its number.",
    question="One pair of twins here needs a shade, and two other squares would block it. What "
    "would force both of those to be shaded?",
    example="1 2 5 (3) 2/3 5 (4) 1 1/3 (1) 3 (2) 3/2 (3) 2 4 5",
)
