"""The squares that are not shaded, as a graph for networkx."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import networkx

from techniques.core.board import Board
from techniques.core.squares import Square, Squares, first, just, members

if TYPE_CHECKING:
    Graph = networkx.Graph[Square]
else:
    Graph = networkx.Graph


class Ground(Graph):
    """Each square in question is a node. The others are never taken out, so each joined patch of
    them is one node, which keeps the graph as small as what is left of the puzzle.

    Like the subclasses in networkx's own examples, it answers from lists of its own. Adding the
    edges one by one would take longer than the search for articulation points.
    """

    def __init__(self, board: Board, in_question: Squares) -> None:
        super().__init__()
        geometry = board.grid.geometry
        self._neighbours = {
            square: members(geometry.sides[square] & in_question) for square in members(in_question)
        }
        rest = geometry.everything & ~board.shaded & ~in_question
        shore = geometry.beside(in_question) & rest
        while shore:
            node = first(shore)
            patch = geometry.flood(just(node), rest)
            self._neighbours[node] = members(geometry.beside(patch) & in_question)
            for square in self._neighbours[node]:
                self._neighbours[square].append(node)
            shore &= ~patch

    def __iter__(self) -> Iterator[Square]:
        return iter(self._neighbours)

    def __getitem__(self, node: Square) -> Any:
        return self._neighbours[node]
