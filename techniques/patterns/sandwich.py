"""Sandwich: a square directly between two twins stays unshaded.

a . a   ->   a o a
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.beats import Beat
from techniques.core.grid import Grid
from techniques.core.reasons import Cited, Move, ToCircle
from techniques.core.squares import (
    just,
)
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Voice, Words
from techniques.patterns import triple
from techniques.patterns.pattern_cache import number_pattern


class Sandwich(Move, kind="sandwich"):
    """One of the two `ends` must be shaded, and the `middle` is beside both."""

    ends: Cited
    middle: ToCircle


@number_pattern
def find(grid: Grid) -> Iterator[Sandwich]:
    for one, other in grid.twins_apart(2):
        yield Sandwich(ends=just(one) | just(other), middle=just((one + other) // 2))


def tell(move: Sandwich, words: Words) -> Iterator[Beat | str]:
    number, ends = words.number(move.middle), words.numbers(move.ends)
    if number == words.number(move.ends):
        three = move.ends | move.middle
        yield words.say(
            "{line} has three {numbers} side by side{at}.",
            line=words.line(three),
            numbers=ends,
            at=words.at(three),
        )
        text = words.say("Shading the middle one would leave both of the others unshaded.")
    else:
        yield words.say(
            "{line} has {middle} between two {ends}{at}.",
            line=words.line(move.ends),
            middle=words.a_number(move.middle),
            ends=ends,
            at=words.at(move.ends),
        )
        if words.voice is Voice.DOING and number:
            yield words.say(
                "Shading the {number} would leave both {ends} unshaded, so circle {middle}.",
                number=number,
                ends=ends,
                middle=words.names(move.middle),
            )
            return
        text = words.say("Shading the middle square would leave both {ends} unshaded.", ends=ends)
    yield Beat(text, move.involved, shade=move.middle, circle=move.ends)
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=Sandwich,
    method=Method.PATTERN,
    family=families.REPEATS,
    level="easy",
    weight=1,
    find=find,
    tell=tell,
    title="Sandwich",
    aliases=("square-between-a-pair",),
    counted_as=("sandwich", "sandwiches"),
    rule="Circle a square that lies directly between two equal numbers.",
    proof="If it were shaded, both of its neighbours would stay unshaded, and they are twins.",
    look_for="Read each row and column for a number that comes back after one square.",
    question="One of these twins must be shaded. Which square touches both?",
    example="1 2 3 4/4 1 4 2/2 3 1 5/3 4 2 1",
    case_of="either-twin",
    special_case=triple.TECHNIQUE,
)
