"""(a) . . a   ->   (a) . . #a"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.reasons import Cited, Move, ToShade
from techniques.core.search_context import Search
from techniques.core.squares import (
    NOWHERE,
    Squares,
    count,
    just,
    members,
)
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Voice, Words


class TwinShading(Move, kind="twin-shading"):
    """The `source` stays unshaded, so its `twins` are shaded. For a player who has not circled
    the source, `beside` is the shade that keeps it unshaded."""

    source: Cited
    twins: ToShade
    beside: Cited = NOWHERE


def find(search: Search, targets: Squares) -> Iterator[TwinShading]:
    board = search.board
    if waiting := board.twin_of_circle & board.open:
        for source in members(board.grid.twins_of(waiting) & board.circled):
            yield TwinShading(source=just(source), twins=board.grid.twins[source] & waiting)


def tell(move: TwinShading, words: Words) -> Iterator[str]:
    geometry, voice = words.grid.geometry, words.voice
    row, column = geometry.places[move.source.bit_length() - 1]
    source, number = words.the(move.source), words.number(move.source)
    twins = words.names(move.twins)
    in_row = move.twins & geometry.rows[row - 1]
    in_both_lines = in_row and in_row != move.twins
    if voice is Voice.DOING and not move.beside:
        if in_both_lines:
            yield words.say(
                "{source} is circled, and row {row} and column {column} can each have only one "
                "unshaded {number}, so shade {twins}.",
                source=source,
                row=row,
                column=column,
                number=number,
                twins=twins,
            )
        else:
            yield words.say(
                "{source} is circled, and {line} can have only one unshaded {number}, so shade "
                "{twins}.",
                source=source,
                line=words.line(move.source | move.twins),
                number=number,
                twins=twins,
            )
    elif voice is Voice.SUPPOSING:
        yield words.say_counted(
            "{source} stays unshaded, so its twin must be shaded{at}.",
            "{source} stays unshaded, so its twins must be shaded{at}.",
            count(move.twins),
            source=source,
            at=words.at(move.twins),
        )
    else:
        if move.beside:
            yield words.say(
                "{source} is beside a shaded square{at}, so it stays unshaded.",
                source=source,
                at=words.at(move.beside),
            )
        else:
            yield words.say("{source} stays unshaded.", source=source)
        if in_both_lines:
            yield words.say(
                "Its row and its column can each have only one unshaded {number}, so shade "
                "{twins}.",
                number=number,
                twins=twins,
            )
        else:
            yield words.say(
                "{line} can have only one unshaded {number}, so shade {twins}.",
                line=words.line(move.source | move.twins),
                number=number,
                twins=twins,
            )


TECHNIQUE = Technique(
    move=TwinShading,
    method=Method.ROUTINE,
    family=families.FOLLOW_UPS,
    level="easy",
    weight=0,
    find=find,
    tell=tell,
    title="Twin shading",
    aliases=("repeat",),
    counted_as=("repeat", "repeats"),
    rule="When a square is circled, shade its twins: the same number in its row and column.",
    proof="A number may stay unshaded only once in a line, and the circled square is that once.",
    look_for="After each circle, run your eye along its row and its column for the same number.",
    question="A number here is sure to stay unshaded. Where else is it in its row or column?",
    example="1 2 3 4/(3) 4 1 3/2 1 4 5/3 5 2 1",
)
