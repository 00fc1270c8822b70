"""What a technique is, what it proposes, and how it justifies that."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from techniques.core.board import Board
from techniques.core.squares import Square, Squares

Level = Literal["easy", "medium", "hard", "expert", "extreme"]
LEVELS: tuple[Level, ...] = get_args(Level)
Basis = Literal["rules", "convention", "choice"]
Rule = Literal["repeat", "touch", "cut-off"]


class Move(NamedTuple):
    """Marks that a technique proposes. Cheap to make: the words come later, if asked for."""

    technique: "Technique"
    shade: Squares
    circle: Squares
    pattern: tuple[Square, ...]
    """The squares that play a part, in an order that only the technique knows."""

    @property
    def squares(self) -> Squares:
        return self.shade | self.circle

    def only(self, squares: Squares) -> "Move":
        return Move(self.technique, self.shade & squares, self.circle & squares, self.pattern)

    def argued(self, board: Board) -> "Deduction":
        return Deduction(self, self.technique.argue(board, self))


class Argument(NamedTuple):
    reason: str
    """Words that ", so circle r1c1." completes."""
    because: Squares
    wall: Squares = 0
    cut_off: Squares = 0
    chain: "Chain | None" = None


class Deduction(NamedTuple):
    move: Move
    argument: Argument


class Breach(NamedTuple):
    """A broken rule: two twins, two touching shades, or a wall with the region behind it."""

    rule: Rule
    squares: Squares
    cut_off: Squares
    words: str


class Chain(NamedTuple):
    """What follows from an assumed mark, up to the rule that it breaks."""

    square: Square
    shaded: bool
    links: tuple[Deduction, ...]
    breach: Breach


Finder = Callable[[Board, Squares], Iterator[Move]]
"""Yields the moves on a board. It may skip those that mark none of the given targets."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Technique:
    name: str
    heading: str = ""
    """The title, where that is not just the name with spaces."""
    aliases: tuple[str, ...] = ()
    level: Level
    weight: int
    """How much harder than the easiest of its level it is to spot, from 0 to 5."""
    basis: Basis = "rules"
    counted_as: tuple[str, str]
    """The singular and plural in a summary line."""
    rule: str
    proof: str
    question: str
    """Leads a player from the evidence to the move, without naming the move."""
    example: str
    """A position in the text form, where this technique makes the point well."""
    find: Finder
    argue: Callable[[Board, Move], Argument]
    case_of: str | None = None
    """The name of a technique that could make all the same moves."""
    special_case: "Technique | None" = None
    """A dearer technique whose moves are better told by that name."""

    @property
    def title(self) -> str:
        return self.heading or self.name.replace("-", " ").capitalize()

    @property
    def is_search(self) -> bool:
        return self.name.startswith("what-if")
