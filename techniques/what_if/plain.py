"""The plain what-if: one supposed mark, then nothing but moves that a single rule forces."""

from collections.abc import Iterator

from techniques.core import families
from techniques.core.search_context import Lead, Search
from techniques.core.squares import (
    Squares,
    count,
)
from techniques.core.technique import Method, Technique
from techniques.what_if.chains import refuted_marks, smallest_chain
from techniques.what_if.refutation import WhatIf, direct_move, refutation
from techniques.what_if.sentences import tell

COMFORTABLE_SIZE = 10
"""The most open squares that a reader should have to hold in mind for one step."""
_SHORT_CHAIN = 6


class PlainWhatIf(WhatIf, kind="what-if"):
    """The other mark on `to_shade` or `to_circle` would force moves on the open squares of `chain`.
    The parts are those moves, and then the rule that they break. Where several squares set off
    the same chain, the parts start from one, and `other_walls` are shades that the rest need."""


def find(search: Search, targets: Squares) -> Iterator[PlainWhatIf]:
    """Yields what-ifs, smallest chain first. The limit on size rises in three rounds, since short
    chains are much cheaper to find.
    """
    marks = refuted_marks(search, targets)
    for limit in (_SHORT_CHAIN, COMFORTABLE_SIZE, count(search.board.open)):
        chains = {mark: smallest_chain(search, mark, limit) for mark in marks}
        marks = [mark for mark in marks if not chains[mark]]
        for mark in sorted(filter(chains.get, chains), key=lambda mark: count(chains[mark])):
            yield refuting(search, Lead(mark, chains[mark]))


def refuting(search: Search, lead: Lead) -> PlainWhatIf:
    return refutation(PlainWhatIf, search, lead, direct_move)


TECHNIQUE = Technique(
    move=PlainWhatIf,
    method=Method.WHAT_IF,
    family=families.CHAINS,
    level="extreme",
    weight=0,
    find=find,
    tell=tell,
    title="What-if",
    aliases=("chain", "contradiction", "trial-and-error"),
    counted_as=("what-if", "what-ifs"),
    rule="Pencil in a mark and follow the moves that it forces. If a rule breaks, the square "
    "takes the other mark.",
    proof="Every link follows from the marks before it, so only the assumption can be at fault.",
    look_for="Choose a square near a long wall, where either mark would force several more.",
    question="Pencil in a mark on one of these squares. Do the forced moves break a rule?",
    example="5 3 1 1 2/2 1 5 4 3/2 5 4 (3) 4/3 5 2 2 1/1 2 3 4 5",
)
