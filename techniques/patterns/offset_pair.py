"""Offset pair: two pairs whose near ends touch keep the squares beside both far ends unshaded.

a . . a .        a . . a o
b . . . b   ->   b . . o b
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from techniques.core import families
from techniques.core.beats import Beat
from techniques.core.grid import Grid
from techniques.core.reasons import Cited, Move, ToCircle
from techniques.core.squares import Square, Squares, count, just, members
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words
from techniques.patterns.pattern_cache import number_pattern


class OffsetPair(Move, kind="offset-pair"):
    """The `near_ends` of `pair` and `other_pair` share a side, so one of the far ends is shaded,
    and the squares `between` those are beside both."""

    pair: Cited
    other_pair: Cited
    near_ends: Cited
    between: ToCircle


@number_pattern
def find(grid: Grid) -> Iterator[OffsetPair]:
    geometry, twins = grid.geometry, grid.twins
    for near, other_near, line_of in _likely_near_ends(grid):
        other_twins = twins[other_near] & line_of(other_near)
        for far in members(twins[near] & line_of(near)):
            for other_far in members(other_twins & geometry.diagonals[far]):
                yield OffsetPair(
                    pair=just(near) | just(far),
                    other_pair=just(other_near) | just(other_far),
                    near_ends=just(near) | just(other_near),
                    between=geometry.sides[far] & geometry.sides[other_far],
                )


def _likely_near_ends(grid: Grid) -> Sequence[tuple[Square, Square, Callable[[Square], Squares]]]:
    """Candidates for the near ends: neighbours that have twins diagonal to each other. Each comes
    with `row_of` or `column_of`, whichever gives the lines of the two pairs.
    """
    twins, width = grid.twins, grid.width
    left, right = width - 1, width + 1
    in_rows = [
        (upper, upper + width, grid.geometry.row_of)
        for upper, (its, other) in enumerate(zip(twins, twins[width:], strict=False))
        if its and other and its & (other >> left | other >> right)
    ]
    in_columns = [
        (square, square + 1, grid.geometry.column_of)
        for square, (its, other) in enumerate(pairwise(twins))
        if its and other and its & (other << left | other >> right) and square % width < left
    ]
    return in_rows + sorted(in_columns, key=lambda ends: ends[0] % width)


def tell(move: OffsetPair, words: Words) -> Iterator[Beat | str]:
    pairs = move.pair | move.other_pair
    both = words.say(
        "One of {pair} must be shaded, and so must one of {other_pair}.",
        pair=words.pair(move.pair),
        other_pair=words.pair(move.other_pair),
    )
    yield Beat(both, pairs)
    far = words.say(
        "The two that share a side{at} cannot both be, so {far} or {other_far} is shaded.",
        at=words.at(move.near_ends),
        far=words.the(move.pair & ~move.near_ends),
        other_far=words.the(move.other_pair & ~move.near_ends),
    )
    yield Beat(far, pairs)
    between = words.say_counted(
        "{between} shares a side with both of those.",
        "{between} each share a side with both of those.",
        count(move.between),
        between=words.names(move.between),
    )
    yield Beat(between, pairs & ~move.near_ends | move.between)
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=OffsetPair,
    method=Method.PATTERN,
    family=families.SEE_SAWS,
    level="hard",
    weight=3,
    find=find,
    tell=tell,
    title="Offset pair",
    counted_as=("offset pair", "offset pairs"),
    rule="When pairs of twins in neighbouring lines start level and end one square apart, circle "
    "the two squares that touch both far ends.",
    proof="The near ends share a side, so one of them stays unshaded, and its twin, a far end, is "
    "shaded. A square beside both far ends is beside a shade either way.",
    look_for="Find pairs of twins in two neighbouring lines that start side by side. Then compare "
    "where they end.",
    question="Each pair needs a shade, and two of the four squares touch. Where must a shade be?",
    example="1 2 3 4 5 6/2 3 4 5 3 1/4 5 6 1 2 5/3 1 2 6 4 7",
    case_of="two-pairs",
)
