"""The three rules, and a plain search for ways to keep them."""

from collections.abc import Iterator, Set

from deduce.models.base import Place
from deduce.models.puzzle import Puzzle

Marks = dict[Place, bool]
"""True for shaded, False for circled."""

_MOST_NODES = 5_000


class TooLongError(Exception):
    """The search met its limit."""


def share_a_side(one: Place, other: Place) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


class Rules:
    def __init__(self, puzzle: Puzzle) -> None:
        self.numbers = {
            (r, c): number
            for r, row in enumerate(puzzle.grid, 1)
            for c, number in enumerate(row, 1)
        }
        self.squares = self.numbers.keys()
        self._equal: dict[tuple[int, int, int], list[Place]] = {}
        for (r, c), number in self.numbers.items():
            if number is not None:
                for line in ((r, 0, number), (0, c, number)):
                    self._equal.setdefault(line, []).append((r, c))
        # One bit a square, with a spare column so that a flood does not wrap round.
        self._stride = puzzle.width + 1
        self._all = sum(self._bit(square) for square in self.squares)

    def _bit(self, square: Place) -> int:
        return 1 << (square[0] - 1) * self._stride + square[1] - 1

    def twins(self, square: Place) -> list[Place]:
        (r, c), number = square, self.numbers[square]
        if number is None:
            return []
        return [s for s in self._equal[r, 0, number] + self._equal[0, c, number] if s != square]

    def neighbours(self, square: Place) -> list[Place]:
        r, c = square
        return [s for s in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if s in self.squares]

    def corners_touched(self, square: Place, among: Set[Place]) -> int:
        """How many of these squares it touches at a corner, the border counting as one."""
        r, c = square
        corners = {(r + down, c + across) for down in (-1, 1) for across in (-1, 1)}
        return len(corners & among) + (not corners <= self.squares)

    def cut(self, shaded: Set[Place]) -> bool:
        """Whether the other squares fall into more than one piece."""
        if len(shaded) < 2:
            return False
        ground = self._all - sum(map(self._bit, shaded))
        piece, before = ground & -ground, 0
        while piece != before:
            before = piece
            piece |= (
                piece << 1 | piece >> 1 | piece << self._stride | piece >> self._stride
            ) & ground
        return piece != ground

    def is_solution(self, shaded: Set[Place]) -> bool:
        marks = {square: square in shaded for square in self.squares}
        return shaded <= self.squares and any(True for _ in self.ways(marks, self.squares))

    def ways(
        self, marks: Marks, visible: Set[Place], allowance: Iterator[int] | None = None
    ) -> Iterator[set[Place]]:
        """Yields shadings that extend the marks and keep the rules, using only `visible` numbers.

        It branches only on open twins, so it skips shadings with needless shades, but yields at
        least one if any exists. Raises `TooLongError` at the limit on its search. Several
        searches can share one `allowance`, which yields once for each node that they may visit.
        """
        stack: list[tuple[Marks, list[tuple[Place, bool]]]] = [({}, list(marks.items()))]
        for _ in allowance or range(_MOST_NODES):
            if not stack:
                return
            known = self._extended(*stack.pop(), visible)
            if known is None or self.cut(shaded := {s for s in known if known[s]}):
                continue
            unknown = visible - known.keys()
            for square in sorted(unknown):
                if not unknown.isdisjoint(self.twins(square)):
                    stack += [(known, [(square, mark)]) for mark in (True, False)]
                    break
            else:
                yield shaded
        raise TooLongError

    def _extended(
        self, marks: Marks, due: list[tuple[Place, bool]], visible: Set[Place]
    ) -> Marks | None:
        """The marks with these added and all that rules 1 and 2 then force; None on a conflict."""
        known = dict(marks)
        while due:
            square, shaded = due.pop()
            if square in known:
                if known[square] != shaded:
                    return None
                continue
            known[square], (r, c) = shaded, square
            affected = (
                [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] if shaded else self.twins(square)
            )
            due += [(other, not shaded) for other in affected if other in visible]
        return known
