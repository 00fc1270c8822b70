"""Triple: of three equal numbers side by side, the ends are shaded and the middle is not.

a a a   ->   # o #
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.grid import Grid
from techniques.core.reasons import Cited, Move, ToCircle, ToShade
from techniques.core.squares import (
    just,
)
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words
from techniques.patterns.pattern_cache import number_pattern


class Triple(Move, kind="triple"):
    """Of `three` equal numbers side by side, the `ends` are shaded and the `middle` is not."""

    three: Cited
    ends: ToShade
    middle: ToCircle


@number_pattern
def find(grid: Grid) -> Iterator[Triple]:
    for one, other in grid.twins_apart(2):
        if grid.numbers[middle := (one + other) // 2] == grid.numbers[one]:
            ends = just(one) | just(other)
            yield Triple(three=ends | just(middle), ends=ends, middle=just(middle))


def tell(move: Triple, words: Words) -> Iterator[str]:
    yield words.say(
        "{line} has three {numbers} side by side{at}.",
        line=words.line(move.three),
        numbers=words.numbers(move.three),
        at=words.at(move.three),
    )
    yield words.say("Two must be shaded, and only the outer two do not share a side.")
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=Triple,
    method=Method.PATTERN,
    family=families.REPEATS,
    level="easy",
    weight=2,
    find=find,
    tell=tell,
    title="Triple",
    aliases=("adjacent-triplet",),
    counted_as=("triple", "triples"),
    rule="Of three equal numbers side by side, circle the middle one and shade the outer two.",
    proof="At least two of the three are shaded, and the outer two are the only two that do not "
    "share a side. This fails if the three are not side by side.",
    look_for="Read each row and column for the same number three times in a row.",
    question="Only one of these three can stay unshaded. Which one can it be?",
    example="1 2 3 4 5/2 4 4 4 1/3 5 1 2 4/4 1 2 5 3",
    case_of="sandwich",
)
