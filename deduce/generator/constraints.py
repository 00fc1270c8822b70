"""What a setter has fixed (numbers, marks, symmetry), and a SAT search for drafts that obey it."""

from collections.abc import Sequence
from itertools import count, islice
from random import Random
from typing import NamedTuple

from deduce.engine.board_setup import grid_of
from deduce.errors import OptionError
from deduce.generator.draft import Draft
from deduce.languages.language import Message
from deduce.models.puzzle import Puzzle
from deduce.runtime import limits
from deduce.sat.fill_grid import Filler, Filling
from techniques.core.budget import Budget
from techniques.core.geometry import geometry_of
from techniques.core.squares import NOWHERE, Square, Squares, just, members, set_of


class Constraints(NamedTuple):
    height: int
    width: int
    numbers: Sequence[int | None]
    """In reading order, with None for a blank."""
    shaded: Squares = NOWHERE
    circled: Squares = NOWHERE
    symmetric: bool = False
    """Whether the shading must look the same upside down."""
    extra_numbers: int = 0

    @property
    def is_a_draft(self) -> bool:
        return bool(self.numbered | self.shaded | self.circled)

    @property
    def numbered(self) -> Squares:
        return set_of(square for square, number in enumerate(self.numbers) if number is not None)

    def palette(self) -> list[int]:
        """The numbers that the grid may use: the setter's own, topped up with the lowest unused
        ones to as many as the longer side has squares, plus `extra_numbers`.
        """
        own = {number for number in self.numbers if number is not None}
        rest = (number for number in count(1) if number not in own)
        wanted = max(self.height, self.width, len(own)) + self.extra_numbers
        return sorted([*own, *islice(rest, wanted - len(own))])


def constraints_for(
    draft: Puzzle | None, height: int, width: int, symmetric: bool
) -> Constraints | None:
    """The constraints of a setter's draft or of symmetry; None if there is neither. A draft's own
    size overrides `height` and `width`.
    """
    if draft is not None:
        grid = grid_of(draft)
        shaded, circled = map(grid.geometry.squares_at, (draft.shaded, draft.circled))
        numbers = [number for row in draft.grid for number in row]
        constraints = Constraints(grid.height, grid.width, numbers, shaded, circled, symmetric)
    elif symmetric:
        constraints = Constraints(height, width, [None] * (height * width), symmetric=True)
    else:
        return None
    if max(constraints.height, constraints.width) > (longest := limits.LONGEST_DRAFT_SIDE):
        raise OptionError(
            Message.of(
                "a draft or a symmetric puzzle may have sides of up to {limit} squares",
                limit=longest,
            )
        )
    if len(constraints.palette()) > 2 * longest:
        raise OptionError(
            Message.of("a draft may have up to {limit} different numbers", limit=2 * longest)
        )
    return constraints


class DraftMaker:
    """Makes one draft after another that obeys the constraints, with one SAT solver."""

    def __init__(self, constraints: Constraints, budget: Budget, random: Random) -> None:
        self.constraints, geometry = constraints, geometry_of(constraints.height, constraints.width)
        self._random, palette = random, constraints.palette()
        # Shuffled, because the solver favours the numbers that it is given first.
        random.shuffle(palette)
        self._filler = filler = Filler(geometry, palette, budget)
        self._wishes: dict[int, Square] = {
            **{filler.shade[square]: square for square in members(constraints.shaded)},
            **{-filler.shade[square]: square for square in members(constraints.circled)},
            **{filler.holds[s][n]: s for s, n in enumerate(constraints.numbers) if n is not None},
        }
        self._easing: list[int] = []
        if constraints.symmetric:
            for shade, opposite in zip(filler.shade, reversed(filler.shade), strict=True):
                filler.add_clause([-shade, opposite])

    def rough(self) -> Draft | None:
        """A draft that may have several solutions, where no fixed, shaded number gains an unshaded
        twin. None if there is no such draft.
        """
        filler, constraints = self._filler, self.constraints
        barred = [
            -filler.holds[other][number]
            for square in members(constraints.shaded)
            if (number := constraints.numbers[square]) is not None
            for other in members(
                filler.geometry.in_line_with(square) & ~constraints.numbered & ~constraints.shaded
            )
        ]
        filler.randomise(self._random)
        return self._draft(filler.fill([*self._wishes, *barred]))

    def finished(self) -> Draft | None:
        """A fresh draft with one solution. None if there is none."""
        self._easing.clear()
        self._filler.randomise(self._random)
        return self._draft(self._filler.finish(list(self._wishes)))

    def eased(self, unfound: Squares, circled: Squares) -> Draft | None:
        """A draft like the last, changed so that a stalled solve can go on: one of the `unfound`
        shades becomes the twin of a `circled` square, or stops being a shade.
        """
        filler = self._filler
        unshading = [-filler.shade[square] for square in members(unfound)]
        self._easing.append(filler.switch_for([*filler.twinning(unfound, circled), *unshading]))
        return self._draft(filler.fill([*self._wishes, *self._easing]))

    def obstacle(self) -> Squares:
        """After `finished` has failed: a minimal set of squares whose numbers and marks make it
        fail. Empty if no grid of this shape would do.
        """
        needed = self._blamed()
        for square in members(needed):
            if needed & just(square):
                rest = needed ^ just(square)
                wishes = [wish for wish, about in self._wishes.items() if rest & just(about)]
                if self._filler.finish(wishes) is None:
                    needed = self._blamed()
        return needed

    def _blamed(self) -> Squares:
        return set_of(self._wishes[wish] for wish in self._filler.core())

    def _draft(self, filling: Filling | None) -> Draft | None:
        if filling is None:
            return None
        geometry, (numbers, shaded) = self._filler.geometry, filling
        return Draft(geometry, numbers, shaded, self._random, fixed=self.constraints.numbered)
