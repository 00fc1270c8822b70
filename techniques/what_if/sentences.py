"""The sentences that sum up a what-if: why the mark is worth trying, and which rule it breaks. Its
links have their own sentences.
"""

from collections.abc import Iterator

from techniques.core.squares import Squares, count, just, union
from techniques.core.subarguments import Repeat, Wall
from techniques.core.wording_protocol import Words
from techniques.what_if.refutation import WhatIf


def tell(move: WhatIf, words: Words) -> Iterator[str]:
    start = just(move.supposed.square)
    if move.links:
        yield _motive(move, start, words)
        yield _outcome(move, words)
    elif move.supposed.shaded:
        yield words.say("Shading {square} would break a rule.", square=words.the(start))
    else:
        yield words.say("Circling {square} would break a rule.", square=words.the(start))
    if others := move.squares & ~start:
        yield words.say_counted(
            "The same mark on {others} would set off the same chain.",
            "The same mark on any of {others} would set off the same chain.",
            count(others),
            others=words.names(others),
        )
    yield words.ruled_out(move)


def _motive(move: WhatIf, start: Squares, words: Words) -> str:
    square, grid = words.the(start), words.grid
    if not move.supposed.shaded:
        return words.say_counted(
            "{square} is worth a try, because circling it would shade its twin at once.",
            "{square} is worth a try, because circling it would shade its twins at once.",
            max(1, count(grid.twins_of(start) & move.chain)),
            square=square,
        )
    if kept := grid.geometry.beside(start) & union(link.circle for link in move.links):
        return words.say_counted(
            "{square} is worth a try, because shading it would settle a neighbour that has a twin.",
            "{square} is worth a try, because shading it would settle neighbours that have twins.",
            count(kept),
            square=square,
        )
    return words.say(
        "{square} is worth a try, because shading it would help to build a wall.", square=square
    )


def _outcome(move: WhatIf, words: Words) -> str:
    breach, links = move.breach, len(move.links)
    if isinstance(breach, Wall):
        return words.say_counted(
            "Do that in pencil, and {count} move later a wall cuts the grid in two.",
            "Do that in pencil, and {count} moves later a wall cuts the grid in two.",
            links,
        )
    if isinstance(breach, Repeat):
        return words.say_counted(
            "Do that in pencil, and {count} move later {line} has two unshaded {numbers}.",
            "Do that in pencil, and {count} moves later {line} has two unshaded {numbers}.",
            links,
            line=words.line(breach.twins),
            numbers=words.numbers(breach.twins),
        )
    return words.say_counted(
        "Do that in pencil, and {count} move later two shaded squares share a side.",
        "Do that in pencil, and {count} moves later two shaded squares share a side.",
        links,
    )
