""". #a .   ->   o #a o, and likewise above and below"""

from collections.abc import Iterator

from techniques.core.board import Board
from techniques.core.squares import Squares, first
from techniques.core.technique import Argument, Move, Technique


def find(board: Board, targets: Squares) -> Iterator[Move]:
    waiting = board.fresh_shades
    while waiting:
        source = first(waiting)
        waiting ^= 1 << source
        if neighbours := board.grid.geometry.sides[source] & board.open:
            yield Move(NEIGHBOUR_CIRCLING, 0, neighbours, (source,))
        else:
            board.fresh_shades &= ~(1 << source)


def argue(board: Board, move: Move) -> Argument:
    (source,) = move.pattern
    return Argument(
        f"{board.grid.names[source]} is shaded, and shaded squares never share a side", 1 << source
    )


NEIGHBOUR_CIRCLING = Technique(
    name="neighbour-circling",
    aliases=("circling", "neighbor-circling"),
    level="easy",
    weight=0,
    counted_as=("circling", "circlings"),
    rule="When a square is shaded, circle the squares that share a side with it.",
    proof="Two shaded squares may not share a side, so its neighbours all stay unshaded.",
    question="What does a shaded square tell you about the squares around it?",
    example="1 2 3 4/3 #4 1 2/2 1 4 3/4 3 2 1",
    find=find,
    argue=argue,
)
