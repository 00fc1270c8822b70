"""What is said of a rating."""

from deduce.wording.language import Language
from techniques.core.technique import Technique


def not_rated(language: Language, solutions: int) -> str:
    if solutions:
        return language.say("Not rated: the puzzle has more than one solution.")
    return language.say("Not rated: the puzzle has no solution.")


def no_idea_needed(language: Language, shades_to_do: int) -> str:
    if shades_to_do:
        return language.say("Easy: only routine moves are left.")
    return language.say("Easy: it is solved.")


def why_so_hard(language: Language, hardest: Technique, times: int, chain: int, ways: int) -> str:
    technique = language.translated(hardest.title).lower()
    if chain:
        technique = language.phrase(
            "{technique} (over {count} open squares at its worst)", technique=technique, count=chain
        )
    needed = language.say_counted(
        "{level}: its hardest technique is {technique}, needed once.",
        "{level}: its hardest technique is {technique}, needed {count} times.",
        times,
        level=language.translated(hardest.level),
        technique=technique,
    )
    scarcity = language.say_counted(
        "At the hardest point, only {count} square can be marked.",
        "At the hardest point, {count} squares can be marked.",
        ways,
    )
    return f"{needed} {scarcity}"
