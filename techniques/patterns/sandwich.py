"""a . a   ->   a o a"""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.patterns import number_pattern
from techniques.core.technique import Argument, Move, Technique
from techniques.patterns.triple import TRIPLE


@number_pattern
def find(grid: Grid) -> Iterator[Move]:
    for one, other in grid.twins_apart(2):
        yield Move(SANDWICH, 0, 1 << (one + other) // 2, (one, other))


def argue(board: Board, move: Move) -> Argument:
    grid, (one, other) = board.grid, move.pattern
    middle, outer, twins = (one + other) // 2, 1 << one | 1 << other, words.plural(grid, one)
    label = grid.label(middle)
    filling = f"the {label}" if label and label != grid.label(one) else "the middle square"
    return Argument(
        f"{words.line_of(grid, one, other).capitalize()} has {words.a_number(grid, middle)} "
        f"between two {twins} ({words.named(grid, outer)}). "
        f"Shading {filling} would leave both {twins} unshaded",
        outer,
    )


SANDWICH = Technique(
    name="sandwich",
    aliases=("square-between-a-pair",),
    level="easy",
    weight=1,
    counted_as=("sandwich", "sandwiches"),
    rule="Circle a square that lies directly between two equal numbers.",
    proof="If it were shaded, both of its neighbours would stay unshaded, and they are twins.",
    question="One of these twins must be shaded. Which square touches both?",
    example="1 2 3 4/4 1 4 2/2 3 1 5/3 4 2 1",
    find=find,
    argue=argue,
    case_of="either-twin",
    special_case=TRIPLE,
)
