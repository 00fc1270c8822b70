"""A run of routine moves, told by its shades. Each circle is mentioned where it is used."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deduce.wording.plain_words import PlainWords
from techniques.core.beats import Beat
from techniques.core.squares import Squares, count


class FollowUp(NamedTuple):
    """One shading in a run: the unshaded square `kept` forces its `twins` to be shaded. `beside` is
    the shade next to `kept`, or empty if `kept` was circled for another reason.
    """

    kept: Squares
    twins: Squares
    beside: Squares


def beats(words: PlainWords, run: Iterable[FollowUp]) -> Iterator[Beat]:
    for kept, twins, beside in run:
        theirs = words.twins_of(kept, twins)
        if beside:
            square = words.kept_by(kept, beside)
            text = words.say("{kept} stays unshaded, so shade {twins}.", kept=square, twins=theirs)
        else:
            square = words.the(kept)
            text = words.say("{kept} is circled, so shade {twins}.", kept=square, twins=theirs)
        yield Beat(text, kept | twins)


def only_circles(words: PlainWords, circles: Squares) -> str:
    return words.say_counted(
        "{squares} is beside a shaded square, so circle it.",
        "{squares} are beside shaded squares, so circle them.",
        count(circles),
        squares=words.many(circles),
    )


def skipped(words: PlainWords, ideas: str, shades: Squares) -> str:
    """Sums up steps that are not told one by one. `ideas` is their tally, as in "2 sandwiches"."""
    if not shades:
        return words.say("More squares can be circled in the ways already seen.")
    squares = words.many(shades)
    if not ideas:
        return words.say("Following that up shades {squares}.", squares=squares)
    return words.say(
        "Going on in the ways already seen ({ideas}) shades {squares}.",
        ideas=ideas,
        squares=squares,
    )


def the_rest(words: PlainWords, left: int) -> str:
    return words.say_counted(
        "Nothing repeats any more, so the square that is left stays unshaded.",
        "Nothing repeats any more, so the {count} squares that are left stay unshaded.",
        left,
    )
