"""Edge pairs: two pairs in a 2x2 block on an edge keep the edge squares beside it unshaded.

. a a .        o a a o          . a b .        o a b o
. b b .   ->   . b b .    and    . a b .   ->   . a b .      (against the top edge)
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.beats import Beat
from techniques.core.grid import Grid
from techniques.core.reasons import Cited, Move, ToCircle
from techniques.core.squares import (
    first,
    just,
    set_of,
)
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words
from techniques.patterns.pattern_cache import number_pattern


class EdgePairs(Move, kind="edge-pairs"):
    """The shades of `pair` and `other_pair` take a diagonal of their block, and either diagonal
    rules out a shade on the `flanks`."""

    pair: Cited
    other_pair: Cited
    flanks: ToCircle


def _edges(grid: Grid) -> list[tuple[range, int]]:
    """Each edge's squares, and the step that leads inwards from it."""
    width, size = grid.width, grid.height * grid.width
    return [
        (range(width), width),
        (range(size - width, size), -width),
        (range(0, size, width), 1),
        (range(width - 1, size, width), -1),
    ]


@number_pattern
def find(grid: Grid) -> Iterator[EdgePairs]:
    numbers = grid.numbers
    for edge, inwards in _edges(grid):
        for one in edge[:-1]:
            other = one + edge.step
            opposite = other + inwards
            for twin, rest in ((other, one + inwards), (one + inwards, other)):
                if numbers[one] == numbers[twin] and numbers[rest] == numbers[opposite]:
                    yield EdgePairs(
                        pair=just(one) | just(twin),
                        other_pair=just(rest) | just(opposite),
                        flanks=set_of(s for s in (one - edge.step, other + edge.step) if s in edge),
                    )
                    break


def tell(move: EdgePairs, words: Words) -> Iterator[Beat | str]:
    beside, block = words.grid.geometry.beside, move.pair | move.other_pair
    flank = just(first(move.flanks))
    near = beside(flank) & block
    around = beside(near) & block
    block_is = words.say(
        "{pair} and {other_pair} make a block against {edge}.",
        pair=words.pair(move.pair),
        other_pair=words.pair(move.other_pair),
        edge=words.edge(flank | near),
    )
    yield Beat(block_is, block)
    yield Beat(words.say("Each pair needs a shade, so one diagonal is shaded."), block)
    names = {"near": words.names(near), "flank": words.names(flank)}
    yield Beat(
        words.say("If {near} is shaded, {flank} is beside it.", **names),
        near | flank,
        block ^ around,
    )
    cut = words.say("If not, shading {flank} would cut {near} off.", **names)
    yield Beat(cut, near | flank | around, around | flank, near, wall=around | flank)
    if move.flanks != flank:
        yield words.say("The same holds on the other side.")
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=EdgePairs,
    method=Method.PATTERN,
    family=families.CORNERS_AND_EDGES,
    level="medium",
    weight=5,
    find=find,
    tell=tell,
    title="Edge pairs",
    aliases=("double-edge-pair", "triple-edge-pair"),
    counted_as=("edge pair", "edge pairs"),
    rule="When two pairs of equal numbers make a 2x2 block against an edge, circle the edge "
    "squares on either side of the block.",
    proof="The block's two shades take one of its diagonals. With one diagonal a flanking square "
    "touches a shade; with the other, shading it boxes in the edge square beside it.",
    look_for="Go round the edge, and look for two pairs that lie against each other.",
    question="These pairs put two shades on one diagonal or the other. Try both: what is common?",
    example="1 2 2 3 4/3 4 4 1 2/2 1 3 4 5",
)
