"""What a review says. It sees marks and not thoughts, so it says how a mark can be shown, and never
how the player came to it."""

from typing import NamedTuple

from deduce.languages.language import joined
from deduce.models.review import MomentKind
from deduce.wording.names import title_within_a_sentence
from deduce.wording.plain_words import PlainWords
from techniques.core.squares import Squares
from techniques.core.technique import Technique


class WayOn(NamedTuple):
    """A technique, and a square that it leads to."""

    technique: Technique
    square: Squares


def clock(seconds: float) -> str:
    """As in "4:05" and "1:04:05"."""
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def no_moves(words: PlainWords) -> str:
    return words.say("No move has been made yet, so there is nothing to review.")


def summary(
    words: PlainWords,
    *,
    shades: tuple[int, int],
    is_finished: bool,
    seconds: float | None,
    found: int,
    hinted: int,
    mistakes: int,
) -> str:
    """`shades` are how many are in place, and how many there are."""
    if not is_finished:
        said = [words.say("Not finished: {done} of {all} shades.", done=shades[0], all=shades[1])]
    elif seconds is None:
        said = [words.say("Solved!")]
    else:
        said = [words.say("Solved in {time}.", time=clock(seconds))]
    if found:
        said += [
            words.say_counted(
                "{count} of your moves took an idea.", "{count} of your moves took ideas.", found
            )
        ]
    if hinted:
        said += [words.say_counted("Hints gave {count} idea.", "Hints gave {count} ideas.", hinted)]
    wrong = words.say_counted("{count} mark went wrong.", "{count} marks went wrong.", mistakes)
    return joined(*said, wrong if mistakes else words.say("No mistakes."))


def title(words: PlainWords, kind: MomentKind, move: int) -> str:
    titles = {
        "best": words.say("Your best find"),
        "mistake": words.say("The first mistake"),
        "trial": words.say("A trial"),
        "pause": words.say("The longest pause"),
        "stop": words.say("Where you stopped"),
        # Translators: A right mark that was hard to prove when it was made.
        "leap": words.say("A leap"),
        "hint": words.say("An idea from a hint"),
        "finish": words.say("The finish"),
    }
    return words.say("Move {number}: {title}", number=move, title=titles[kind])


def question(words: PlainWords, kind: MomentKind, square: Squares) -> str:
    if kind == "finish":
        return ""
    if kind == "mistake":
        return words.say(
            "Look at {square} again. Which mark must it take, and why?", square=words.listed(square)
        )
    if kind == "best":
        return words.say("You made a good move here. Can you find it again?")
    if kind == "hint":
        return words.say("A hint helped you here. Can you find the move by yourself now?")
    return words.say("There is a way on from here. Can you find it?")


def _named(words: PlainWords, technique: Technique) -> str:
    name = title_within_a_sentence(technique, words.language)
    # Translators: Puts the name of a technique in quotation marks.
    return words.phrase("\u201c{technique}\u201d", technique=name)


def _your_mark(words: PlainWords, square: Squares, is_shade: bool) -> str:
    """Always the subject of its sentence."""
    if is_shade:
        return words.phrase("your shade at {square}", square=words.listed(square))
    return words.phrase("your circle at {square}", square=words.listed(square))


def best_find(
    words: PlainWords, square: Squares, is_shade: bool, technique: Technique, unlocked: int
) -> str:
    shown = words.say(
        "Well found: {mark} can be shown by the technique {technique}.",
        mark=_your_mark(words, square, is_shade),
        technique=_named(words, technique),
    )
    opened = words.say_counted(
        "It opened the way to {count} more shade.",
        "It opened the way to {count} more shades.",
        unlocked,
    )
    return joined(shown, opened if unlocked else "")


def mistake(
    words: PlainWords, square: Squares, is_shade: bool, built_on_it: int, taken_back: int | None
) -> str:
    name = words.listed(square)
    if is_shade:
        wrong = words.say("You shaded {square}, but it has to stay unshaded.", square=name)
    else:
        wrong = words.say("You circled {square}, but it has to be shaded.", square=name)
    built = words.say("No other wrong mark followed from it.")
    if built_on_it:
        built = words.say_counted(
            "{count} more wrong mark followed from it.",
            "{count} more wrong marks followed from it.",
            built_on_it,
        )
    if taken_back is None:
        return joined(wrong, built, words.say("It is still on the board."))
    return joined(wrong, built, words.say("You took it back at move {number}.", number=taken_back))


def hard_to_tell(words: PlainWords) -> str:
    return words.say("That square was hard to settle at that point.")


def plainer_way(words: PlainWords, way: WayOn) -> str:
    return words.say(
        "There was a plainer way on, by the technique {technique} at {square}.",
        technique=_named(words, way.technique),
        square=words.listed(way.square),
    )


def _way_on(words: PlainWords, way: WayOn) -> str:
    square = words.listed(way.square)
    if way.technique.is_routine:
        return words.say("Routine moves are enough to shade {square}.", square=square)
    return words.say(
        "There is a way on, by the technique {technique} at {square}.",
        technique=_named(words, way.technique),
        square=square,
    )


def trial(words: PlainWords, way: WayOn) -> str:
    said = words.say("You began a trial here. That is fair play, but you did not need one yet.")
    return joined(said, _way_on(words, way))


def pause(
    words: PlainWords, seconds: float, way: WayOn, was_found: bool, had_a_mistake: bool
) -> str:
    said = words.say("This move took you longest: {time}.", time=clock(seconds))
    if was_found:
        paid_off = words.say(
            "It paid off: your mark at {square} can be shown by the technique {technique}.",
            square=words.listed(way.square),
            technique=_named(words, way.technique),
        )
        return joined(said, paid_off)
    return joined(said, _left_out(words) if had_a_mistake else "", _way_on(words, way))


def _left_out(words: PlainWords) -> str:
    return words.say("There were wrong marks on the board, which are left out here.")


def pause_before_it(words: PlainWords, seconds: float) -> str:
    return words.say("It came after your longest pause: {time}.", time=clock(seconds))


def stop(words: PlainWords, to_find: int, way: WayOn, had_a_mistake: bool) -> str:
    said = words.say_counted(
        "The game stops here, with {count} shade to find.",
        "The game stops here, with {count} shades to find.",
        to_find,
    )
    return joined(said, _left_out(words) if had_a_mistake else "", _way_on(words, way))


def leap(words: PlainWords, square: Squares, is_shade: bool, ideas: int, hardest: Technique) -> str:
    mark = _your_mark(words, square, is_shade)
    if not hardest.is_named:
        return words.say(
            "{mark} is right, but the shortest proof that we found takes a what-if.", mark=mark
        )
    return words.say_counted(
        "{mark} is right, but the shortest proof that we found takes {count} idea.",
        "{mark} is right, but the shortest proof that we found takes {count} ideas.",
        ideas,
        mark=mark,
    )


def hinted(words: PlainWords, square: Squares, technique: Technique) -> str:
    return words.say(
        "A hint led to {square}. It can be shown by the technique {technique}, which is a good "
        "one to practise next.",
        square=words.listed(square),
        technique=_named(words, technique),
    )


def finish(words: PlainWords) -> str:
    return words.say("Nothing in this game calls for a second look.")
