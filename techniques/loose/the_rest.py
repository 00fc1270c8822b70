"""Once nothing repeats, the last open squares can be circled with no idea at all.

Each of them would close a wall, so connectivity normally circles them one by one. This does it in
one step for a reader who has not been taught that technique.
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.beats import Beat
from techniques.core.reasons import Cited, Move, ToCircle
from techniques.core.search_context import Search
from techniques.core.squares import NOWHERE, Squares, count, members
from techniques.core.subarguments import shortest_wall
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words


class TheRest(Move, kind="the-rest"):
    """The shades are a solution, and shading any of the `rest` would close one of the `walls`."""

    rest: ToCircle
    walls: Cited


def find(search: Search, targets: Squares) -> Iterator[TheRest]:
    board = search.board
    if board.is_solved() and (rest := board.walls.closers & board.open & ~board.beside_shade):
        walls = NOWHERE
        for square in members(rest):
            walls |= shortest_wall(board.walls, square, walls) & board.shaded
        yield TheRest(rest=rest, walls=walls)


def tell(move: TheRest, words: Words) -> Iterator[Beat | str]:
    text = words.say_counted(
        "Nothing repeats any more, and shading {squares} would cut the grid in two.",
        "Nothing repeats any more, and shading any of {squares} would cut the grid in two.",
        count(move.rest),
        squares=words.many(move.rest),
    )
    yield Beat(text, move.rest)
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=TheRest,
    method=Method.CLOSING,
    family=families.FOLLOW_UPS,
    level="easy",
    weight=0,
    find=find,
    tell=tell,
    title="The rest",
    counted_as=("closing step", "closing steps"),
    rule="When nothing repeats any more, circle the squares that are left.",
    proof="The shaded squares are a solution already, and one more would cut the grid in two.",
    question="Does any number still repeat?",
    example="#1 (1) 2/(2) 3 (1)/3 (2) #2",
)
