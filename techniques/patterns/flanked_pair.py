"""a b b a . a   ->   a b b a . #"""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.patterns import number_pattern
from techniques.core.squares import set_of
from techniques.core.technique import Argument, Move, Technique


@number_pattern
def find(grid: Grid) -> Iterator[Move]:
    for one, other in grid.twins_apart(3):
        step = (other - one) // 3
        if grid.numbers[one + step] == grid.numbers[other - step] != grid.numbers[one] and (
            others := grid.twins[one] & grid.twins[other]
        ):
            yield Move(FLANKED_PAIR, others, 0, (one, one + step, other - step, other))


def argue(board: Board, move: Move) -> Argument:
    grid, (one, inner, next_inner, other) = board.grid, move.pattern
    line = words.line_of(grid, one, other)
    return Argument(
        f"In {line}, {words.twins_at(grid, 1 << inner | 1 << next_inner)} sit between "
        f"{words.twins_at(grid, 1 << one | 1 << other)}. One of the {words.plural(grid, inner)} "
        f"must be shaded, which leaves the {grid.label(one)} beside it unshaded. That is the only "
        f"unshaded {grid.label(one)} in {line}",
        set_of(move.pattern),
    )


FLANKED_PAIR = Technique(
    name="flanked-pair",
    aliases=("flanked-isolation",),
    level="medium",
    weight=4,
    counted_as=("flanked pair", "flanked pairs"),
    rule="When a line reads a b b a, shade every other a in it.",
    proof="One of the two b's is shaded, so the a beside it stays unshaded, and it is the line's "
    "only unshaded a. Other b's are shaded too, but that is pair plus third.",
    question="One of the inner pair must be shaded. What follows for the numbers around them?",
    example="1 2 3 4 5 6/3 5 5 3 1 3/2 1 4 6 7 5",
    find=find,
    argue=argue,
    case_of="pincer",
)
