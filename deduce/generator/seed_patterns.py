"""Seed patterns: known groups of squares that need a technique, to be copied into a new grid.

Chance seldom makes the rarer techniques, so seed_patterns.txt keeps a few patterns for each, found
by fixtures/find_seed_patterns.py. A pattern is turned, moved and renumbered, and gets new
surroundings.
"""

from functools import cache
from importlib.resources import files
from random import Random

from deduce.engine.board_setup import grid_of, marked_board
from deduce.engine.candidates import Candidates
from deduce.formats.reader import parse
from deduce.generator.constraints import Constraints, DraftMaker
from deduce.generator.draft import Draft
from deduce.generator.request import Request
from deduce.sat.solutions import a_solution
from techniques.catalogue import CATALOGUE
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.grid import Grid, in_rows
from techniques.core.squares import NOWHERE, Square, Squares, just, members, set_of
from techniques.core.technique import Technique

_PLACINGS_TRIED = 40
_MOST_SQUARES = 400


class SeedPattern:
    """A position's contested squares, the marks around them, and the wall that its move cites."""

    def __init__(self, technique: Technique, position: str) -> None:
        puzzle = parse(position)
        board = marked_board(grid_of(puzzle), puzzle)
        self._grid, self._find = board.grid, CATALOGUE.in_search.finders[technique]
        self._contested, geometry = board.contested(), board.grid.geometry
        self._marked, self._solution = board.shaded, a_solution(board, Budget()) or NOWHERE
        move = next(self._find(Candidates(board, CATALOGUE), self._contested))
        self._cited = self._contested | move.because
        near = self._contested | geometry.beside(self._contested)
        near |= geometry.beside(near)
        self._surroundings = (near, geometry.everything, geometry.everything)
        """The choices of how much of the old shading to copy. Less gives more variety, but is less
        likely to need the same technique.
        """

    def placed(self, height: int, width: int, random: Random) -> Constraints | None:
        """Constraints that put the pattern somewhere in a grid of this size. None if the technique
        applies in none of the placings that are tried.
        """
        for _ in range(_PLACINGS_TRIED):
            targets = self._placing(height, width, random)
            if targets and (numbers := self._renumbered(targets, height, width, random)):
                board = Board(Grid(in_rows(numbers, width)))
                board.mark(_moved(self._marked, targets))
                board.make_routine_moves()
                if any(self._find(Candidates(board, CATALOGUE), board.contested())):
                    marks = _moved(self._solution, targets), _moved(~self._solution, targets)
                    return Constraints(height, width, numbers, *marks)
        return None

    def _placing(self, height: int, width: int, random: Random) -> dict[Square, Square] | None:
        """A random map from old squares to new, or None if the pattern is too large for the grid.
        Surrounding squares that fall off the edge are left out.
        """
        axes = list(zip(*self._grid.geometry.places, strict=True))
        random.shuffle(axes)
        moved = []
        for axis, side in zip(axes, (height, width), strict=True):
            sign = random.choice((1, -1))
            span = [sign * axis[square] for square in members(self._cited)]
            if (room := side - 1 - (max(span) - min(span))) < 0:
                return None
            # A wall may need the edge, so usually keep the pattern's old distance from it.
            shifts = min(span) - min(sign * at for at in axis), random.randint(0, room)
            shift = min(room, random.choices(shifts, (3, 1))[0]) - min(span)
            moved.append([sign * at + shift for at in axis])
        rows, columns = moved
        return {
            square: rows[square] * width + columns[square]
            for square in members(self._cited | random.choice(self._surroundings))
            if 0 <= rows[square] < height and 0 <= columns[square] < width
        }

    def _renumbered(
        self, targets: dict[Square, Square], height: int, width: int, random: Random
    ) -> list[int | None] | None:
        old, side = self._grid.numbers, max(height, width)
        if len(used := sorted({old[square] for square in members(self._contested)})) > side:
            return None
        new = dict(zip(used, random.sample(range(1, side + 1), len(used)), strict=True))
        numbers: list[int | None] = [None] * (height * width)
        for square in members(self._contested):
            numbers[targets[square]] = new[old[square]]
        return numbers


def _moved(squares: Squares, targets: dict[Square, Square]) -> Squares:
    return set_of(target for square, target in targets.items() if squares & just(square))


@cache
def seed_patterns_of(technique: Technique) -> list[SeedPattern]:
    lines = (files(__package__) / "seed_patterns.txt").read_text(encoding="utf-8").splitlines()
    named = (line.split(maxsplit=1) for line in lines)
    return [SeedPattern(technique, position) for name, position in named if name == technique.name]


def draft_from_pattern(
    technique: Technique, request: Request, budget: Budget, random: Random
) -> Draft | None:
    """A draft built around one of the technique's seed patterns; None if that fails."""
    if request.height * request.width > _MOST_SQUARES or not (
        patterns := seed_patterns_of(technique)
    ):
        return None
    budget.spend(20 * _PLACINGS_TRIED)
    constraints = random.choice(patterns).placed(request.height, request.width, random)
    draft = DraftMaker(constraints, budget, random).rough() if constraints else None
    return draft.redrawn() if draft else None
