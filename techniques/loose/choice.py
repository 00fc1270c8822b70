"""Where solutions differ, no reasoning can decide: one of them has to be picked."""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.reasons import Move, ToCircle, ToShade
from techniques.core.search_context import Search
from techniques.core.squares import (
    NOWHERE,
    Squares,
    just,
    members,
)
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words


class Choice(Move, kind="choice"):
    """Either mark would do, and the square is `shaded` or `circled` by choice."""

    shaded: ToShade = NOWHERE
    circled: ToCircle = NOWHERE


def find(search: Search, targets: Squares) -> Iterator[Choice]:
    """Offers to circle each open target. The caller has checked that either mark would do."""
    for square in members(targets & search.board.open):
        yield Choice(circled=just(square))


def tell(move: Choice, words: Words) -> Iterator[str]:
    yield words.say(
        "This is a free choice, not a deduction: one solution shades {square} and another does "
        "not. Either will do.",
        square=words.the(move.squares),
    )
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=Choice,
    method=Method.CHOICE,
    family=families.CHOICES,
    level="easy",
    weight=0,
    find=find,
    tell=tell,
    title="Choice",
    counted_as=("choice", "choices"),
    rule="In a puzzle with several solutions, pick a mark for a square on which they differ.",
    proof="This is no deduction. Both marks lead to a solution, so either is safe.",
    question="The rules leave this open. Which square could take either mark?",
    example="1 2 (3) 1/(2) (3) (1) (4)/(3) (4) (2) (5)",
)
