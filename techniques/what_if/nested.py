"""What-ifs inside a what-if. With enough depth this settles any square that can be settled.

A case split is the same thing told one case at a time: an inner what-if refutes the first case, and
the second is then no longer a guess.
"""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.board import Mark
from techniques.core.reasons import Move
from techniques.core.search_context import Lead, Search
from techniques.core.squares import (
    Squares,
    count,
    members,
)
from techniques.core.technique import Method, Technique
from techniques.what_if.refutation import WhatIf, direct_move, refutation
from techniques.what_if.sentences import tell


class NestedWhatIf(WhatIf, kind="what-if-nested"):
    """Like a what-if, but the moves among its parts may be by any technique, what-ifs included."""


def find(search: Search, targets: Squares) -> Iterator[NestedWhatIf]:
    if search.guide and (lead := search.guide(search, targets)):
        yield refutation(NestedWhatIf, search, lead, simplest_link)


def simplest_link(search: Search) -> Move:
    """The next move on a board that is known to have no solution."""
    if direct := direct_move(search):
        return direct
    board = search.board
    contested = board.contested()
    for find_links in search.link_finders:
        for move in find_links(search, contested):
            # Patterns read only the numbers, so they may cite squares outside the scope.
            if move.squares & contested and not move.because & board.hidden:
                return move.only(contested)
    lead = Lead(_best_split(search, contested), board.open)
    return refutation(NestedWhatIf, search, lead, simplest_link)


def _best_split(search: Search, contested: Squares) -> Mark:
    """The mark to suppose next. It is on the square where both marks settle many others (by the
    product of the two counts), and is whichever of the two settles more.
    """

    def reach(mark: Mark) -> int:
        trial = search.board.supposing(mark)
        trial.make_direct_moves()
        search.budget.spend(settled := count(contested & ~trial.open))
        return settled

    splits = {}
    for square in members(contested):
        if_circled, if_shaded = reach(Mark(square, False)), reach(Mark(square, True))
        splits[Mark(square, if_shaded > if_circled)] = if_circled * if_shaded
    return max(splits, key=splits.__getitem__)


TECHNIQUE = Technique(
    move=NestedWhatIf,
    method=Method.WHAT_IF,
    family=families.CHAINS,
    level="extreme",
    weight=5,
    find=find,
    tell=tell,
    title="Nested what-if",
    aliases=("nested-what-if", "case-split"),
    counted_as=("nested what-if", "nested what-ifs"),
    rule="Pencil in a mark. When the forced moves run out, go on in pencil with other techniques "
    "and further what-ifs, until a rule breaks.",
    proof="Every pencilled move holds as long as the first mark does, so only that mark can be at "
    "fault.",
    look_for="Choose the what-if that got furthest, and look for any other technique where it "
    "stopped.",
    question="Pencil in a mark on one of these squares. Forced moves will not be enough: which "
    "techniques apply after it?",
    example="3 2 6 1 (4) 5/(2) 1 5 (4) #2 (6)/6 1 2 6 (3) 1/"
    "1 3 2 6 6 (4)/(5) 2 4 3 6 1/4 4 3 2 1 3",
)
