"""Sets of squares as the bits of an integer. Every trick with those bits has its name here."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NewType, TypeAlias, cast

Square: TypeAlias = int

if TYPE_CHECKING:

    class Squares:
        """To mypy a set of squares is no int, so it is never mistaken for a square or a count."""

        def __init__(self, bits: int) -> None: ...
        def __and__(self, other: "Squares") -> "Squares": ...
        def __or__(self, other: "Squares") -> "Squares": ...
        def __xor__(self, other: "Squares") -> "Squares": ...
        def __invert__(self) -> "Squares": ...
        def __neg__(self) -> "Squares": ...
        def __lshift__(self, steps: int) -> "Squares": ...
        def __rshift__(self, steps: int) -> "Squares": ...
        def __bool__(self) -> bool: ...
        def bit_length(self) -> int: ...

else:
    Squares = NewType("Squares", int)

NOWHERE = Squares(0)
EVERYWHERE = Squares(-1)


class _Singles(dict[Square, Squares]):
    def __missing__(self, square: Square) -> Squares:
        self[square] = single = Squares(1 << square)
        return single


# These three are built-in methods, so that naming them costs no call into Python code.
just: Callable[[Square], Squares] = _Singles().__getitem__
"""The set of one square."""
after = cast(Callable[[Square], Squares], (-2).__lshift__)
"""All squares that come later than this one in reading order."""
count = cast(Callable[[Squares], int], int.bit_count)


def up_to(end: Square) -> Squares:
    """All squares that come before this one in reading order."""
    return Squares((1 << end) - 1)


def members(squares: Squares) -> list[Square]:
    """The squares of a set, in reading order."""
    if not squares:
        return []
    found = [last := squares.bit_length() - 1]
    while squares != (single := just(last)):
        squares ^= single
        found.append(last := squares.bit_length() - 1)
    found.reverse()
    return found


def first(squares: Squares) -> Square:
    if squares and squares == just(last := squares.bit_length() - 1):
        return last
    # A number and its negative have only their lowest bit in common.
    return (squares & -squares).bit_length() - 1


def set_of(squares: Iterable[Square]) -> Squares:
    found = NOWHERE
    for square in squares:
        found |= just(square)
    return found


def union(sets: Iterable[Squares]) -> Squares:
    found = NOWHERE
    for squares in sets:
        found |= squares
    return found
