"""The `Technique` record: a finder, its sentences, its difficulty and the text of its lesson."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, Literal, get_args

from techniques.core.reasons import Move
from techniques.core.search_context import Finder
from techniques.core.wording_protocol import Words

Level = Literal["easy", "medium", "hard", "expert", "extreme"]
LEVELS: tuple[Level, ...] = get_args(Level)
Basis = Literal["rules", "convention", "choice"]

LARGEST_NAMED = 6
"""The most open squares that a named technique cites, where a bridge of two counts as one."""


class Family(Enum):
    """What kind of technique it is, which decides when the engine tries it."""

    ROUTINE = auto()
    """Follows from a single mark. It is one of the rules, and cannot be left out."""
    PATTERN = auto()
    """A shape in the numbers alone."""
    WALL = auto()
    """A shade on the square would cut the grid at once."""
    CLASH = auto()
    """Twins and walls together. Costly, so tried only on squares whose mark would force more."""
    LONG = auto()
    """Across bridges, or through several forced shades. Tried only when the clashes run out."""
    WHAT_IF = auto()
    """Found by open-ended search."""
    CONVENTION = auto()
    CHOICE = auto()


_BASES: dict[Family, Basis] = {Family.CONVENTION: "convention", Family.CHOICE: "choice"}


@dataclass(frozen=True, eq=False, kw_only=True)
class Technique:
    move: type[Move]
    """The reason that it gives, whose kind is the technique's name."""
    family: Family
    level: Level
    weight: int
    """How much harder than the easiest of its level it is to spot, from 0 to 5."""
    find: Finder
    find_in_search: Finder | None = None
    """A faster way to the same moves, for solves that nobody will read."""
    tell: Callable[[Any, Words], Iterable[str]]
    """Yields the sentences that explain one of the technique's moves."""

    title: str
    aliases: tuple[str, ...] = ()
    counted_as: tuple[str, str]
    """The singular and plural in a summary line."""
    rule: str
    proof: str
    question: str
    """Leads a player from the evidence to the move, without naming the move."""
    example: str
    """A position in the text form, where this technique makes the point well."""

    case_of: str | None = None
    """The name of a technique that could make all the same moves."""
    special_case: "Technique | None" = None
    """A later technique that covers some of the same moves under a better-known name."""

    @cached_property
    def name(self) -> str:
        return self.move.kind

    @cached_property
    def basis(self) -> Basis:
        return _BASES.get(self.family, "rules")

    @cached_property
    def tier(self) -> str:
        """The name of its group of equally hard techniques. This is its level, except that each
        long technique is a tier by itself, being too costly to try while an earlier one applies.
        """
        return self.name if self.family is Family.LONG else self.level

    @cached_property
    def is_routine(self) -> bool:
        return self.family is Family.ROUTINE

    @cached_property
    def is_direct(self) -> bool:
        return self.family in (Family.ROUTINE, Family.WALL)

    @cached_property
    def is_costly(self) -> bool:
        """Whether it is tried only on squares whose mark would force further marks."""
        return self.family in (Family.CLASH, Family.LONG)

    @cached_property
    def is_named(self) -> bool:
        """Whether it is a deduction with one fixed shape."""
        return self.basis == "rules" and self.family is not Family.WHAT_IF
