"""The sentences that say how many solutions a puzzle has, or why the solver gave up."""

from collections.abc import Iterable

from deduce.languages.language import joined, to_translate
from deduce.wording.plain_words import PlainWords
from techniques.core.budget import OptionalSearch, OutOfBudgetError
from techniques.core.squares import Squares, count

_MOST_SUSPECTS_NAMED = 30
_STOPPED: dict[OptionalSearch, str] = {
    "mistakes": to_translate("The search for fewer wrong marks was stopped early."),
    "conflict": to_translate("The search for a shorter proof was stopped early."),
    "moves": to_translate("The search for the other moves was stopped early."),
    "uniqueness": to_translate("The search for a second solution was stopped early."),
    "undecided": to_translate("The search for more squares that differ was stopped early."),
    "repairs": to_translate("The search for a mistyped number was stopped early."),
}


def one_solution(words: PlainWords) -> str:
    return words.say("The puzzle has exactly one solution.")


def many_solutions(words: PlainWords, differences: Squares) -> str:
    return words.say(
        "The puzzle has more than one solution. Two of them differ at {squares}.",
        squares=words.some_of(differences),
    )


def no_solution(words: PlainWords, conflict: Squares) -> str:
    return words.say(
        "The puzzle has no solution. The numbers at {squares} cannot all be satisfied; if it was "
        "copied, look for a slip among them.",
        squares=words.some_of(conflict, _MOST_SUSPECTS_NAMED),
    )


def limit_reached(words: PlainWords, limit: OutOfBudgetError) -> str:
    if limit.seconds is not None:
        return words.say(
            "Gave up: the time limit of {seconds:g} s was reached.", seconds=limit.seconds
        )
    return words.say("Gave up: the work limit of {units:,} was reached.", units=limit.units)


def searches_stopped(words: PlainWords, searches: Iterable[OptionalSearch]) -> str:
    return joined(*(words.language.translated(_STOPPED[search]) for search in searches))


def out_of_techniques(words: PlainWords) -> str:
    return words.say("Gave up: the techniques allowed cannot take this puzzle any further.")


def nothing_repeats(words: PlainWords) -> str:
    return words.say("Nothing repeats any more, so the rest stay unshaded.")


def after_mistakes(words: PlainWords, wrong: Squares, message: str) -> str:
    """The message, led by a notice of any wrong marks that were left out."""
    if not wrong:
        return message
    notice = words.say_counted(
        "The mark at {squares} is wrong, so this starts without it.",
        "The marks at {squares} are wrong, so this starts without them.",
        count(wrong),
        squares=words.some_of(wrong),
    )
    return joined(notice, message)


def wrong_hidden_shades(words: PlainWords, wrong: Squares) -> str:
    return words.say_counted(
        "The shade at {squares} is wrong, and hides a number that the puzzle needs. Take it off "
        "and fill in that number.",
        "The shades at {squares} are wrong, and hide numbers that the puzzle needs. Take them off "
        "and fill in those numbers.",
        count(wrong),
        squares=words.some_of(wrong),
    )
