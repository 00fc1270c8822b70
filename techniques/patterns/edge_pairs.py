""". a a .        o a a o          . a b .        o a b o
. b b .   ->   . b b .    and    . a b .   ->   . a b .      (against the top edge)
"""

from collections.abc import Iterator

from techniques.core import words
from techniques.core.board import Board
from techniques.core.grid import Grid
from techniques.core.patterns import number_pattern
from techniques.core.squares import members, set_of
from techniques.core.technique import Argument, Move, Technique


def _edges(grid: Grid) -> list[tuple[str, range, int]]:
    """Each edge: its name, its squares, and the step that leads inwards."""
    width, size = grid.width, grid.height * grid.width
    return [
        ("top", range(width), width),
        ("bottom", range(size - width, size), -width),
        ("left", range(0, size, width), 1),
        ("right", range(width - 1, size, width), -1),
    ]


@number_pattern
def find(grid: Grid) -> Iterator[Move]:
    numbers = grid.numbers
    for index, (_, edge, inwards) in enumerate(_edges(grid)):
        for one in edge[:-1]:
            other = one + edge.step
            for partner, rest in ((other, one + inwards), (one + inwards, other)):
                if numbers[one] == numbers[partner] and numbers[rest] == numbers[other + inwards]:
                    flanks = set_of(s for s in (one - edge.step, other + edge.step) if s in edge)
                    yield Move(EDGE_PAIRS, 0, flanks, (one, partner, rest, other + inwards, index))
                    break


def argue(board: Board, move: Move) -> Argument:
    grid, (one, partner, rest, last, index) = board.grid, move.pattern
    block, (name, _, _) = set_of(move.pattern[:4]), _edges(grid)[index]
    ends = [
        f"{grid.names[flank]} would either touch a shade or box in "
        + words.named(grid, grid.geometry.sides[flank] & block)
        for flank in members(move.circle)
    ]
    return Argument(
        f"Two pairs make a block against the {name} edge: "
        f"{words.twins_at(grid, 1 << one | 1 << partner)}, and "
        f"{words.twins_at(grid, 1 << rest | 1 << last)}. Each pair needs a shade, and those two "
        f"shades must sit on a diagonal. Shading {', and shading '.join(ends)}",
        block,
    )


EDGE_PAIRS = Technique(
    name="edge-pairs",
    aliases=("double-edge-pair", "triple-edge-pair"),
    level="medium",
    weight=5,
    counted_as=("edge pair", "edge pairs"),
    rule="When two pairs of equal numbers make a 2x2 block against an edge, circle the edge "
    "squares on either side of the block.",
    proof="The block's two shades take one of its diagonals. With one diagonal a flanking square "
    "touches a shade; with the other, shading it boxes in the edge square beside it.",
    question="These pairs put two shades on one diagonal or the other. Try both: what is common?",
    example="1 2 2 3 4/3 4 4 1 2/2 1 3 4 5",
    find=find,
    argue=argue,
)
