"""Picks the cheapest move on a board."""

from collections.abc import Iterable

from deduce.engine.repertoire import Repertoire
from deduce.sat.counting import agreed_squares
from techniques.core.board import Board
from techniques.core.squares import Squares, first, set_of
from techniques.core.technique import Finder, Move
from techniques.what_if.chain import COMFORTABLE_SIZE, WHAT_IF
from techniques.what_if.nested import NESTED_WHAT_IF


def first_move(finders: Iterable[Finder], board: Board, targets: Squares) -> Move | None:
    for find in finders:
        for move in find(board, targets):
            return move
    return None


def chain_size(move: Move) -> int:
    """How many open squares a what-if cites besides its own."""
    return len(move.pattern) - 1


class Reasoner:
    """Reasons about one board while its caller adds the marks that were deduced."""

    def __init__(self, board: Board, repertoire: Repertoire) -> None:
        self.board, self.repertoire = board, repertoire
        board.held_back = repertoire.held_back
        self.impossible = False
        """Whether the solver has found that no solution fits the board."""
        self._forced: Squares | None = None

    def named_move(self) -> Move | None:
        board = self.board
        return first_move(self.repertoire.cheap, board, board.open) or first_move(
            self.repertoire.dear, board, board.contested()
        )

    def next_move(self) -> Move | None:
        """None when the board is finished, has no solution, has nothing more that is forced, or
        needs a technique outside the repertoire."""
        if not self.board.open or self.board.broken:
            return None
        return self.named_move() or self.searched_move(self.board.contested()) or self._dead_end()

    def wave(self) -> list[Move]:
        """The next move, and all others that its technique offers on the same board."""
        move = self.next_move()
        if move is None or move.technique not in self.repertoire.named:
            return [move] if move else []
        find = self.repertoire.named[move.technique]
        targets = self.board.contested() if find in self.repertoire.dear else self.board.open
        return list(find(self.board, targets | move.squares))

    def forced(self) -> Squares:
        """The open squares on which all solutions agree."""
        if self._forced is None:
            found = agreed_squares(self.board)
            self.impossible = found is None
            self._forced = found[1] if found else 0
        return self._forced & self.board.open

    def searched_move(self, targets: Squares) -> Move | None:
        """The smallest what-if. A long chain has to compete with deeper, narrower arguments."""
        board, allowed = self.board, self.repertoire.allowed
        chain = first_move([WHAT_IF.find], board, targets) if WHAT_IF in allowed else None
        if (chain and chain_size(chain) <= COMFORTABLE_SIZE) or NESTED_WHAT_IF not in allowed:
            return chain
        targets &= self.forced()
        deep = first_move([NESTED_WHAT_IF.find], board, targets) if targets else None
        if deep is None or (chain and chain_size(chain) <= chain_size(deep)):
            return chain
        trial = board.supposing(first(deep.squares), not deep.shade, set_of(deep.pattern))
        trial.settle()
        return deep._replace(technique=WHAT_IF) if trial.broken and WHAT_IF in allowed else deep

    def _dead_end(self) -> Move | None:
        """A forced circle that leads nowhere. Only a loose puzzle is left with these."""
        targets = self.forced() & ~self.board.contested()
        if not targets:
            return None
        return first_move(self.repertoire.dear, self.board, targets) or self.searched_move(targets)
