"""# a #        # a #
. . .   ->   . o .      (against the top edge)

The a is beside a shade, so it stays unshaded, and it must be joined to the other unshaded squares.
Only one of its neighbours is left to join it by. This is connectivity with the shortest wall.
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.beats import Beat
from techniques.core.reasons import Move, ToCircle
from techniques.core.search_context import Search
from techniques.core.squares import (
    Squares,
    just,
    members,
)
from techniques.core.subarguments import Wall
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words


class LastExit(Move, kind="last-exit"):
    """The `way_out` is the last neighbour of a square that its wall would box in."""

    way_out: ToCircle
    wall: Wall


def find(search: Search, targets: Squares) -> Iterator[LastExit]:
    board, geometry = search.board, search.board.grid.geometry
    exits = board.walls.closers & board.open & ~board.beside_shade & targets
    if not exits:
        return
    for boxed_in in members(geometry.beside(exits) & geometry.with_one_way_out(board.shaded)):
        around = geometry.sides[boxed_in]
        if way_out := around & exits:
            exits ^= way_out
            wall = Wall(shaded=around ^ way_out, supposed=way_out, boxed_in=just(boxed_in))
            yield LastExit(way_out=way_out, wall=wall)


def tell(move: LastExit, words: Words) -> Iterator[Beat | str]:
    boxed_in = move.wall.boxed_in
    kept = words.say(
        "{square} is beside a shade, so it stays unshaded.", square=words.the(boxed_in)
    )
    yield Beat(kept, boxed_in)
    cut = words.say("Shading {way_out} would cut it off.", way_out=words.the(move.way_out))
    yield Beat(cut, boxed_in | move.way_out, move.way_out, wall=move.wall.squares)
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=LastExit,
    method=Method.WALL,
    family=families.STAYING_JOINED,
    level="medium",
    weight=0,
    find=find,
    tell=tell,
    title="Last exit",
    aliases=("boxed-in",),
    counted_as=("last exit", "last exits"),
    rule="When a square has only one neighbour left that is not shaded, circle that neighbour.",
    proof="The square is beside a shaded one, so it stays unshaded. It must be joined to the "
    "other unshaded squares, and only one way is left.",
    look_for="Look for a circled square that is nearly surrounded by shades and edges.",
    question="These shaded squares nearly box a square in. How does it get out?",
    example="(1) #2 (3) #4 (5)/3 (4) 1 (5) 2/2 1 4 3 6",
    case_of="connectivity",
)
