"""The sentences that suggest which number may have been mistyped."""

from collections.abc import Mapping, Sequence

from deduce.languages.language import joined
from deduce.wording.plain_words import PlainWords
from techniques.core.squares import Square, Squares, just

Changes = Mapping[Square, int]
_MOST_NAMED = 4


def offer(words: PlainWords, repairs: Sequence[Changes], is_solvable: bool) -> str:
    """Suggests the first repair, which is the likeliest, and names other squares to check."""
    if is_solvable:
        sentences = [words.say("More than one solution as typed.")]
    else:
        sentences = [words.say("No solution as typed.")]
    asking = _about_one if len(repairs[0]) == 1 else _about_two
    sentences.append(asking(words, repairs))
    others = [s for s in dict.fromkeys(s for one in repairs for s in one) if s not in repairs[0]]
    if others:
        names = [words.listed(just(square)) for square in others[:_MOST_NAMED]]
        sentences.append(
            words.say("If that is not it, check {squares}.", squares=words.language.listed(names))
        )
    return joined(*sentences)


def _about_one(words: PlainWords, repairs: Sequence[Changes]) -> str:
    (square,) = repairs[0]
    numbers = [words.a_value(one[square]) for one in repairs if square in one][:_MOST_NAMED]
    return words.say(
        "Is {square} really {old}? With {new} there it has exactly one.",
        square=words.listed(just(square)),
        old=words.a_number(just(square)),
        new=words.language.either(numbers),
    )


def _about_two(words: PlainWords, repairs: Sequence[Changes]) -> str:
    (one, first), (other, second) = repairs[0].items()
    return words.say(
        "No one change mends it. Is {one} really {old}, and {other} {other_old}? With {new} and "
        "{other_new} there it has exactly one.",
        one=words.listed(just(one)),
        old=words.a_number(just(one)),
        other=words.listed(just(other)),
        other_old=words.a_number(just(other)),
        new=words.a_value(first),
        other_new=words.a_value(second),
    )


def none_found(words: PlainWords) -> str:
    return words.say("No change of one or two numbers was found that leaves exactly one solution.")


def check_first(words: PlainWords, unsure: Squares) -> str:
    return words.say("First check what was hard to read: {squares}.", squares=words.some_of(unsure))
