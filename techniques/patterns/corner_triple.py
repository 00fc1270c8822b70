"""Corner triple: three equal numbers in an L in a corner's 2x2 block are shaded at the bend.

a a        # a          . a        . a
a .   ->   a .    and    a a   ->   a #      (in the top left corner)
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.beats import Beat
from techniques.core.grid import Grid
from techniques.core.reasons import Cited, Move, ToShade
from techniques.core.squares import (
    just,
)
from techniques.core.subarguments import Wall
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words
from techniques.patterns.pattern_cache import number_pattern, wall_round


class CornerTriple(Move, kind="corner-triple"):
    """The `arms` of an L cannot both be shaded, and its `bend` is a twin of both."""

    arms: Cited
    bend: ToShade
    wall: Wall


@number_pattern
def find(grid: Grid) -> Iterator[CornerTriple]:
    for corner in grid.geometry.corners:
        for bend in (corner.square, corner.inner):
            if grid.numbers[corner.across] == grid.numbers[bend] == grid.numbers[corner.down]:
                wall = wall_round(corner)
                yield CornerTriple(arms=wall.supposed, bend=just(bend), wall=wall)


def tell(move: CornerTriple, words: Words) -> Iterator[Beat | str]:
    yield words.say(
        "Three {numbers} form an L in {corner}.",
        numbers=words.numbers(move.bend),
        corner=words.corner(move.wall.boxed_in),
    )
    cut = words.say(
        "Shading both of its ends{at} would cut off the corner square.", at=words.at(move.arms)
    )
    yield Beat(cut, move.arms | move.wall.boxed_in, move.arms, wall=move.arms)
    yield words.say(
        "So one end stays unshaded, and the {number} at the bend is a twin of both.",
        number=words.number(move.bend),
    )
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=CornerTriple,
    method=Method.PATTERN,
    family=families.CORNERS_AND_EDGES,
    level="medium",
    weight=2,
    find=find,
    tell=tell,
    title="Corner triple",
    counted_as=("corner triple", "corner triples"),
    rule="When three equal numbers form an L that ends on both neighbours of a corner square, "
    "shade the bend of the L.",
    proof="If the bend stayed unshaded, both arms would be shaded, and they are the corner's only "
    "ways out. An L with one arm on the corner itself does not shade its bend.",
    look_for="In each corner, see if the corner square's two neighbours are equal.",
    question="These two are a corner square's only ways out. Do they have a twin in common?",
    example="2 2 3 4/2 3 4 1/3 4 1 5",
    case_of="corner-pair",
)
