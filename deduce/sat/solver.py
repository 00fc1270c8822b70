"""The three rules as clauses. Walls are too many to list, so each is added when a model has it."""

from collections.abc import Sequence

from deduce.sat.incremental import Clauses
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.squares import EVERYWHERE, Square, Squares, after, count, just, members, set_of


class Solver(Clauses):
    """Completes a board's marks. Open squares outside `scope` stay unshaded and have no twins.

    With `hideable`, each square has a second variable that says whether its number counts.
    """

    def __init__(
        self, board: Board, budget: Budget, scope: Squares = EVERYWHERE, hideable: bool = False
    ) -> None:
        self.board, self.scope = board, board.open & scope
        self.squares = self._in_scope = members(self.scope)
        self.shade = {square: index for index, square in enumerate(self.squares, 1)}
        super().__init__(budget, top=len(self.squares) * (2 if hideable else 1))
        self._add_rules(hideable)

    def _add_rules(self, hideable: bool) -> None:
        board, shade, add = self.board, self.shade, self._sat.add_clause
        twins, width, shown, scope = board.grid.twins, board.grid.width, len(shade), self.scope
        for square, variable in shade.items():
            if square + width in shade:
                add((-variable, -shade[square + width]))
            if square + 1 in shade and (square + 1) % width:
                add((-variable, -shade[square + 1]))
            later = members(twins[square] & scope & after(square))
            self.budget.spend(2 + len(later))
            for other in later:
                hidden = (-variable - shown, -shade[other] - shown) if hideable else ()
                add((variable, shade[other], *hidden))
        for square in members(board.unshadable & self.scope):
            add((-shade[square],))
        for square in members(board.twin_of_circle & self.scope):
            add((shade[square], *((-shade[square] - shown,) if hideable else ())))

    def catch_up(self) -> None:
        """Takes in the marks that the board has gained, and keeps all that it has learnt."""
        board = self.board
        for square in members(self.scope & (~board.open | board.unshadable)):
            self.add_clause([self.literal(square, bool(board.shaded & just(square)))])
        self.scope &= board.open
        self._in_scope = members(self.scope)

    def literal(self, square: Square, shaded: bool) -> int:
        return self.shade[square] if shaded else -self.shade[square]

    def showing(self, square: Square) -> int:
        return self.shade[square] + len(self.shade)

    def lean_towards(self, shaded: Squares) -> None:
        self._sat.set_phases([self.literal(s, bool(shaded & just(s))) for s in self.squares])

    def solve(self, assumed: Sequence[int] = (), among: Sequence[Square] = ()) -> Squares | None:
        """The shaded squares of a solution, the board's own included; None if there is none.

        `among` saves time: if only those squares can need shading, the rest of the model is
        ignored.
        """
        while self.satisfiable(assumed, 5 + len(self._in_scope) // 3):
            model, shade = self._sat.get_model() or (), self.shade
            # The model stops short of variables that no clause mentions.
            shaded = [
                s
                for s in among or self._in_scope
                if shade[s] <= len(model) and model[shade[s] - 1] > 0
            ]
            walls = self.board.walls.copy()
            for square in shaded:
                walls.add(square)
            if not walls.closed_by:
                return self.board.shaded | set_of(shaded)
            for closer in members(walls.closed_by):
                for loop in walls.loops_through(closer):
                    self.budget.spend(count(loop))
                    self.add_clause([-self.shade[s] for s in members(loop & self.scope)])
        return None

    def blamed(self) -> Squares:
        """After `solve` has failed: the shown squares whose numbers caused the failure."""
        size = len(self.shade)
        return set_of(self.squares[v - size - 1] for v in self.core() if size < v <= 2 * size)
