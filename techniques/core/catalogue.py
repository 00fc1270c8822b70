"""Techniques in order, cheapest first, and which of them a solve may use."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, takewhile
from typing import NamedTuple

from techniques.core.bridges import BRIDGE_PARTS
from techniques.core.reasons import Move, Reason
from techniques.core.search_context import Finder, Search
from techniques.core.see_saws import SEE_SAW_PARTS
from techniques.core.squares import Squares, union
from techniques.core.subarguments import PARTS
from techniques.core.technique import LEVELS, Level, Method, Technique


class Tier(NamedTuple):
    """Ideas that are about equally hard to see, sorted by how they are found."""

    patterns: list[Technique]
    gaps: list[Technique]
    """The techniques for a square that would close a wall at once."""
    others: list[Technique]


class Catalogue:
    def __init__(
        self,
        techniques: Sequence[Technique],
        held_back: frozenset[Technique] = frozenset(),
        in_search: bool = False,
    ) -> None:
        self._techniques, self._held_back = tuple(techniques), held_back
        self._variants: dict[frozenset[Technique], Catalogue] = {}
        self.by_name = {name: t for t in techniques for name in (t.name, *t.aliases)}
        self.rank = {technique: rank for rank, technique in enumerate(techniques)}
        self.finders = {
            technique: self._finder(technique, in_search)
            for technique in techniques
            if technique not in held_back
        }
        """The finder of each technique that is allowed."""
        self.named = [technique for technique in self.finders if technique.is_named]
        self.routine = self.of_method(Method.ROUTINE)
        cheap = list(takewhile(lambda technique: not technique.is_costly, techniques))
        self.simple = [technique for technique in self.named if technique in cheap]
        """The named techniques that come before any costly one."""
        self.costly = self.named[len(self.simple) :]

    def __iter__(self) -> Iterator[Technique]:
        """All the techniques, even those held back."""
        return iter(self._techniques)

    def technique_of(self, move: Move) -> Technique:
        return self.by_name[move.kind]

    def allows(self, technique: Technique) -> bool:
        return technique in self.finders

    def of_method(self, method: Method) -> list[Technique]:
        return [technique for technique in self.finders if technique.method is method]

    def holding_back(self, techniques: Iterable[Technique]) -> "Catalogue":
        """The same catalogue with only these held back."""
        held_back = frozenset(techniques)
        if held_back not in self._variants:
            self._variants[held_back] = Catalogue(self._techniques, held_back)
        return self._variants[held_back]

    def up_to(self, last: Technique) -> "Catalogue":
        """The catalogue cut off after this technique. A move that is better known by a later
        name is then not made at all, whereas holding that name back would let it through."""
        return Catalogue(self._techniques[: self.rank[last] + 1], self._held_back)

    def before(self, technique: Technique) -> "Catalogue":
        return self.up_to(self._techniques[self.rank[technique] - 1])

    def above(self, level: Level) -> list[Technique]:
        return [t for t in self if LEVELS.index(t.level) > LEVELS.index(level)]

    @cached_property
    def ideas(self) -> list[Technique]:
        """The deductions that are not routine, even those held back."""
        return [t for t in self if t.is_taught and not t.is_routine]

    @cached_property
    def in_search(self) -> "Catalogue":
        """The same techniques with their fastest finders, for solves that nobody will read."""
        return Catalogue(self._techniques, self._held_back, in_search=True)

    @cached_property
    def tiers(self) -> list[Tier]:
        """Easiest first."""
        tiers = []
        for _, techniques in groupby((t for t in self.named if not t.is_routine), lambda t: t.tier):
            tiers.append(tier := Tier([], [], []))
            by_method = {Method.PATTERN: tier.patterns, Method.WALL: tier.gaps}
            for technique in techniques:
                by_method.get(technique.method, tier.others).append(technique)
        return tiers

    @cached_property
    def link_finders(self) -> list[Finder]:
        """What a nested what-if may use when the direct moves run out."""
        finders = self.in_search.finders.items()
        return [find for t, find in finders if t.is_taught and not t.is_direct]

    @cached_property
    def kinds(self) -> dict[str, type[Reason]]:
        """Every kind of reason that a move can be or hold."""
        return {
            reason.kind: reason
            for reason in (*(t.move for t in self), *PARTS, *BRIDGE_PARTS, *SEE_SAW_PARTS)
        }

    def _finder(self, technique: Technique, in_search: bool) -> Finder:
        general = (in_search and technique.find_in_search) or technique.find
        special = technique.special_case
        if special is None or special in self._held_back:
            return general

        def find(search: Search, targets: Squares) -> Iterator[Move]:
            taken: Squares | None = None
            for move in general(search, targets):
                if taken is None:
                    taken = union(other.squares for other in special.find(search, targets))
                if not move.squares & taken:
                    yield move

        return find
