"""Finds a shorter argument for a move's marks, from the facts that the reader has noted."""

from collections.abc import Sequence

from techniques.bridges.firm_bridges import firm_bridges, firmest_wall
from techniques.core.board import Board
from techniques.core.bridges import AnyBridge, Bridge, BridgedWall, CrossedBridge, LinkedBridge
from techniques.core.notes import Fact
from techniques.core.reasons import Move
from techniques.core.see_saws import SeeSaw, SeeSawBridge
from techniques.core.squares import count, first, union
from techniques.core.subarguments import Repeat
from techniques.core.suppositions import Supposition
from techniques.core.technique import LARGEST_NAMED
from techniques.see_saws.components import see_saws_among
from techniques.see_saws.see_saw import SMALLEST_SEE_SAW, SeeSawMove, argument_for
from techniques.walls.clashes import Clashes

_LARGEST_AS_A_BRIDGE = 4
"""A larger see-saw touches too many walls for a reader to take it as one bridge."""


def by_a_see_saw(
    clashes: Clashes, move: Supposition, noted: Sequence[Fact], may_find_one: bool
) -> Move | None:
    """The same marks read straight off a see-saw: a noted one, or else one within the move."""
    if isinstance(move, SeeSawMove):
        return None
    cited = move.because & clashes.board.open
    options = [(f.ways, f) for f in noted if isinstance(f, SeeSaw) and f.squares & cited]
    within = see_saws_among(clashes, cited) if may_find_one else []
    for ways, see_saw in [*options, *((ways, None) for ways in within)]:
        own = ways[0] | ways[1]
        if own & move.squares or count(own) < SMALLEST_SEE_SAW:
            continue
        room = count(move.supposed & ~own & ~move.circle)
        found = argument_for(clashes, ways, move.shade, move.circle, room, see_saw, move.because)
        if found and not move.squares & ~found.squares:
            return found.only(move.squares)
    return None


def across_notes(board: Board, move: Supposition, noted: Sequence[Fact]) -> Move:
    """The move, with its bridged wall redrawn to cross what is noted, if that leaves less to do."""
    if not isinstance(wall := move.parts[-1], BridgedWall):
        return move
    wall = wall.changed(bridges=tuple(map(_with_its_see_saw, wall.bridges)))
    see_saws = [fact for fact in noted if isinstance(fact, SeeSaw)]
    bridges = [
        *(fact for fact in noted if isinstance(fact, AnyBridge) and fact.ends),
        *(SeeSawBridge(see_saw=s) for s in see_saws if count(s.squares) <= _LARGEST_AS_A_BRIDGE),
        # Across a noted bridge, one pair of a linked bridge is often enough.
        *(
            Bridge(pair=p)
            for b in wall.bridges
            if isinstance(b, LinkedBridge)
            for p in (b.pair, b.other_pair)
        ),
        *wall.bridges,
    ]
    taken = union(part.involved for part in move.parts[:-1]) | move.own_squares
    free = [bridge for bridge in bridges if not bridge.involved & taken & board.open]

    def effort(wall: BridgedWall) -> int:
        """A firm bridge is only named, while any other has to be worked out in the step."""
        firm = firm_bridges(board.grid.geometry, wall)
        return sum(bridge.size for bridge in wall.bridges if bridge not in firm)

    redrawn = firmest_wall(board, wall.supposed, free)
    room = LARGEST_NAMED - count(taken & board.open & ~move.squares)
    if redrawn and len(redrawn.bridges) <= room and effort(redrawn) <= effort(wall):
        wall = redrawn
    return move.changed(wall=wall)


def _with_its_see_saw(bridge: AnyBridge) -> AnyBridge:
    """A crossed bridge is a see-saw, and is told as one, so that other steps can read it too."""
    if not isinstance(bridge, CrossedBridge):
        return bridge
    one_way, other_way = sorted(bridge.ways, key=first)
    ties = Repeat(twins=bridge.pair), Repeat(twins=bridge.other_pair), *bridge.clashes
    see_saw = SeeSaw(one_way=one_way, other_way=other_way, ties=ties)
    return SeeSawBridge(see_saw=see_saw, ends=bridge.ends, blocked=bridge.blocked)
