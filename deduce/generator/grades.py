"""Which grades can be made at which size. Size is the largest part of a grade."""

from deduce.errors import OptionError
from deduce.languages.language import Message
from deduce.questions.rate.grade import HIGHEST, LOWEST, Signs, grade_at, load_of
from techniques.core.technique import Level

_SIDES = (5, 6, 7, 8, 9, 10, 12, 14, 15, 17, 20, 22, 25)
_REACH: dict[Level | None, tuple[float, float]] = {
    None: (-1, 13),
    "easy": (-1, 0.5),
    "medium": (1, 6),
    "hard": (3, 13),
    "expert": (4.5, 14),
    "extreme": (5.5, 15),
}
"""By level, the least and the most load that the generator can add to that of the size alone. Load
is the score that a grade is read from.
"""
_USUAL_SHARE = 0.3
LEVEL_NAMES: dict[Level, Message] = {
    "easy": Message.of("easy"),
    "medium": Message.of("medium"),
    "hard": Message.of("hard"),
    "expert": Message.of("expert"),
    "extreme": Message.of("extreme"),
}


def size_for(grade: float, level: Level | None = None) -> int:
    """The side of the square grid at which a typical puzzle of this level is nearest the grade."""
    least, most = _REACH.get(level, _REACH[None])
    usual = least + _USUAL_SHARE * (most - least)
    return min(_SIDES, key=lambda side: abs(grade - _grade(side * side, usual)))


def check_within_reach(grade: float, squares: int, level: Level | None) -> None:
    if not (isinstance(grade, int | float) and LOWEST <= grade <= HIGHEST and grade % 0.5 == 0):
        raise OptionError(
            Message.of(
                "the grade must be from {lowest} to {highest}, in steps of a half",
                lowest=LOWEST,
                highest=HIGHEST,
            )
        )
    lowest, highest = (_grade(squares, added) for added in _REACH[level])
    if not lowest <= grade <= highest:
        raise OptionError(_out_of_reach(grade, squares, level, _span(lowest, highest)))


def _span(lowest: float, highest: float) -> Message:
    if lowest == highest:
        return Message.of("grade {grade:g}", grade=lowest)
    return Message.of("grade {lowest:g} to {highest:g}", lowest=lowest, highest=highest)


def _out_of_reach(grade: float, squares: int, level: Level | None, span: Message) -> Message:
    figures = {"squares": squares, "grades": span, "grade": grade, "size": size_for(grade, level)}
    if level is None:
        # Translators: {grades} is "grade 3" or "grade 3 to 5".
        return Message.of(
            "a grade counts size, and generated puzzles of {squares} squares have {grades}. For "
            "grade {grade:g}, try size {size}",
            **figures,
        )
    # Translators: {level} is a level's name, such as "easy", in its plain form.
    return Message.of(
        "a grade counts size, and {level} puzzles of {squares} squares have {grades}. For grade "
        "{grade:g}, try size {size}",
        level=LEVEL_NAMES[level],
        **figures,
    )


def _grade(squares: int, added: float) -> float:
    return grade_at(load_of(Signs.of_size(squares)) + added)
