"""Shortens a what-if whose last links only find out which twin of a bridge is shaded."""

from techniques.bridges.bridge import AcrossBridges
from techniques.bridges.family import crossings_on
from techniques.bridges.fewest_bridges import bridged_wall
from techniques.core.reasons import Move
from techniques.core.search_context import Lead, Search
from techniques.core.squares import just, members
from techniques.core.technique import LARGEST_NAMED
from techniques.what_if.plain import PlainWhatIf
from techniques.what_if.refutation import direct_move, refutation


def across_bridges(search: Search, move: PlainWhatIf) -> PlainWhatIf:
    """The same what-if, ending at a bridged wall if that makes it smaller."""
    lead = Lead(move.supposed, move.chain | move.squares)
    bridged = refutation(PlainWhatIf, search, lead, _bridge_or_direct_move)
    return bridged if bridged.size < move.size else move


def _bridge_or_direct_move(search: Search) -> Move | None:
    """The next link: a bridge move that circles a twin which is about to be shaded, if there is
    one, or else a direct move.
    """
    board = search.board
    for twin in map(just, members(board.twin_of_circle & board.open & ~board.unshadable)):
        if spans := crossings_on(search, wide=False).fewest(twin, twin, twin, LARGEST_NAMED):
            return AcrossBridges(square=twin, wall=bridged_wall(board, twin, spans))
    return direct_move(search)
