"""Where solutions differ, no reasoning can decide: one of them has to be picked."""

from collections.abc import Iterator

from techniques.core.board import Board
from techniques.core.squares import Squares, first, members
from techniques.core.technique import Argument, Move, Technique


def find(board: Board, targets: Squares) -> Iterator[Move]:
    """The caller vouches that either mark would do for each target."""
    for square in members(targets & board.open):
        yield Move(CHOICE, 0, 1 << square, ())


def argue(board: Board, move: Move) -> Argument:
    name = board.grid.names[first(move.squares)]
    return Argument(
        f"A free choice, not a deduction: one solution shades {name} and another does not. "
        "Either will do",
        0,
    )


CHOICE = Technique(
    name="choice",
    level="easy",
    weight=0,
    basis="choice",
    counted_as=("choice", "choices"),
    rule="In a puzzle with several solutions, pick a mark for a square on which they differ.",
    proof="This is no deduction. Both marks lead to a solution, so either is safe.",
    question="The rules leave this open. Which square could take either mark?",
    example="1 2 (3) 1/(2) (3) (1) (4)/(3) (4) (2) (5)",
    find=find,
    argue=argue,
)
