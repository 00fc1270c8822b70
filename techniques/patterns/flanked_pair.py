"""Flanked pair: twins on both sides of an adjacent pair shade their other twins in that line.

a b b a . a   ->   a b b a . #
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.grid import Grid
from techniques.core.reasons import Cited, Move, ToShade
from techniques.core.squares import (
    just,
)
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words
from techniques.patterns.pattern_cache import number_pattern


class FlankedPair(Move, kind="flanked-pair"):
    """One of the inner `pair` is shaded, so one of the `flanks` is not, and the `others` of the
    flanks' number in that line are shaded."""

    pair: Cited
    flanks: Cited
    others: ToShade


@number_pattern
def find(grid: Grid) -> Iterator[FlankedPair]:
    for one, other in grid.twins_apart(3):
        step = (other - one) // 3
        flanked = grid.numbers[one + step] == grid.numbers[other - step] != grid.numbers[one]
        if flanked and (others := grid.twins[one] & grid.twins[other]):
            pair = just(one + step) | just(other - step)
            yield FlankedPair(pair=pair, flanks=just(one) | just(other), others=others)


def tell(move: FlankedPair, words: Words) -> Iterator[str]:
    line, pair = words.line(move.pair), words.numbers(move.pair)
    yield words.say(
        "{line} has two {pair} between two {flanks}{at}.",
        line=line,
        pair=pair,
        flanks=words.numbers(move.flanks),
        at=words.at(move.flanks),
    )
    yield words.say(
        "One of the {pair} must be shaded, so the {flank} beside it stays unshaded, and no other "
        "{flank} in {line} may.",
        line=line,
        pair=pair,
        flank=words.number(move.flanks),
    )
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=FlankedPair,
    method=Method.PATTERN,
    family=families.REPEATS,
    level="medium",
    weight=4,
    find=find,
    tell=tell,
    title="Flanked pair",
    aliases=("flanked-isolation",),
    counted_as=("flanked pair", "flanked pairs"),
    rule="When a line has a pattern like 3 5 5 3, shade all the other 3s in that line.",
    proof="One of the two 5s is shaded, so the 3 beside it stays unshaded, and it is the line's "
    "only unshaded 3. Other 5s are shaded too, but that is pair plus third.",
    look_for="Find two equal numbers side by side, and see if the squares on both sides of them "
    "match.",
    question="One of the inner pair must be shaded. What follows for the numbers around them?",
    example="1 2 3 4 5 6/3 5 5 3 1 3/2 1 4 6 7 5",
    case_of="pincer",
)
