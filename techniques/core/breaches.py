"""Which rules a board breaks, and exactly where."""

from collections.abc import Iterator

from techniques.core.board import Board
from techniques.core.squares import after, just, members
from techniques.core.subarguments import Breach, Repeat, Touch, Wall, shortest_wall


def breaches(board: Board) -> Iterator[Breach]:
    grid = board.grid
    for one in members(board.shaded & board.beside_shade):
        for other in members(grid.geometry.sides[one] & board.shaded & after(one)):
            yield Touch(neighbours=just(one) | just(other))
    for one in members(board.circled & board.twin_of_circle):
        for other in members(grid.twins[one] & board.circled & after(one)):
            yield Repeat(twins=just(one) | just(other))
    for closer in members(board.walls.closed_by):
        wall = Wall(shaded=shortest_wall(board.walls, closer))
        # If shades also share sides, a loop may enclose only shades, and so cut nothing off.
        if wall.behind(grid.geometry) & ~board.shaded:
            yield wall
