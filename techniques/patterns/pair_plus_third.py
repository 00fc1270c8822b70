"""Pair plus third: two adjacent twins shade every other twin in their line.

a a . . a   ->   a a . . #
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


class PairPlusThird(Move, kind="pair-plus-third"):
    """One of the `pair` stays unshaded, so the `others` of that number in its line are shaded."""

    pair: Cited
    others: ToShade


@number_pattern
def find(grid: Grid) -> Iterator[PairPlusThird]:
    for one, other in grid.twins_apart(1):
        if others := grid.twins[one] & grid.twins[other]:
            yield PairPlusThird(pair=just(one) | just(other), others=others)


def tell(move: PairPlusThird, words: Words) -> Iterator[str]:
    line = words.line(move.pair)
    yield words.say(
        "{line} has two {numbers} side by side{at}.",
        line=line,
        numbers=words.numbers(move.pair),
        at=words.at(move.pair),
    )
    yield words.say(
        "They cannot both be shaded, so one of them stays unshaded, and no other {number} in "
        "{line} may.",
        line=line,
        number=words.number(move.pair),
    )
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=PairPlusThird,
    method=Method.PATTERN,
    family=families.REPEATS,
    level="easy",
    weight=3,
    find=find,
    tell=tell,
    title="Pair plus third",
    aliases=("pair-induction", "pair-isolation"),
    counted_as=("pair-plus-third", "pair-plus-thirds"),
    rule="When two equal numbers are side by side, shade all their other copies in that line.",
    proof="The two share a side, so one of them stays unshaded, and it is the line's only "
    "unshaded copy.",
    look_for="Find two equal numbers side by side, and read the rest of their line for a third.",
    question="These two cannot both be shaded. What does that mean for the rest of their line?",
    example="1 2 3 4 5/4 4 1 2 4/3 5 2 1 6/2 1 4 5 3",
    case_of="clashing-twins",
)
