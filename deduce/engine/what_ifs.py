"""Picks the what-if to show a reader."""

from itertools import takewhile

from deduce.engine.reasoner import Reasoner
from deduce.engine.unlocking import Unlocking
from techniques.core.squares import Squares, count
from techniques.what_if import plain
from techniques.what_if.refutation import WhatIf
from techniques.what_if.shared_refutation import with_shared_refutation

_SHORT = 8
"""Up to this size, one what-if that unlocks much is less work than two smaller ones."""


def most_useful_what_if(reasoner: Reasoner, contested: Squares) -> WhatIf | None:
    """The smallest, unless another that is still short unlocks more. It marks every square that
    its argument settles."""
    if (smallest := reasoner.what_if(contested)) is None:
        return None
    largest, options = max(smallest.size, _SHORT), [smallest]
    if smallest.size <= plain.COMFORTABLE_SIZE:
        others = plain.find(reasoner, contested & ~smallest.squares)
        short = takewhile(lambda move: move.size <= largest, others)
        options += map(reasoner.across_bridges, short)
    unlocking = Unlocking(reasoner.board)
    return max(
        (with_shared_refutation(reasoner, move, contested) for move in options),
        key=lambda move: count(unlocking.shades(move.shade, move.circle)),
    )
