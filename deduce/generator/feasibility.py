"""Finds out, before any search, whether a draft can be finished at all."""

from random import Random

from deduce.errors import DraftError, GenerationError
from deduce.generator.constraints import Constraints, DraftMaker
from deduce.languages.language import Message
from deduce.models.base import name_of
from deduce.runtime import limits
from techniques.core.budget import Budget, OutOfBudgetError
from techniques.core.geometry import geometry_of
from techniques.core.squares import Square, Squares, count, just, members

_EXTRA_NUMBERS = (0, 1, 3)
"""How many numbers to allow beyond the length of a side. Each is tried only if the last fails."""


def finishable(constraints: Constraints) -> Constraints:
    """The constraints, with enough `extra_numbers` for a puzzle with one solution to exist. Raises
    `DraftError`, naming the squares at fault, if no such puzzle is found.
    """
    budget = Budget(limits.DRAFT_WORK)
    try:
        for extra in _EXTRA_NUMBERS:
            maker = DraftMaker(constraints._replace(extra_numbers=extra), budget, Random(0))
            if maker.finished():
                return maker.constraints
        obstacle = maker.obstacle()
    except OutOfBudgetError:
        raise GenerationError(
            Message.of(
                "the limit on work was reached before the draft was finished. Try a smaller grid"
            )
        ) from None
    places = geometry_of(constraints.height, constraints.width).places_of(obstacle)
    raise DraftError(_why_not(constraints, obstacle), places)


def _why_not(constraints: Constraints, obstacle: Squares) -> Message:
    if constraints.symmetric:
        goal = Message.of("exactly one solution with a symmetric shading")
    else:
        goal = Message.of("exactly one solution")
    if not obstacle:
        # Translators: {goal} is "exactly one solution", perhaps "with a symmetric shading".
        return Message.of(
            "no {height}x{width} grid has {goal}",
            height=constraints.height,
            width=constraints.width,
            goal=goal,
        )
    # Translators: {squares} lists {count} squares, each such as "the circled 2 at r1c1".
    return Message.counted(
        "the draft cannot be finished: however its blanks are filled, no grid with {squares} has "
        "{goal}. Change or clear it",
        "the draft cannot be finished: however its blanks are filled, no grid with {squares} has "
        "{goal}. Change or clear one of them",
        count(obstacle),
        squares=tuple(_named(constraints, square) for square in members(obstacle)),
        goal=goal,
    )


def _named(constraints: Constraints, square: Square) -> Message:
    name = name_of(geometry_of(constraints.height, constraints.width).places[square])
    number = constraints.numbers[square]
    if constraints.shaded & just(square):
        if number is None:
            return Message.of("the shaded blank at {name}", name=name)
        return Message.of("the shaded {number} at {name}", number=number, name=name)
    if constraints.circled & just(square):
        if number is None:
            return Message.of("the circled blank at {name}", name=name)
        return Message.of("the circled {number} at {name}", number=number, name=name)
    return Message.of("the {number} at {name}", number=number, name=name)
