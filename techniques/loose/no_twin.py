"""A square with no unshaded twin has no reason to be shaded. That is a habit, not a rule."""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.squares import Squares, members, set_of
from techniques.core.technique import Argument, Move, Technique


def find(board: Board, targets: Squares) -> Iterator[Move]:
    if alone := board.open & ~board.contested() & ~board.twin_of_circle:
        yield Move(NO_TWIN, 0, alone, ())


def argue(board: Board, move: Move) -> Argument:
    grid, count = board.grid, move.circle.bit_count()
    if count > 2 * words.LONGEST_LIST:
        subject = f"{count} open squares have"
    else:
        subject = f"{words.named(grid, move.circle)} {'has' if count == 1 else 'have'}"
    twins = set_of(twin for square in members(move.circle) for twin in members(grid.twins[square]))
    return Argument(
        f"By convention, not by the rules: {subject} no unshaded twin in the same row or column, "
        "and nothing is shaded without need",
        twins,
    )


NO_TWIN = Technique(
    name="no-twin",
    aliases=("convention", "unique-number"),
    level="easy",
    weight=0,
    basis="convention",
    counted_as=("convention", "conventions"),
    rule="Circle a square that has no twin, or whose twins are all shaded. Used only on request, "
    "or to finish a puzzle that has several solutions.",
    proof="This does not follow from the rules. Unshading such a square in a solution gives "
    "another solution, so it never leads astray; but it cannot show that a solution is the only "
    "one.",
    question="Which open squares have nothing left to be a repeat of?",
    example="1 2 2/2 3 1/3 1 2",
    find=find,
    argue=argue,
)
