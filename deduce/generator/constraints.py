"""What a setter has decided already, and the drafts that keep to it."""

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


class Outline(NamedTuple):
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
        """Its own numbers, made up to as many as its longer side with the lowest of the rest."""
        own = {number for number in self.numbers if number is not None}
        rest = (number for number in count(1) if number not in own)
        wanted = max(self.height, self.width, len(own)) + self.extra_numbers
        return sorted([*own, *islice(rest, wanted - len(own))])


def outline_for(draft: Puzzle | None, height: int, width: int, symmetric: bool) -> Outline | None:
    """A draft has a size of its own."""
    if draft is not None:
        grid = grid_of(draft)
        shaded, circled = map(grid.geometry.squares_at, (draft.shaded, draft.circled))
        numbers = [number for row in draft.grid for number in row]
        outline = Outline(grid.height, grid.width, numbers, shaded, circled, symmetric)
    elif symmetric:
        outline = Outline(height, width, [None] * (height * width), symmetric=True)
    else:
        return None
    if max(outline.height, outline.width) > (longest := limits.LONGEST_DRAFT_SIDE):
        raise OptionError(
            Message.of(
                "a draft or a symmetric puzzle may have sides of up to {limit} squares",
                limit=longest,
            )
        )
    if len(outline.palette()) > 2 * longest:
        raise OptionError(
            Message.of("a draft may have up to {limit} different numbers", limit=2 * longest)
        )
    return outline


class Outlined:
    """Makes one draft after another."""

    def __init__(self, outline: Outline, budget: Budget, random: Random) -> None:
        self.outline, geometry = outline, geometry_of(outline.height, outline.width)
        self._random, palette = random, outline.palette()
        # The solver favours the numbers that it is given first.
        random.shuffle(palette)
        self._filler = filler = Filler(geometry, palette, budget)
        self._wishes: dict[int, Square] = {
            **{filler.shade[square]: square for square in members(outline.shaded)},
            **{-filler.shade[square]: square for square in members(outline.circled)},
            **{filler.holds[s][n]: s for s, n in enumerate(outline.numbers) if n is not None},
        }
        self._easing: list[int] = []
        if outline.symmetric:
            for shade, opposite in zip(filler.shade, reversed(filler.shade), strict=True):
                filler.add_clause([-shade, opposite])

    def rough(self) -> Draft | None:
        """A draft where the outline's shades get no new twin. It may have other solutions."""
        filler, outline = self._filler, self.outline
        barred = [
            -filler.holds[other][number]
            for square in members(outline.shaded)
            if (number := outline.numbers[square]) is not None
            for other in members(
                filler.geometry.in_line_with(square) & ~outline.numbered & ~outline.shaded
            )
        ]
        filler.stir(self._random)
        return self._draft(filler.fill([*self._wishes, *barred]))

    def finished(self) -> Draft | None:
        """A fresh draft with one solution. None if there is none."""
        self._easing.clear()
        self._filler.stir(self._random)
        return self._draft(self._filler.finish(list(self._wishes)))

    def eased(self, unfound: Squares, circled: Squares) -> Draft | None:
        """For a solve that has stalled: a draft like it, where one of the shades that were not
        found is the twin of a circled square, or is no longer a shade."""
        filler = self._filler
        unshading = [-filler.shade[square] for square in members(unfound)]
        self._easing.append(filler.switch_for([*filler.twinning(unfound, circled), *unshading]))
        return self._draft(filler.fill([*self._wishes, *self._easing]))

    def obstacle(self) -> Squares:
        """After `finished` has failed: squares whose numbers and marks alone prevent it, with none
        to spare. There are none if no grid of this shape would do."""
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
        return Draft(geometry, numbers, shaded, self._random, fixed=self.outline.numbered)
