"""Which rules a board breaks, and exactly where."""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.evidence import Evidence
from techniques.core.squares import members
from techniques.core.technique import Breach


def breaches(board: Board) -> Iterator[Breach]:
    grid = board.grid
    for one in members(board.shaded & board.beside_shade):
        for other in members(grid.geometry.sides[one] & board.shaded & -(1 << one)):
            pair = 1 << one | 1 << other
            told = f"{words.named(grid, pair)} are both shaded and share a side"
            yield Breach("touch", pair, 0, told)
    for one in members(board.circled & board.twin_of_circle):
        for other in members(grid.twins[one] & board.circled & -(1 << one)):
            pair = 1 << one | 1 << other
            told = f"{words.twins_at(grid, pair)} are both circled in "
            yield Breach("repeat", pair, 0, told + words.line_of(grid, one, other))
    for closer in members(board.walls.closed_by):
        evidence = Evidence(board)
        told = f"the shaded squares form {evidence.wall_closed_by(closer)}"
        if cut_off := evidence.cut_off & ~board.shaded:
            yield Breach("cut-off", evidence.wall, cut_off, told)
