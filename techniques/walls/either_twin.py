"""# . x .        # . o .
. a a .   ->   . a a .      (against the top and left edges)

One of two twins must be shaded. x is beside the right a, and with the left a it would complete a
wall. So x cannot be shaded whichever it is. This is a sandwich with walls for touching;
if x is beside both twins, it is just a sandwich.
"""

from collections.abc import Iterator

from techniques.core.reasons import Move, ToCircle
from techniques.core.squares import (
    Square,
    just,
)
from techniques.core.subarguments import NoRoom, PartMaker, Wall
from techniques.core.technique import Family, Technique
from techniques.core.wording_protocol import Words
from techniques.walls.clashes import Clashes, clash_family


class EitherTwin(Move, kind="either-twin"):
    """The `square` clashes with each of two twins."""

    square: ToCircle
    twins: NoRoom


@clash_family
def find(clashes: Clashes, square: Square) -> Iterator[EitherTwin]:
    for one, other in clashes.pairs_among(clashes[square]):
        twins = PartMaker(clashes.board, just(one) | just(other)).no_room(one, other, just(square))
        yield EitherTwin(square=just(square), twins=twins)


def tell(move: EitherTwin, words: Words) -> Iterator[str]:
    pair = move.twins.pair
    yield words.say(
        "One of {pair} must be shaded. Whichever it is, {square} cannot be shaded too.",
        pair=words.pair(pair),
        square=words.the(move.square),
    )
    walls = [words.wall(case.clash) for case in move.twins.cases if isinstance(case.clash, Wall)]
    if len(walls) == 2 and walls[0] == walls[1]:
        yield words.say("Either way, the two shades would complete {wall}.", wall=walls[0])
    else:
        for case in move.twins.cases:
            twin = words.one_of(case.shaded, pair)
            if isinstance(case.clash, Wall):
                wall = words.wall(case.clash)
                yield words.say(
                    "If it is {twin}, the two would complete {wall}.", twin=twin, wall=wall
                )
            else:
                yield words.say("If it is {twin}, the two would share a side.", twin=twin)
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=EitherTwin,
    family=Family.CLASH,
    level="hard",
    weight=0,
    find=find,
    tell=tell,
    title="Either twin",
    counted_as=("either-twin step", "either-twin steps"),
    rule="Circle a square that clashes with each of two twins. Two squares clash if they share a "
    "side, or if shading both would close a wall.",
    proof="One of the twins must be shaded, and whichever it is, the square cannot be.",
    question="One of the two twins must be shaded. Which square clashes with both?",
    example="#1 (1) 2 3/(4) 2 2 (1)/1 2 (3) 2/1 (4) 1 3",
)
