"""What a hint says at each depth."""

from deduce.wording.plain_words import PlainWords
from techniques.core.reasons import Move
from techniques.core.squares import Squares
from techniques.core.technique import Technique
from techniques.core.words import Voice


def solved(words: PlainWords) -> str:
    return words.say("Solved: the right squares are shaded.")


def no_solution(words: PlainWords) -> str:
    return words.say("This puzzle has no solution, whatever is marked. Check the numbers.")


def fine_so_far(words: PlainWords) -> str:
    return words.say("Fine so far.")


def wrong_count(words: PlainWords, count: int) -> str:
    return words.say_counted("{count} mark is wrong.", "{count} marks are wrong.", count)


def corrections(words: PlainWords, shaded: Squares, circled: Squares) -> str:
    """For the wrong marks of each kind."""
    sentences = []
    if shaded:
        sentences.append(
            words.say("{squares} should not be shaded.", squares=words.some_of(shaded))
        )
    if circled:
        squares = words.some_of(circled)
        sentences.append(words.say("{squares} should be shaded, not circled.", squares=squares))
    return " ".join(sentences)


def look_at(words: PlainWords, area: Squares) -> str:
    return words.say("Look at {area}.", area=words.area(area))


def clue(words: PlainWords, technique: Technique, evidence: Squares) -> str:
    """Names the technique but not the move."""
    title, question = map(words.language.translated, (technique.title, technique.question))
    if not evidence:
        return words.say("{technique}. {question}", technique=title, question=question)
    return words.say(
        "{technique}: look at {squares}. {question}",
        technique=title,
        squares=words.some_of(evidence),
        question=question,
    )


def a_choice(words: PlainWords) -> str:
    return words.say("The puzzle has several solutions, so this is a choice.")


def instruction(words: PlainWords, move: Move, voice: Voice) -> str:
    """The move without its reason."""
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
