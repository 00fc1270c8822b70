"""Chooses the numbers of a grid and its solution together.

That no other solution exists cannot be written as clauses in advance. So each rival solution that
turns up adds one clause, which every grid with exactly one solution obeys. If the solver then
fails, that proves that no such grid exists.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from deduce.sat.incremental import Clauses
from deduce.sat.solver import Solver
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.geometry import Geometry
from techniques.core.grid import Grid, in_rows
from techniques.core.squares import NOWHERE, Square, Squares, after, just, members, set_of
from techniques.core.walls import Walls

_SHADED_SHARE = 0.4


class Filling(NamedTuple):
    numbers: list[int]
    shaded: Squares


class Filler(Clauses):
    def __init__(self, geometry: Geometry, palette: Sequence[int], budget: Budget) -> None:
        super().__init__(budget)
        self.geometry, squares = geometry, members(geometry.everything)
        self.shade = [self.variable() for _ in squares]
        self.holds = [{number: self.variable() for number in palette} for _ in squares]
        self._choices = self.top
        self._alike: dict[tuple[Square, Square], int] = {}
        for square in squares:
            self.add_clause(list(self.holds[square].values()))
            self.at_most_one(list(self.holds[square].values()))
            for other in members(geometry.sides[square] & after(square)):
                self.add_clause([-self.shade[square], -self.shade[other]])
        for number in palette:
            self._add_rules_for(number)

    def _add_rules_for(self, number: int) -> None:
        """Adds the clauses for one number: it is unshaded at most once in a line, and shaded only
        where it has an unshaded twin.
        """
        geometry, kept = self.geometry, [self.variable() for _ in self.shade]
        kept_in: dict[Squares, int] = {}
        for line in (*geometry.rows, *geometry.columns):
            self.at_most_one(in_line := [kept[square] for square in members(line)])
            kept_in[line] = self.switch_for(in_line)
        for square, shade in enumerate(self.shade):
            holds = self.holds[square][number]
            self.add_clause([-holds, shade, kept[square]])
            self.add_clause([-kept[square], holds])
            self.add_clause([-kept[square], -shade])
            lines = geometry.row_of(square), geometry.column_of(square)
            self.add_clause([-holds, -shade, *map(kept_in.__getitem__, lines)])

    def randomise(self, random: Random) -> None:
        """Gives the solver random preferences, or the next filling would be much like the last."""
        leanings = [shade if random.random() < _SHADED_SHARE else -shade for shade in self.shade]
        for holds in self.holds:
            chosen = random.choice(list(holds.values()))
            leanings += [holding if holding == chosen else -holding for holding in holds.values()]
        self._sat.set_phases(leanings)

    def fill(self, assumed: Sequence[int]) -> Filling | None:
        """Numbers and a solution from which no shade can be dropped, and to which none can be
        added. Other solutions may exist. None if the assumptions cannot be met.
        """
        while self.satisfiable(assumed, self.top // 20):
            model = self._sat.get_model()[: self._choices]
            self._sat.set_phases(model)
            shaded = set_of(s for s, shade in enumerate(self.shade) if model[shade - 1] > 0)
            walls = Walls(self.geometry).with_shaded(shaded)
            for closer in members(walls.closed_by):
                for loop in walls.loops_through(closer):
                    self.add_clause([-self.shade[square] for square in members(loop)])
            if walls.closed_by:
                continue
            spare = self.geometry.everything & ~(shaded | self.geometry.beside(shaded))
            for square in members(spare := spare & ~walls.closers):
                self._rule_out(shaded, shaded | just(square))
            if not spare:
                numbers = [
                    next(number for number, holding in holds.items() if model[holding - 1] > 0)
                    for holds in self.holds
                ]
                return Filling(numbers, shaded)
        return None

    def finish(self, assumed: Sequence[int]) -> Filling | None:
        """A filling with exactly one solution, or None if there is no such filling."""
        while filling := self.fill(assumed):
            if not (rivals := list(self._rivals(filling))):
                return filling
            for rival in rivals:
                self._rule_out(filling.shaded, rival)
        return None

    def twinning(self, shades: Squares, circles: Squares) -> list[int]:
        """Literals, each of which makes one of the shades the twin of one of the circles."""
        return [
            self._alike_literal(shade, circle)
            for shade in members(shades)
            for circle in members(self.geometry.in_line_with(shade) & circles)
        ]

    def _rivals(self, filling: Filling) -> Iterator[Squares]:
        """Yields other solutions. Each lacks a shade that all the earlier ones had, and otherwise
        stays close to the filling's own solution.
        """
        self.budget.spend(len(filling.numbers))
        board = Board(Grid(in_rows(filling.numbers, self.geometry.width)))
        solver, agreed = Solver(board, self.budget), NOWHERE
        for square in members(filling.shaded):
            if not agreed & just(square):
                solver.lean_towards(filling.shaded)
                if (rival := solver.solve([solver.literal(square, False)])) is not None:
                    yield rival
                    agreed |= filling.shaded & ~rival
                solver.add_clause([solver.literal(square, True)])

    def _rule_out(self, solution: Squares, rival: Squares) -> None:
        """Adds a clause that stops the change from `solution` to `rival` giving a second solution.

        In any later filling, that swap of shades must not apply, or must put shades side by side,
        cut a path, or leave twins unshaded.
        """
        geometry, lost, gained = self.geometry, solution & ~rival, rival & ~solution
        paths = _linking(geometry, geometry.beside(gained) | lost, geometry.everything & ~rival)
        clause = [-self.shade[square] for square in members(lost)]
        clause += [self.shade[square] for square in members(gained | paths & ~lost)]
        clause += self.twinning(lost, ~(gained | lost))
        for square in members(lost):
            for other in members(self.geometry.in_line_with(square) & lost & after(square)):
                clause.append(self._same_number(square, other))
        self.budget.spend(len(clause))
        self.add_clause(clause)

    def _alike_literal(self, square: Square, unshaded: Square) -> int:
        if (square, unshaded) not in self._alike:
            alike = self._alike[square, unshaded] = self._same_number(square, unshaded)
            self.add_clause([-alike, -self.shade[unshaded]])
        return self._alike[square, unshaded]

    def _same_number(self, one: Square, other: Square) -> int:
        same = self.variable()
        self.budget.spend(len(self.holds[one]) // 2)
        for number, holds in self.holds[one].items():
            self.add_clause([-same, -holds, self.holds[other][number]])
            self.add_clause([-same, holds, -self.holds[other][number]])
        return same


def _linking(geometry: Geometry, ends: Squares, within: Squares) -> Squares:
    """The ends, and short paths that join them all."""
    linked = just(members(ends)[0])
    while ends & ~linked:
        rings = [linked]
        while not rings[-1] & ends & ~linked:
            rings.append(rings[-1] | geometry.beside(rings[-1]) & within)
        step = rings.pop() & ends & ~linked
        for ring in reversed(rings):
            square = members(step)[0]
            linked |= just(square)
            step = geometry.sides[square] & ring
    return linked
