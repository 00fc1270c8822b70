"""What the wall families share: who clashes with whom, and the order in which to offer moves."""

from collections.abc import Callable, Iterator

from techniques.core.board import Board
from techniques.core.squares import Square, Squares, members
from techniques.core.technique import Finder, Move


class Clashes(dict[Square, Squares]):
    """For each square, the contested squares that cannot be shaded together with it."""

    def __init__(self, board: Board) -> None:
        self.board, self.state = board, board.open
        self.twins, self.sides = board.grid.twins, board.grid.geometry.sides
        self.free = board.open & ~board.unshadable & ~board.twin_of_circle
        self.contested = board.contested() & self.free
        self._forced: dict[Square, Squares] = {}

    def __missing__(self, square: Square) -> Squares:
        self.board.budget.spend(1)
        found = self.sides[square] | self.board.walls.closers_after(square)
        self[square] = found = found & self.contested
        return found

    def twins_of(self, square: Square) -> Squares:
        return self.twins[square] & self.contested

    def pairs_among(self, squares: Squares) -> Iterator[tuple[Square, Square]]:
        for one in members(squares):
            if others := self.twins[one] & squares:
                yield from ((one, other) for other in members(others) if one < other)

    def forced_by(self, square: Square) -> Squares:
        """The squares that would have to be shaded if this one were: twins of its clashes."""
        if square not in self._forced:
            forced = 0
            for kept in members(self[square]):
                forced |= self.twins[kept]
            self._forced[square] = forced & self.contested & ~(1 << square)
        return self._forced[square]

    def given(self, *shaded: Square) -> Callable[[Square], Squares]:
        """Like looking a square up, but with these squares shaded and able to join a wall."""
        walls = self.board.walls.copy()
        for square in shaded:
            walls.add(square)
        self.board.budget.spend(3)
        return lambda square: (self.sides[square] | walls.closers_after(square)) & self.contested


def wall_family(moves_at: Callable[[Clashes, Square], Iterator[Move]]) -> Finder:
    """Turns "the moves that mark this square" into a finder that offers short walls first."""

    def find(board: Board, targets: Squares) -> Iterator[Move]:
        clashes: Clashes | None = board.notes.get(Clashes)
        if clashes is None or clashes.state != board.open:
            clashes = board.notes[Clashes] = Clashes(board)
        found = []
        for square in members(targets & clashes.free):
            # A few ways of arguing for one square are enough to find a short one.
            options = zip(range(3), moves_at(clashes, square), strict=False)
            if sized := [(_evidence_size(board, move), move) for _, move in options]:
                found.append(min(sized, key=lambda option: option[0]))
        yield from (move for _, move in sorted(found, key=lambda option: option[0]))

    return find


def _evidence_size(board: Board, move: Move) -> tuple[int, int]:
    because = move.technique.argue(board, move).because
    return (because & board.open).bit_count(), because.bit_count()
