"""Finds out, before any search, whether a draft can be finished at all."""

from random import Random

from deduce.errors import DraftError, GenerationError
from deduce.generator.outline import Outline, Outlined
from deduce.languages.language import ENGLISH
from deduce.models.base import name_of
from deduce.runtime import limits
from techniques.core.budget import Budget, OutOfBudgetError
from techniques.core.geometry import geometry_of
from techniques.core.squares import Squares, count, just, members

_EXTRA_NUMBERS = (0, 1, 3)
"""Numbers beyond the length of a side are brought in only if there is no other way."""


def finishable(outline: Outline) -> Outline:
    """The outline with as many numbers to choose from as it needs."""
    budget = Budget(limits.DRAFT_WORK)
    try:
        for extra in _EXTRA_NUMBERS:
            outlined = Outlined(outline._replace(extra_numbers=extra), budget, Random(0))
            if outlined.finished():
                return outlined.outline
        obstacle = outlined.obstacle()
    except OutOfBudgetError:
        raise GenerationError(
            "the limit on work was reached before the draft was finished. Try a smaller grid"
        ) from None
    places = geometry_of(outline.height, outline.width).places_of(obstacle)
    raise DraftError(_why_not(outline, obstacle), places)


def _why_not(outline: Outline, obstacle: Squares) -> str:
    goal = "exactly one solution" + " with a symmetric shading" * outline.symmetric
    if not obstacle:
        return f"no {outline.height}x{outline.width} grid has {goal}"
    places = geometry_of(outline.height, outline.width).places
    named = []
    for square in members(obstacle):
        mark = "shaded " * bool(outline.shaded & just(square))
        mark += "circled " * bool(outline.circled & just(square))
        number = "blank" if outline.numbers[square] is None else outline.numbers[square]
        named.append(f"the {mark}{number} at {name_of(places[square])}")
    advice = "Change or clear " + ("it" if count(obstacle) == 1 else "one of them")
    return (
        f"the draft cannot be finished: however its blanks are filled, no grid with "
        f"{ENGLISH.listed(named)} has {goal}. {advice}"
    )
