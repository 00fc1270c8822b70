"""What a picture of a move points out. The picture and the words beside it are both made from
this, so they cannot disagree."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count as counting

from techniques.core.bridges import AnyBridge, Bridge, BridgedWall
from techniques.core.notes import letter
from techniques.core.reasons import Move
from techniques.core.see_saws import SeeSaw
from techniques.core.squares import NOWHERE, Square, Squares, members, union
from techniques.core.subarguments import Consequence, Wall


@dataclass(frozen=True)
class Highlights:
    framed: Squares = NOWHERE
    highlighted: Squares = NOWHERE
    hatched: Squares = NOWHERE
    letters: Mapping[Square, str] = field(default_factory=dict)
    walls_drawn: bool = False
    walls: Sequence[Wall] = ()


def highlights_for(move: Move) -> Highlights:
    """What to point out for a move by a named technique. Forced shades, see-saws and bridges get
    letters, in the order in which the text mentions them.
    """
    letters: dict[Square, str] = {}
    unused: Iterator[str] = map(letter, counting())
    for part in move.walk():
        if isinstance(part, Consequence):
            letters |= {twin: next(unused) for twin in members(part.twins) if twin not in letters}
        elif isinstance(part, SeeSaw):
            letters |= {square: next(unused) for square in members(part.squares)}
        elif isinstance(part, Bridge):
            letters |= dict.fromkeys(members(part.pair), next(unused))
        elif isinstance(part, AnyBridge):
            name = next(unused)
            for number, way in enumerate(part.ways, 1):
                letters |= dict.fromkeys(members(way), f"{name}{number}")
    walls = [part for part in move.walk() if isinstance(part, Wall)]
    in_walls = union(part.shaded for part in move.walk() if isinstance(part, Wall | BridgedWall))
    return Highlights(
        framed=move.squares,
        # The shaded squares of a wall are shown, and spoken of, only as that wall.
        highlighted=move.because & ~move.squares & ~in_walls,
        hatched=union(wall.boxed_in for wall in walls),
        letters=letters,
        walls_drawn=True,
        walls=walls,
    )
