""". # . . .        . # . . .
. . # . .   ->   . . # . .      Shading the last square of the wall would cut off the corner.
. . . . .        . o . . .
# . . . .        # . . . .
"""

from collections.abc import Iterator

from techniques.core.board import Board
from techniques.core.evidence import Evidence
from techniques.core.squares import Square, Squares, members
from techniques.core.technique import Argument, Move, Technique


def articulation_points(board: Board) -> list[Square]:
    """The open squares without which the squares that are not shaded would fall apart."""
    import networkx  # Slow to import, and many puzzles never need it.

    geometry = board.grid.geometry
    ground = geometry.everything & ~board.shaded
    # Circled squares can never be taken out, so each joined patch of them is one node. That keeps
    # the graph as small as what is left of the puzzle.
    node_of = _patches(board)
    graph: networkx.Graph[Square] = networkx.Graph()
    graph.add_edges_from(
        (square, node_of.get(side, side))
        for square in members(board.open)
        for side in members(geometry.sides[square] & ground)
        if side > square or side in node_of
    )
    return sorted(node for node in networkx.articulation_points(graph) if node not in node_of)


def _patches(board: Board) -> dict[Square, Square]:
    """For each settled square beside an open one, one square that stands for its whole patch."""
    geometry = board.grid.geometry
    settled = geometry.everything & ~board.shaded & ~board.open
    node_of: dict[Square, Square] = {}
    shore = geometry.beside(board.open) & settled
    while shore:
        patch, wider = 0, shore & -shore
        while wider != patch:
            patch, wider = wider, wider | geometry.beside(wider) & settled
        squares = members(patch & shore)
        node_of |= dict.fromkeys(squares, squares[0])
        shore &= ~patch
    return node_of


def find(board: Board, targets: Squares) -> Iterator[Move]:
    # The wall test tells for nothing whether the graph is worth building.
    candidates = board.walls.closers & board.open & ~board.beside_shade
    # An articulation point stays one, so those found earlier are used up before looking again.
    known: list[Square] = board.notes.setdefault(CONNECTIVITY, [])
    while known and not candidates >> known[-1] & 1:
        known.pop()
    for square in reversed(known):
        if candidates >> square & 1:
            candidates ^= 1 << square
            yield Move(CONNECTIVITY, 0, 1 << square, (square,))
    if candidates:
        found = [square for square in articulation_points(board) if candidates >> square & 1]
        found.sort(key=lambda square: min(map(len, board.walls.loops_through(square))))
        known[:0] = reversed(found)
        for square in found:
            yield Move(CONNECTIVITY, 0, 1 << square, (square,))


def find_by_wall_test(board: Board, targets: Squares) -> Iterator[Move]:
    """The same moves in reading order, for searches, where building a graph is too slow."""
    for square in members(board.walls.closers & board.open & ~board.beside_shade):
        yield Move(CONNECTIVITY, 0, 1 << square, (square,))


def argue(board: Board, move: Move) -> Argument:
    (square,) = move.pattern
    evidence = Evidence(board)
    return evidence.argument(
        f"Shading {board.grid.names[square]} would complete {evidence.wall_closed_by(square)}. "
        "The unshaded squares must stay joined"
    )


CONNECTIVITY = Technique(
    name="connectivity",
    aliases=("avoid-partitions", "articulation-point"),
    level="medium",
    weight=2,
    counted_as=("connectivity step", "connectivity steps"),
    rule="Circle a square if shading it would cut the unshaded squares in two.",
    proof="Shaded squares that touch at corners form a wall. A wall that runs from edge to edge, "
    "or round in a loop, has unshaded squares on both sides and no way through.",
    question="These shaded squares nearly form a wall. Where is the gap?",
    example="(1) (4) (2) 3/#1 (2) 3 (1)/(2) #2 (1) (4)/(4) (1) 3 3",
    find=find,
    argue=argue,
)
