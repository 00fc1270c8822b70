"""a a . . a   ->   a a . . #"""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.patterns import number_pattern
from techniques.core.squares import set_of
from techniques.core.technique import Argument, Move, Technique


@number_pattern
def find(grid: Grid) -> Iterator[Move]:
    for one, other in grid.twins_apart(1):
        if thirds := grid.twins[one] & grid.twins[other]:
            yield Move(PAIR_PLUS_THIRD, thirds, 0, (one, other))


def argue(board: Board, move: Move) -> Argument:
    grid, (one, other), pair = board.grid, move.pattern, set_of(move.pattern)
    line = words.line_of(grid, one, other)
    return Argument(
        f"{line.capitalize()} has two {words.plural(grid, one)} side by side "
        f"({words.named(grid, pair)}). They cannot both be shaded, which means that one of them "
        f"is the only unshaded {grid.label(one)} in {line}",
        pair,
    )


PAIR_PLUS_THIRD = Technique(
    name="pair-plus-third",
    aliases=("pair-induction", "pair-isolation"),
    level="easy",
    weight=3,
    counted_as=("pair-plus-third", "pair-plus-thirds"),
    rule="When two equal numbers are side by side, shade every other copy of them in that line.",
    proof="The two share a side, so one of them stays unshaded, and it is the line's only "
    "unshaded copy.",
    question="These two cannot both be shaded. What does that mean for the rest of their line?",
    example="1 2 3 4 5/4 4 1 2 4/3 5 2 1 6/2 1 4 5 3",
    find=find,
    argue=argue,
    case_of="clashing-twins",
)
