"""What a technique may ask of the wording layer, which `deduce.wording` supplies.

A technique's messages are whole sentences with named placeholders. What fills a placeholder is a
noun phrase from here, so the same message serves in plain text and beside a picture.
"""

from enum import Enum, auto
from typing import Protocol

from techniques.core.grid import Grid
from techniques.core.reasons import Move
from techniques.core.squares import Squares
from techniques.core.subarguments import Wall


class Voice(Enum):
    """How a conclusion is put."""

    DOING = auto()
    SUPPOSING = auto()
    """Inside a what-if, where nothing is to be marked for good."""
    SHADING_ONLY = auto()
    """For a player who never circles."""


class Words(Protocol):
    grid: Grid
    voice: Voice

    def say(self, message: str, /, **placeholders: object) -> str:
        """The message in the reader's language, filled in, as a sentence."""

    def say_counted(self, singular: str, plural: str, count: int, /, **placeholders: object) -> str:
        """Like `say`, in the form that suits `count`, which is also a placeholder."""

    def number(self, squares: Squares) -> str:
        """As in "4". Empty for a blank square."""

    def numbers(self, squares: Squares) -> str:
        """As in "4s"."""

    def a_number(self, square: Squares) -> str:
        """As in "an 8"."""

    def the(self, squares: Squares) -> str:
        """For a first mention, as in "the 4 at r1c3" or "the framed 4"."""

    def names(self, squares: Squares) -> str:
        """For a later mention, as in "r1c3 and r2c2" or "the framed squares"."""

    def each(self, squares: Squares) -> str:
        """Like `names`, but names the squares one by one, even beside a picture."""

    def at(self, squares: Squares) -> str:
        """As in " (r5c1 and r5c3)". Empty beside a picture."""

    def pair(self, twins: Squares) -> str:
        """As in "the two 7s in column 6"."""

    def line(self, squares: Squares) -> str:
        """As in "row 5"."""

    def edge(self, squares: Squares) -> str:
        """As in "the top edge"."""

    def corner(self, square: Squares) -> str:
        """As in "the top left corner"."""

    def wall(self, wall: Wall) -> str:
        """As in "a wall round r2c3"."""

    def many(self, squares: Squares) -> str:
        """Like `names`, but a long list is cut short."""

    def conclusion(self, move: Move) -> str:
        """As in "So circle r1c1."."""
