"""Which grades can be made at which size. Size is the largest part of a grade."""

from deduce.errors import OptionError
from deduce.questions.rate.grade import HIGHEST, LOWEST, Signs, grade_at, load_of
from techniques.core.technique import Level

_SIDES = (5, 6, 7, 8, 9, 10, 12, 14, 15, 17, 20, 22, 25)
_REACH: dict[Level | None, tuple[float, float]] = {
    None: (0, 13),
    "easy": (0, 0),
    "medium": (1, 6),
    "hard": (3, 13),
    "expert": (3, 14),
    "extreme": (4, 15),
}
"""How much load the search can add to that of the size alone, at the least and at the most."""
_USUAL_SHARE = 0.3


def size_for(grade: float, level: Level | None = None) -> int:
    """The side at which the grade comes most naturally."""
    least, most = _REACH.get(level, _REACH[None])
    usual = least + _USUAL_SHARE * (most - least)
    return min(_SIDES, key=lambda side: abs(grade - _grade(side * side, usual)))


def check_within_reach(grade: float, squares: int, level: Level | None) -> None:
    if not (isinstance(grade, int | float) and LOWEST <= grade <= HIGHEST and grade % 0.5 == 0):
        raise OptionError(f"the grade must be from {LOWEST} to {HIGHEST}, in steps of a half")
    lowest, highest = (_grade(squares, added) for added in _REACH[level])
    if not lowest <= grade <= highest:
        span = f"{lowest:g}" if lowest == highest else f"{lowest:g} to {highest:g}"
        raise OptionError(
            f"a grade counts size, and {level or 'generated'} puzzles of {squares} squares have "
            f"grade {span}. For grade {grade:g}, try size {size_for(grade, level)}"
        )


def _grade(squares: int, added: float) -> float:
    return grade_at(load_of(Signs.of_size(squares)) + added)
