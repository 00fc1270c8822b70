"""Says how a square's mark follows from the right marks that a player had."""

from collections.abc import Sequence
from functools import cache

from deduce.engine.candidates import Candidates
from deduce.engine.loop import apply, propagate
from deduce.engine.policies import hint_move
from deduce.questions.hint.derivation import Derivation
from deduce.questions.hint.next_moves import next_shade
from deduce.questions.hint.why import shortest_argument
from deduce.questions.inquiry import Inquiry
from deduce.questions.review.history import Position
from techniques.core.board import Board
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, first, just
from techniques.core.technique import LEVELS, Method


class Prover:
    """Every position that it is given has only right marks."""

    def __init__(self, inquiry: Inquiry, solution: Squares, without_circling: bool) -> None:
        self._inquiry, self._solution = inquiry, solution
        self._without_circling = without_circling
        self._position, self._ahead = Position(), self._candidates(Position())
        self.proof = cache(self._proof)

    def board_of(self, position: Position) -> Board:
        board = Board(self._inquiry.grid)
        board.mark(*position)
        return board

    def _candidates(self, position: Position) -> Candidates:
        return self._inquiry.blank.on(self.board_of(position), self._inquiry.catalogue.in_search)

    def after_routine(self, position: Position) -> Board:
        """The position with every routine move made. The board is the prover's own, and is marked
        further as the game goes on, unless a mark has been taken back."""
        if self._position.marked & ~position.marked:
            self._ahead = self._candidates(position)
        board, self._position = self._ahead.board, position
        board.mark(position.shaded & board.open, position.circled & board.open)
        board.make_routine_moves()
        return board

    def is_stuck(self, position: Position) -> bool:
        """Whether routine moves give no shade."""
        return self.after_routine(position).shaded == position.shaded

    def _proof(self, position: Position, square: Squares) -> list[Move]:
        """Moves that end by marking the square: routine ones, or one idea among them, or else the
        shortest argument that can be found."""
        if not square & self.after_routine(position).open:
            return self._through(position, [], square)
        if idea := self._plainest_idea_for(square):
            return self._through(position, [idea], square)
        return self.shortest_proof(position, square)

    def shortest_proof(self, position: Position, square: Squares) -> list[Move]:
        return shortest_argument(self._candidates(position), square, self._without_circling)

    def way_on(self, position: Position, near: Squares) -> list[Move]:
        """The easiest way to one more shade: by routine moves if they give one, or by an idea."""
        if not self.is_stuck(position):
            start = self._candidates(position)
            return self._through(position, [], next_shade(start, near)[-1].shade)
        return self.next_idea(position, near)

    def next_idea(self, position: Position, near: Squares) -> list[Move]:
        """The easiest idea once the routine moves are made, with those that it needs."""
        contested = self.after_routine(position).contested()
        if not contested or not (idea := hint_move(self._ahead, near)):
            return []
        return self._through(position, [idea], idea.squares & contested or idea.squares)

    def _through(self, position: Position, ideas: Sequence[Move], goal: Squares) -> list[Move]:
        """What the goal needs of: routine moves, then the ideas, and then routine moves again."""
        ahead = Derivation(self._candidates(position), self._without_circling)
        candidates = ahead.candidates

        def routine_moves() -> list[Move]:
            return [move for source in candidates.routine for move in source.moves()]

        if ideas:
            propagate(candidates, routine_moves, ahead.record)
            apply(candidates, ideas)
            ahead.record(ideas)
        propagate(
            candidates, routine_moves, ahead.record, until=lambda: not goal & ahead.board.open
        )
        return ahead.leading_to(goal)

    def _plainest_idea_for(self, square: Squares) -> Move | None:
        """A named move from which routine moves lead to the square. Each shade on the way, which
        the player would have had to keep in mind, counts as much as one level of difficulty."""
        candidates, causes = self._ahead, self._causes_of(square)
        targets, best, least = NOWHERE, None, float("inf")
        for layer, _ in causes:
            targets |= layer
        for source in candidates.by(candidates.catalogue.named, targets):
            level = LEVELS.index(source.technique.level)
            if least <= level or (best and source.technique.method is Method.LONG):
                break
            for move in source.moves():
                for layer, shades in causes:
                    if move.squares & layer and level + shades < least:
                        best, least = move.only(just(first(move.squares & layer))), level + shades
        return best

    def _causes_of(self, square: Squares) -> list[tuple[Squares, int]]:
        """The open squares whose marks lead to the square's by routine moves, nearest first. Each
        layer comes with how many shades lie on the way, its own included."""
        board, solution = self._ahead.board, self._solution
        layers, unseen, shades = [(square, 0)], board.open & ~square, 0
        while True:
            latest = layers[-1][0]
            if latest & solution:
                earlier = board.grid.twins_of(latest) & unseen & ~solution
            else:
                earlier = board.grid.geometry.beside(latest) & unseen & solution
                shades += 1
            if not earlier:
                return layers
            layers.append((earlier, shades))
            unseen ^= earlier
