"""a a a   ->   # o #"""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.patterns import number_pattern
from techniques.core.squares import set_of
from techniques.core.technique import Argument, Move, Technique


@number_pattern
def find(grid: Grid) -> Iterator[Move]:
    for one, other in grid.twins_apart(2):
        middle = (one + other) // 2
        if grid.numbers[middle] == grid.numbers[one]:
            yield Move(TRIPLE, 1 << one | 1 << other, 1 << middle, (one, middle, other))


def argue(board: Board, move: Move) -> Argument:
    grid, (one, _, other), three = board.grid, move.pattern, set_of(move.pattern)
    return Argument(
        f"{words.line_of(grid, one, other).capitalize()} has three {words.plural(grid, one)} side "
        f"by side ({words.named(grid, three)}). Two of them must be shaded, and only the two "
        "outer ones do not touch",
        three,
    )


TRIPLE = Technique(
    name="triple",
    aliases=("adjacent-triplet",),
    level="easy",
    weight=1,
    counted_as=("triple", "triples"),
    rule="Of three equal numbers side by side, circle the middle one and shade the outer two.",
    proof="At least two of the three are shaded, and the outer two are the only two that do not "
    "share a side. This fails if the three are not side by side.",
    question="Only one of these three can stay unshaded. Which one can it be?",
    example="1 2 3 4 5/2 4 4 4 1/3 5 1 2 4/4 1 2 5 3",
    find=find,
    argue=argue,
    case_of="sandwich",
)
