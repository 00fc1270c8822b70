"""A square with no unshaded twin has no reason to be shaded. That is a habit, not a rule."""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.reasons import Cited, Move, ToCircle
from techniques.core.search_context import Search
from techniques.core.squares import (
    Squares,
    count,
)
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Words


class NoTwin(Move, kind="no-twin"):
    """The squares of `alone` have no twins but the `shaded_twins`."""

    alone: ToCircle
    shaded_twins: Cited


def find(search: Search, targets: Squares) -> Iterator[NoTwin]:
    board = search.board
    if alone := board.open & ~board.contested() & ~board.twin_of_circle:
        yield NoTwin(alone=alone, shaded_twins=board.grid.twins_of(alone))


def tell(move: NoTwin, words: Words) -> Iterator[str]:
    yield words.say_counted(
        "This is a convention, not a rule: nothing is shaded without need. {count} open square has "
        "no unshaded twin.",
        "This is a convention, not a rule: nothing is shaded without need. {count} open squares "
        "have no unshaded twin.",
        count(move.alone),
    )
    yield words.conclusion(move)


TECHNIQUE = Technique(
    move=NoTwin,
    method=Method.CONVENTION,
    family=families.CHOICES,
    level="easy",
    weight=0,
    find=find,
    tell=tell,
    title="No twin",
    aliases=("convention", "unique-number"),
    counted_as=("convention", "conventions"),
    rule="Circle a square that has no twin, or whose twins are all shaded. Used only on request, "
    "or to finish a puzzle that has several solutions.",
    proof="This does not follow from the rules. Unshading such a square in a solution gives "
    "another solution, so it never leads astray; but it cannot show that a solution is the only "
    "one.",
    question="Which open squares have nothing left to be a repeat of?",
    example="1 2 2/2 3 1/3 1 2",
)
