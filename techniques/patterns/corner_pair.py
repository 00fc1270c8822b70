"""Corner pair: twins side by side in a corner's 2x2 block keep one of its ways out unshaded.

a a        a a          . a        . a
. .   ->   o .    and    . a   ->   o a      (in the top left corner)
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.beats import Beat
from techniques.core.grid import Grid
from techniques.core.reasons import Cited, Move, ToCircle
from techniques.core.squares import (
    just,
)
from techniques.core.subarguments import Wall
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words
from techniques.patterns.pattern_cache import number_pattern, wall_round


class CornerPair(Move, kind="corner-pair"):
    """Shading the corner's `way_out` would shade its other way out, one of the `pair`."""

    pair: Cited
    way_out: ToCircle
    wall: Wall


@number_pattern
def find(grid: Grid) -> Iterator[CornerPair]:
    for corner in grid.geometry.corners:
        for twin, way_out in ((corner.across, corner.down), (corner.down, corner.across)):
            for kept in (corner.square, corner.inner):
                if grid.numbers[kept] == grid.numbers[twin]:
                    yield CornerPair(
                        pair=just(kept) | just(twin), way_out=just(way_out), wall=wall_round(corner)
                    )


def tell(move: CornerPair, words: Words) -> Iterator[Beat | str]:
    wall, kept = move.wall, move.pair & ~move.wall.supposed
    yield words.say(
        "Two {numbers} are side by side in {corner}{at}.",
        numbers=words.numbers(move.pair),
        corner=words.corner(wall.boxed_in),
        at=words.at(move.pair),
    )
    forced = words.say(
        "Shading {way_out} would keep the {number} beside it unshaded, and so shade the other "
        "{number}.",
        way_out=words.the(move.way_out),
        number=words.number(move.pair),
    )
    yield Beat(forced, move.involved, wall.supposed, kept)
    cut = words.say("Those two shaded squares would cut off the corner square.")
    yield Beat(cut, wall.supposed | wall.boxed_in, wall.supposed, kept, wall=wall.squares)
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=CornerPair,
    method=Method.PATTERN,
    family=families.CORNERS_AND_EDGES,
    level="medium",
    weight=3,
    find=find,
    tell=tell,
    title="Corner pair",
    counted_as=("corner pair", "corner pairs"),
    rule="When two equal numbers are side by side in a corner's 2x2 block, circle the corner "
    "square's neighbour that is not one of them.",
    proof="That neighbour touches one of the pair, so shading it shades the other one, which is "
    "the corner's second neighbour. The corner would have no way out.",
    look_for="Check the 2x2 block in each corner for two equal numbers side by side.",
    question="One of these twins must be shaded. How does the corner square stay joined?",
    example="2 2 3 4/1 3 4 2/3 4 1 5",
    case_of="either-twin",
)
