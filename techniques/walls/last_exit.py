"""# a #        # a #
. . .   ->   . o .      (against the top edge)
"""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.squares import Squares, members
from techniques.core.technique import Argument, Move, Technique


def find(board: Board, targets: Squares) -> Iterator[Move]:
    geometry, shaded = board.grid.geometry, board.shaded
    exits = board.walls.closers & board.open & ~board.beside_shade
    if not exits:
        return
    for boxed in members(geometry.beside(exits) & geometry.with_one_way_out(shaded)):
        way_out = geometry.sides[boxed] & ~shaded
        if way_out & exits:
            exits ^= way_out
            yield Move(LAST_EXIT, 0, way_out, (boxed,))


def argue(board: Board, move: Move) -> Argument:
    grid, (boxed,) = board.grid, move.pattern
    around, name = grid.geometry.sides[boxed], grid.names[boxed]
    blocked = around & board.shaded
    edge = " and the edge of the grid" if around.bit_count() < 4 else ""
    shades = "square" if blocked.bit_count() == 1 else "squares"
    return Argument(
        f"{name} is boxed in by the shaded {shades} at {words.named(grid, blocked)}{edge}. "
        f"Shading its last way out, {words.named(grid, move.circle)}, would cut it off",
        blocked,
        around,
        1 << boxed,
    )


LAST_EXIT = Technique(
    name="last-exit",
    aliases=("boxed-in",),
    level="medium",
    weight=0,
    counted_as=("last exit", "last exits"),
    rule="When a square has only one neighbour left that is not shaded, circle that neighbour.",
    proof="The square is beside a shaded one, so it stays unshaded. It must be joined to the "
    "other unshaded squares, and only one way is left.",
    question="These shaded squares nearly box a square in. How does it get out?",
    example="(1) #2 (3) #4 (5)/3 (4) 1 (5) 2/2 1 4 3 6",
    find=find,
    argue=argue,
    case_of="connectivity",
)
