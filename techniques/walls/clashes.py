"""What the clash family shares: who clashes with whom, and the order in which to offer moves."""

from collections.abc import Callable, Iterator
from itertools import islice, product

from techniques.core.reasons import Move
from techniques.core.search_context import Finder, Search
from techniques.core.squares import Square, Squares, after, count, just, members, set_of

_ARGUMENTS_COMPARED = 3
"""How many arguments for one square are compared. A few are enough to find a short one."""


class Clashes(dict[Square, Squares]):
    """For each square, the contested squares that cannot be shaded together with it."""

    def __init__(self, search: Search) -> None:
        self.search, self.board, self.budget = search, search.board, search.budget
        self.twins, self.sides = self.board.grid.twins, self.board.grid.geometry.sides
        self._forced: dict[Square, Squares] = {}
        self._reset()

    @staticmethod
    def on(search: Search) -> "Clashes":
        """The search's shared `Clashes`, cleared if a square has been marked since its last use."""
        clashes = search.remembered(Clashes)
        if clashes._open != search.board.open:
            clashes._reset()
        return clashes

    def _reset(self) -> None:
        board = self.board
        self.clear()
        self._forced.clear()
        self._open = board.open
        self.free = board.open & ~board.unshadable & ~board.twin_of_circle
        """The open squares that no direct move marks."""
        self.contested = board.contested() & self.free

    def __missing__(self, square: Square) -> Squares:
        self.budget.spend(1)
        found = self.sides[square] | self.board.walls.closers_after(square)
        self[square] = found = found & self.contested
        return found

    def twins_of(self, square: Square) -> Squares:
        return self.twins[square] & self.contested

    def twins_of_all(self, squares: Squares) -> Squares:
        return self.board.grid.twins_of_all(squares) & self.contested

    def pairs_among(self, squares: Squares) -> Iterator[tuple[Square, Square]]:
        for one in members(squares):
            if others := self.twins[one] & squares:
                yield from ((one, other) for other in members(others & after(one)))

    def forced_by(self, square: Square) -> Squares:
        """The squares that must be shaded if this one is: the twins of the squares that it keeps.

        A twin that is itself kept is left out, since the either-twin technique covers that.
        """
        if square not in self._forced:
            forced = self.board.grid.twins_of(self[square]) & self.contested
            self._forced[square] = forced & ~self[square] & ~just(square)
        return self._forced[square]

    def ways_to_force(self, square: Square, *forced: Square) -> Iterator[tuple[Square, ...]]:
        """Each way to pick a different kept twin for every `forced` square, given a shade on
        `square`.
        """
        for kept in product(*(members(self.twins[shade] & self[square]) for shade in forced)):
            if len(set(kept)) == len(kept):
                yield kept

    def given(self, *shaded: Square) -> Callable[[Square], Squares]:
        """A function like `self[square]`, for the board with these extra squares shaded."""
        walls = self.board.walls.with_shaded(set_of(shaded))
        self.budget.spend(3)
        return lambda square: (self.sides[square] | walls.closers_after(square)) & self.contested


def clash_family(moves_at: Callable[[Clashes, Square], Iterator[Move]]) -> Finder:
    """A decorator that makes a finder from a function that yields the moves for one square. The
    finder yields one move for each target, those that cite the fewest open squares first.
    """

    def find(search: Search, targets: Squares) -> Iterator[Move]:
        clashes, still_open = Clashes.on(search), search.board.open

        def evidence(move: Move) -> tuple[int, int]:
            because = move.because
            return count(because & still_open), count(because)

        found = []
        for square in members(targets & clashes.free):
            options = moves_at(clashes, square)
            if best := next(options, None):
                others = list(islice(options, _ARGUMENTS_COMPARED - 1))
                found.append(min(best, *others, key=evidence) if others else best)
        # An argument that settles several squares was found once for each, so drop the repeats.
        yield from sorted(dict.fromkeys(found), key=evidence) if len(found) > 1 else found

    return find
