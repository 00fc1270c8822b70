"""Finds out, before any search, whether a draft can be finished at all."""

from random import Random

from deduce.errors import DraftError, GenerationError
from deduce.generator.constraints import Outline, Outlined
from deduce.languages.language import Message
from deduce.models.base import name_of
from deduce.runtime import limits
from techniques.core.budget import Budget, OutOfBudgetError
from techniques.core.geometry import geometry_of
from techniques.core.squares import Square, Squares, count, just, members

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
            Message.of(
                "the limit on work was reached before the draft was finished. Try a smaller grid"
            )
        ) from None
    places = geometry_of(outline.height, outline.width).places_of(obstacle)
    raise DraftError(_why_not(outline, obstacle), places)


def _why_not(outline: Outline, obstacle: Squares) -> Message:
    if outline.symmetric:
        goal = Message.of("exactly one solution with a symmetric shading")
    else:
        goal = Message.of("exactly one solution")
    if not obstacle:
        # Translators: {goal} is "exactly one solution", perhaps "with a symmetric shading".
        return Message.of(
            "no {height}x{width} grid has {goal}",
            height=outline.height,
            width=outline.width,
            goal=goal,
        )
    # Translators: {squares} lists {count} squares, each such as "the circled 2 at r1c1".
    return Message.counted(
        "the draft cannot be finished: however its blanks are filled, no grid with {squares} has "
        "{goal}. Change or clear it",
        "the draft cannot be finished: however its blanks are filled, no grid with {squares} has "
        "{goal}. Change or clear one of them",
        count(obstacle),
        squares=tuple(_named(outline, square) for square in members(obstacle)),
        goal=goal,
    )


def _named(outline: Outline, square: Square) -> Message:
    name = name_of(geometry_of(outline.height, outline.width).places[square])
    number = outline.numbers[square]
    if outline.shaded & just(square):
        if number is None:
            return Message.of("the shaded blank at {name}", name=name)
        return Message.of("the shaded {number} at {name}", number=number, name=name)
    if outline.circled & just(square):
        if number is None:
            return Message.of("the circled blank at {name}", name=name)
        return Message.of("the circled {number} at {name}", number=number, name=name)
    return Message.of("the {number} at {name}", number=number, name=name)
