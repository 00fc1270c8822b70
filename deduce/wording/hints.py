"""What a hint says at each depth."""

from deduce.languages.language import joined
from deduce.wording.names import heading_of
from deduce.wording.plain_words import PlainWords
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, count, first, just
from techniques.core.technique import LEVELS, Technique
from techniques.core.wording_protocol import Voice

_MOST_WITHOUT_A_WALL, _MOST_NAMED = 6, 8


def solved(words: PlainWords) -> str:
    return words.say("Solved: the right squares are shaded.")


def solved_in_one_way(words: PlainWords) -> str:
    return words.say("As the numbers stand, you have solved it: your shades keep all three rules.")


def nothing_to_shade(words: PlainWords) -> str:
    return words.say(
        "No number repeats in any row or column, so there is nothing to shade. A Hitori puzzle "
        "starts with repeats, so check the numbers if you copied it."
    )


def cut_off(words: PlainWords) -> str:
    return words.say("The grid seems cut off in its picture, so what follows may be untrue.")


def no_solution(words: PlainWords) -> str:
    return words.say("This puzzle has no solution, whatever is marked. Check the numbers.")


def fine(words: PlainWords, asked: Squares, still_open: Squares) -> str:
    """Says that no mark is wrong, or answers for the one square that was `asked` about."""
    if not asked:
        return words.say("Fine so far.")
    if asked & still_open:
        return words.say("{square} has no mark to check.", square=words.listed(asked))
    return words.say("Your mark at {square} is right.", square=words.listed(asked))


def wrong_mark(words: PlainWords, asked: Squares) -> str:
    return words.say("Your mark at {square} is wrong.", square=words.listed(asked))


def wrong_count(words: PlainWords, how_many: int, are_fewest: bool) -> str:
    if are_fewest or how_many == 1:
        return words.say_counted("{count} mark is wrong.", "{count} marks are wrong.", how_many)
    return words.say(
        "Some marks are wrong. Taking back {count} would do, though fewer might.", count=how_many
    )


def a_rule_is_broken(words: PlainWords) -> str:
    return words.say("At least one mark is wrong, since a rule is broken.")


def corrections(words: PlainWords, shaded: Squares, circled: Squares) -> str:
    """Says how to correct the squares that are wrongly `shaded` and wrongly `circled`."""
    sentences = []
    if shaded:
        sentences.append(
            words.say("{squares} should not be shaded.", squares=words.some_of(shaded))
        )
    if circled:
        squares = words.some_of(circled)
        sentences.append(words.say("{squares} should be shaded, not circled.", squares=squares))
    return joined(*sentences)


def look_at(words: PlainWords, area: Squares) -> str:
    return words.say("Look at {area}.", area=words.area(area))


def nudge(words: PlainWords, area: Squares, technique: Technique) -> str:
    """Where to look. A hard idea is not seen at a glance, so it also says what to look for."""
    is_hard = LEVELS.index(technique.level) >= LEVELS.index("hard")
    advice = words.language.translated(technique.family.look_for) if is_hard else ""
    return joined(look_at(words, area), advice)


def clue(words: PlainWords, technique: Technique, evidence: Squares, shaded: Squares) -> str:
    """Names the technique but not the move."""
    title = heading_of(technique, words.language)
    question = words.language.translated(technique.question)
    if not evidence:
        return words.say("{technique}. {question}", technique=title, question=question)
    return words.say(
        "{technique}: look at {squares}. {question}",
        technique=title,
        squares=_in_brief(words, evidence, evidence & shaded),
        question=question,
    )


def _in_brief(words: PlainWords, evidence: Squares, shades: Squares) -> str:
    """Names a few squares one by one. Of many, the shades are a wall, and the rest may be a block.
    Beside a picture, any number can be pointed at."""
    others = evidence & ~wall_among(evidence, shades)
    if not others:
        return words.phrase("the wall through {square}", square=words.listed(just(first(shades))))
    if count(others) > _MOST_NAMED and not words.case_by_case:
        return words.phrase("the twins in {area}", area=words.area(others))
    if others == evidence:
        return words.many(others)
    return words.phrase("{squares}, and at the walls nearby", squares=words.many(others))


def wall_among(evidence: Squares, shades: Squares) -> Squares:
    """The shades of a clue, if there is so much evidence that they are better seen as a wall."""
    return shades if count(shades) > 1 and count(evidence) > _MOST_WITHOUT_A_WALL else NOWHERE


def several(words: PlainWords) -> str:
    return words.say("This puzzle has several solutions, so check its numbers if you copied it.")


def fits_some(words: PlainWords) -> str:
    return words.say("So far your marks fit at least one solution.")


def a_choice(words: PlainWords) -> str:
    return words.say("Nothing more is forced, so this is a choice.")


def unlocked(words: PlainWords, at_once: Squares, later: Squares) -> str:
    """Says which shades a hint leads to: `at_once` as twins of its circles, and `later` by further
    routine moves.
    """
    sentences = []
    if at_once:
        sentences.append(
            words.say("That lets you shade {squares}.", squares=words.some_of(at_once))
        )
    if later:
        sentences.append(
            words.say_counted(
                "From there, {count} more shade follows with no new idea.",
                "From there, {count} more shades follow with no new idea.",
                count(later),
            )
        )
    return joined(*sentences)


def leads_on(words: PlainWords, shades: int) -> str:
    """Like `unlocked`, but gives only a count, for a picture that does not show the shades."""
    return words.say_counted(
        "That leads to {count} more shade, with no new idea.",
        "That leads to {count} more shades, with no new idea.",
        shades,
    )


def instruction(words: PlainWords, move: Move, voice: Voice) -> str:
    """Says what to mark, without saying why."""
    shade, circle = (words.some_of(part) if part else "" for part in (move.shade, move.circle))
    if not circle:
        return words.say("Shade {shade}.", shade=shade)
    if voice is Voice.SHADING_ONLY:
        if shade:
            return words.say(
                "Shade {shade}, and leave {circle} unshaded.", shade=shade, circle=circle
            )
        return words.say("Leave {circle} unshaded.", circle=circle)
    if shade:
        return words.say("Shade {shade}, and circle {circle}.", shade=shade, circle=circle)
    return words.say("Circle {circle}.", circle=circle)
