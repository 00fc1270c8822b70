""". #a .   ->   o #a o, and likewise above and below"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.reasons import Cited, Move, ToCircle
from techniques.core.search_context import Search
from techniques.core.squares import (
    Squares,
    count,
    first,
    just,
)
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Voice, Words


class NeighbourCircling(Move, kind="neighbour-circling"):
    """The `source` is shaded, so its `neighbours` are not."""

    source: Cited
    neighbours: ToCircle


def find(search: Search, targets: Squares) -> Iterator[NeighbourCircling]:
    board, geometry = search.board, search.board.grid.geometry
    if waiting := board.beside_shade & board.open:
        sources = geometry.beside(waiting) & board.shaded
        # The caller nearly always wants only the first, so they are not listed in advance.
        while sources:
            source = first(sources)
            yield NeighbourCircling(
                source=just(source), neighbours=geometry.sides[source] & waiting
            )
            sources ^= just(source)


def tell(move: NeighbourCircling, words: Words) -> Iterator[str]:
    source, neighbours = words.names(move.source), words.names(move.neighbours)
    if words.voice is Voice.DOING:
        yield words.say(
            "{source} is shaded, and shaded squares never share a side, so circle {neighbours}.",
            source=source,
            neighbours=neighbours,
        )
    else:
        yield words.say_counted(
            "{source} is shaded, so {neighbours} beside it stays unshaded.",
            "{source} is shaded, so {neighbours} beside it stay unshaded.",
            count(move.neighbours),
            source=source,
            neighbours=neighbours,
        )


TECHNIQUE = Technique(
    move=NeighbourCircling,
    method=Method.ROUTINE,
    family=families.FOLLOW_UPS,
    level="easy",
    weight=0,
    find=find,
    tell=tell,
    title="Neighbour circling",
    aliases=("circling", "neighbor-circling"),
    counted_as=("circling", "circlings"),
    rule="A square that shares a side with a shaded square stays unshaded, so it can be circled.",
    proof="Two shaded squares may not share a side, so its neighbours all stay unshaded.",
    look_for="After each shade, look at the four squares beside it.",
    question="What does a shaded square tell you about the squares around it?",
    example="1 2 3 4/3 #4 1 2/2 1 4 3/4 3 2 1",
)
