"""The squares that are not shaded, as a networkx graph."""

import networkx

from techniques.core.board import Board
from techniques.core.squares import Square, Squares, first, just, members


def unshaded_graph(board: Board, in_question: Squares) -> "networkx.Graph[Square]":
    """Each square in question is a node. The other squares are never taken out, so each joined
    patch of them is a single node, which keeps the graph small."""
    geometry = board.grid.geometry
    edges = [
        (square, neighbour)
        for square in members(in_question & geometry.beside(in_question))
        for neighbour in members(geometry.sides[square] & in_question)
        if square < neighbour
    ]
    rest = geometry.everything & ~board.shaded & ~in_question
    next_to_question = geometry.beside(in_question) & rest
    while next_to_question:
        node = first(next_to_question)
        patch = geometry.flood(just(node), rest)
        edges += [(node, square) for square in members(geometry.beside(patch) & in_question)]
        next_to_question &= ~patch
    graph: networkx.Graph[Square] = networkx.Graph()
    graph.add_edges_from(edges)
    return graph
