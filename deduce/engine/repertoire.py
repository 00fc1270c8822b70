"""The techniques that a solve may use."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache, reduce
from operator import or_

from deduce.errors import OptionError
from techniques.catalogue import BY_NAME, CATALOGUE
from techniques.core.board import Board
from techniques.core.squares import Squares
from techniques.core.technique import LEVELS, Finder, Level, Move, Technique
from techniques.named import FOLLOW_UPS, NAMED, WALL_FAMILIES
from techniques.what_if.chain import WHAT_IF
from techniques.what_if.nested import NESTED_WHAT_IF


def technique_named(name: str) -> Technique:
    """By its name or an alias, in any case, with spaces or hyphens."""
    key = "-".join(name.lower().replace("_", " ").split())
    if key not in BY_NAME:
        close = get_close_matches(key, BY_NAME, 1)
        advice = f"did you mean {close[0]}?" if close else "`deduce techniques` lists them"
        raise OptionError(f"there is no technique called {name[:40]!r}; {advice}")
    return BY_NAME[key]


def level_rank(level: str) -> int:
    if level not in LEVELS:
        raise OptionError(f"there is no level called {level!r}; the levels are {', '.join(LEVELS)}")
    return LEVELS.index(level)


class Repertoire:
    def __init__(self, allowed: frozenset[Technique]) -> None:
        self.allowed = allowed
        self.held_back = frozenset(t.name for t in CATALOGUE if t not in allowed)
        self.named = {
            technique: self._finder(technique) for technique in NAMED if technique in allowed
        }
        # Dear techniques are worth trying only where a mark would lead to another.
        self.cheap = [find for t, find in self.named.items() if t not in WALL_FAMILIES]
        self.dear = [find for t, find in self.named.items() if t in WALL_FAMILIES]

    def _finder(self, technique: Technique) -> Finder:
        special = technique.special_case
        if special is None or special not in self.allowed:
            return technique.find

        def find(board: Board, targets: Squares) -> Iterator[Move]:
            told_better: Squares | None = None
            for move in technique.find(board, targets):
                if told_better is None:
                    told_better = reduce(or_, (m.squares for m in special.find(board, targets)), 0)
                if not move.squares & told_better:
                    yield move

        return find


def repertoire_of(without: Iterable[str] = (), max_level: Level | None = None) -> Repertoire:
    names = [without] if isinstance(without, str) else without
    left_out = frozenset(map(technique_named, names))
    if WHAT_IF in left_out:
        left_out |= {NESTED_WHAT_IF}
    for technique in FOLLOW_UPS:
        if technique in left_out:
            raise OptionError(f"{technique.name} is one of the rules, and cannot be left out")
    return _repertoire(left_out, level_rank(max_level or LEVELS[-1]))


@cache
def _repertoire(left_out: frozenset[Technique], top: int) -> Repertoire:
    return Repertoire(frozenset(t for t in CATALOGUE if level_rank(t.level) <= top) - left_out)
