"""Sets of squares as the bits of an integer."""

from collections.abc import Iterable
from typing import TypeAlias

Square: TypeAlias = int
Squares: TypeAlias = int


def members(squares: Squares) -> list[Square]:
    """The squares of a set, in reading order."""
    found = []
    while squares:
        last = squares.bit_length() - 1
        found.append(last)
        squares ^= 1 << last
    found.reverse()
    return found


def first(squares: Squares) -> Square:
    return (squares & -squares).bit_length() - 1


def set_of(squares: Iterable[Square]) -> Squares:
    found = 0
    for square in squares:
        found |= 1 << square
    return found
