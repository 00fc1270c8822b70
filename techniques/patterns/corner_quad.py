"""Corner quad: two pairs that fill a corner's 2x2 block are shaded on the corner's diagonal.

a a        # o
b b   ->   o #      (in the top left corner; b may equal a)
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.beats import Beat
from techniques.core.grid import Grid
from techniques.core.reasons import Cited, Move, ToCircle, ToShade
from techniques.core.squares import (
    just,
)
from techniques.core.subarguments import Wall
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words
from techniques.patterns.pattern_cache import number_pattern, wall_round


class CornerQuad(Move, kind="corner-quad"):
    """The shades of `pair` and `other_pair` take the `diagonal` through the corner square, since
    its two `ways_out` cannot both be shaded."""

    pair: Cited
    other_pair: Cited
    diagonal: ToShade
    ways_out: ToCircle
    wall: Wall


@number_pattern
def find(grid: Grid) -> Iterator[CornerQuad]:
    numbers = grid.numbers
    for corner in grid.geometry.corners:
        for one, other in ((corner.across, corner.down), (corner.down, corner.across)):
            if numbers[corner.square] == numbers[one] and numbers[corner.inner] == numbers[other]:
                yield CornerQuad(
                    pair=just(corner.square) | just(one),
                    other_pair=just(corner.inner) | just(other),
                    diagonal=just(corner.square) | just(corner.inner),
                    ways_out=just(one) | just(other),
                    wall=wall_round(corner),
                )
                break


def tell(move: CornerQuad, words: Words) -> Iterator[Beat | str]:
    yield words.say(
        "{pair} and {other_pair} fill {corner}.",
        pair=words.pair(move.pair),
        other_pair=words.pair(move.other_pair),
        corner=words.corner(move.wall.boxed_in),
    )
    yield words.say("Each pair needs a shade, so one diagonal is shaded.")
    cut = words.say(
        "Shading {squares} would cut off the corner square.", squares=words.each(move.wall.supposed)
    )
    yield Beat(
        cut, move.wall.supposed | move.wall.boxed_in, move.wall.supposed, wall=move.wall.squares
    )
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=CornerQuad,
    method=Method.PATTERN,
    family=families.CORNERS_AND_EDGES,
    level="medium",
    weight=2,
    find=find,
    tell=tell,
    title="Corner quad",
    aliases=("double-corner",),
    counted_as=("corner quad", "corner quads"),
    rule="When two pairs of equal numbers fill a corner's 2x2 block, shade the corner and the "
    "inner square, and circle the other two.",
    proof="Each pair needs a shade and shades cannot share a side, so they take a diagonal of the "
    "block. The other diagonal would cut off the corner.",
    look_for="Check the 2x2 block in each corner for two pairs.",
    question="Each of these pairs needs a shade. Which choice keeps the corner joined?",
    example="2 2 3 4/1 1 4 2/3 4 1 5",
    case_of="corner-pair",
)
