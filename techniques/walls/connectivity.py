""". . # . .        . . # . .
. . . . .   ->   . o . . .      (against the top and left edges)
# . . . .        # . . . .

Join the squares that are not shaded to their neighbours, as a graph. It must stay in one piece, so
none of its articulation points can be shaded. networkx finds those points, and the wall that each
would complete is the evidence for it. A square beside a shade is left to neighbour circling.
"""

from collections.abc import Callable, Iterator

from techniques.core import families
from techniques.core.beats import Beat
from techniques.core.board import Board
from techniques.core.reasons import Move, ToCircle
from techniques.core.search_context import Finder, Search
from techniques.core.squares import (
    NOWHERE,
    Square,
    Squares,
    count,
    first,
    just,
    members,
    set_of,
)
from techniques.core.subarguments import PartMaker, Wall
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words


class Connectivity(Move, kind="connectivity"):
    """Shading the `gap` would complete a wall."""

    gap: ToCircle
    wall: Wall


def articulation_points(board: Board, among: Squares) -> Squares:
    """Those of these open squares without which the squares not shaded would fall apart."""
    # A square can only close a wall if it touches two shades, or a shade and the border.
    if not (among := among & board.grid.geometry.touching(board.shaded)[1]):
        return NOWHERE
    # networkx is slow to import, and easy puzzles never need it.
    import networkx

    from techniques.walls.unshaded_graph import unshaded_graph

    return set_of(networkx.articulation_points(unshaded_graph(board, among))) & among


def closers(board: Board, among: Squares) -> Squares:
    """The same squares by the wall test, for searches, where building a graph is too slow."""
    return board.walls.closers & among


def move_at(board: Board, gap: Square) -> Connectivity:
    return Connectivity(gap=just(gap), wall=PartMaker(board).wall(gap))


class _Gaps:
    """The gaps found so far on one board. A gap stays one, and only a shade can make another."""

    def __init__(self, search: Search) -> None:
        self.in_order: list[Square] = []
        self.shades_then = self.looked_at = NOWHERE


def _finder(gaps_among: Callable[[Board, Squares], Squares]) -> Finder:
    def find(search: Search, targets: Squares) -> Iterator[Connectivity]:
        """Those found earlier come first, and of those found together, the shortest walls."""
        board, gaps = search.board, search.remembered(_Gaps)
        free = board.open & ~board.beside_shade
        gaps.in_order = [gap for gap in gaps.in_order if free & just(gap)]
        yield from (move_at(board, gap) for gap in gaps.in_order if targets & just(gap))
        if gaps.shades_then != board.shaded:
            gaps.shades_then, gaps.looked_at = board.shaded, set_of(gaps.in_order)
        if board.shaded and (unknown := free & targets & ~gaps.looked_at):
            gaps.looked_at |= unknown
            found = [move_at(board, gap) for gap in members(gaps_among(board, unknown))]
            found.sort(key=lambda move: count(move.wall.shaded))
            gaps.in_order += [first(move.gap) for move in found]
            yield from found

    return find


find = _finder(articulation_points)


def tell(move: Connectivity, words: Words) -> Iterator[Beat | str]:
    cut = words.say(
        "Shading {squares} would complete {wall}.",
        squares=words.the(move.gap),
        wall=words.wall(move.wall),
    )
    yield Beat(cut, move.gap, move.gap, wall=move.wall.squares)
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=Connectivity,
    method=Method.WALL,
    family=families.STAYING_JOINED,
    level="medium",
    weight=1,
    find=find,
    find_in_search=_finder(closers),
    tell=tell,
    title="Connectivity",
    aliases=("avoid-partitions", "articulation-point"),
    counted_as=("connectivity step", "connectivity steps"),
    rule="Circle a square if shading it would cut the unshaded squares in two.",
    proof="Shaded squares that touch at corners form a wall. A wall that runs from edge to edge, "
    "or round in a loop, has unshaded squares on both sides and no way through.",
    look_for="Start at a shade on the edge and follow its wall. Check each square where it would "
    "go on.",
    question="These shaded squares nearly form a wall. Where is the gap?",
    example="(1) (4) (2) 3/#1 (2) 3 (1)/(2) #2 (1) (4)/(4) (1) 3 3",
)
