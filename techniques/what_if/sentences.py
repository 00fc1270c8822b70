"""The beats that sum up a what-if: the mark to try, and the rule that it breaks. Its links have
beats of their own.
"""

from collections.abc import Iterator

from techniques.core.beats import Beat
from techniques.core.squares import count, just, union
from techniques.core.subarguments import Repeat, Wall
from techniques.core.wording_protocol import Words
from techniques.what_if.refutation import WhatIf


def tell(move: WhatIf, words: Words) -> Iterator[Beat | str]:
    supposed = move.supposed
    start = just(supposed.square)
    if supposed.shaded:
        tried = words.say("Try shading {square} in pencil.", square=words.the(start))
    else:
        tried = words.say("Try circling {square} in pencil.", square=words.the(start))
    yield Beat(tried, start, supposed.shade, supposed.circle)
    yield Beat(
        _outcome(move, words) if move.links else words.say("That breaks a rule at once."),
        move.breach.involved & (move.chain | move.squares),
        supposed.shade | union(link.shade for link in move.links),
        supposed.circle | union(link.circle for link in move.links),
    )
    if others := move.squares & ~start:
        text = words.say_counted(
            "The same mark on {others} would set off the same chain.",
            "The same mark on any of {others} would set off the same chain.",
            count(others),
            others=words.names(others),
        )
        yield Beat(text, others)
    yield words.conclusion(move)


def _outcome(move: WhatIf, words: Words) -> str:
    breach, links = move.breach, len(move.links)
    if isinstance(breach, Wall):
        return words.say_counted(
            "After {count} forced move, a wall cuts the grid in two.",
            "After {count} forced moves, a wall cuts the grid in two.",
            links,
        )
    if isinstance(breach, Repeat):
        return words.say_counted(
            "After {count} forced move, {line} has two unshaded {numbers}.",
            "After {count} forced moves, {line} has two unshaded {numbers}.",
            links,
            line=words.line(breach.twins),
            numbers=words.numbers(breach.twins),
        )
    return words.say_counted(
        "After {count} forced move, two shaded squares share a side.",
        "After {count} forced moves, two shaded squares share a side.",
        links,
    )
