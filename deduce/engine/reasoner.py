"""Picks the cheapest move on a board."""

from deduce.sat.refutation_guide import smallest_refutation
from deduce.sat.solutions import agreed_squares
from techniques.bridges import bridge
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.catalogue import Catalogue
from techniques.core.reasons import Move
from techniques.core.search_context import Search
from techniques.core.squares import NOWHERE, Squares
from techniques.core.technique import Technique
from techniques.what_if import nested, plain
from techniques.what_if.bridge_shortcut import across_bridges
from techniques.what_if.refutation import WhatIf


class Reasoner(Search):
    """Reasons about one board by a catalogue, while the loop adds the marks that were deduced."""

    def __init__(self, board: Board, catalogue: Catalogue, budget: Budget | None = None) -> None:
        super().__init__(board, budget, smallest_refutation, catalogue.link_finders)
        self.catalogue = catalogue
        self.impossible = False
        """Whether the solver has found that no solution fits the board."""
        self._forced: Squares | None = None

    def on(self, board: Board, catalogue: Catalogue | None = None) -> "Reasoner":
        """A reasoner for another board with the same numbers, under the same limit."""
        other = Reasoner(board, catalogue or self.catalogue, self.budget)
        other._about_grid = self._about_grid
        return other

    def technique_of(self, move: Move) -> Technique:
        return self.catalogue.technique_of(move)

    def named_move(self) -> Move | None:
        """Clashes are costly to find, so they are tried only where a mark would lead to another."""
        board, catalogue = self.board, self.catalogue
        return self.first_move(catalogue.simple, board.open) or self.first_move(
            catalogue.clashes, board.contested()
        )

    def next_move(self) -> Move | None:
        """None when the board has no solution, has nothing more that is forced, or needs a
        technique that is held back."""
        return self.named_move() or self.what_if(self.board.contested()) or self.leftover()

    def cheapest_moves(self) -> list[Move]:
        """The next move, and all others that its technique offers on the same board."""
        if (move := self.next_move()) is None:
            return []
        technique = self.technique_of(move)
        if not technique.is_named:
            return [move]
        targets = self.board.contested() if technique.is_costly else self.board.open
        return list(self.catalogue.named[technique](self, targets | move.squares))

    def forced(self) -> Squares:
        """The open squares on which all solutions agree."""
        if self._forced is None:
            found = agreed_squares(self.board, self.budget)
            self.impossible = found is None
            self._forced = found[1] if found else NOWHERE
        return self._forced & self.board.open

    def what_if(self, targets: Squares) -> WhatIf | None:
        """The smallest one. A long chain has to compete with deeper, narrower arguments."""
        allows = self.catalogue.allows
        chain = next(plain.find(self, targets), None) if allows(plain.TECHNIQUE) else None
        chain = chain and self.across_bridges(chain)
        if (chain and chain.size <= plain.COMFORTABLE_SIZE) or not allows(nested.TECHNIQUE):
            return chain
        targets &= self.forced()
        deep = next(nested.find(self, targets), None) if targets else None
        if deep is None or (chain and chain.size <= deep.size):
            return chain
        if all(self.technique_of(link).is_direct for link in deep.links):
            return plain.PlainWhatIf(**vars(deep))
        return deep

    def across_bridges(self, move: plain.PlainWhatIf) -> plain.PlainWhatIf:
        return across_bridges(self, move) if self.catalogue.allows(bridge.TECHNIQUE) else move

    def leftover(self) -> Move | None:
        """A forced circle that leads nowhere. Only a loose puzzle is left with these."""
        targets = self.forced() & ~self.board.contested()
        if not targets:
            return None
        return self.first_move(self.catalogue.clashes, targets) or self.what_if(targets)
