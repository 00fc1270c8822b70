"""One what-if often settles several squares. It is then told once, for all of them."""

from techniques.core.board import Board, Mark
from techniques.core.reasons import Move
from techniques.core.search_context import Search
from techniques.core.squares import NOWHERE, Squares, first, just, members, union
from techniques.what_if.refutation import WhatIf, direct_move, play_to_breach


def with_shared_refutation(search: Search, move: WhatIf, targets: Squares) -> WhatIf:
    """The what-if, extended to each target where the same supposed mark sets off the same chain."""
    board, supposed = search.board, move.supposed
    candidates = targets & board.open & ~move.involved
    alike, walls = candidates & _with_same_first_links(board, move), NOWHERE
    for square in members(candidates & ~alike):
        mark, scope = Mark(square, supposed.shaded), move.chain | just(square)
        trial = board.supposing(mark, scope)
        trial.make_direct_moves()
        search.budget.spend(1)
        if trial.broken:
            links, breach = play_to_breach(search.trial(board.supposing(mark, scope)), direct_move)
            involved = breach.involved | union(link.involved for link in links)
            if not move.chain & ~involved:
                alike, walls = alike | just(square), walls | involved & ~board.open
    if not alike:
        return move
    marked = "to_circle" if supposed.shaded else "to_shade"
    return move.changed(**{marked: move.squares | alike}, other_walls=walls & ~move.involved)


def _with_same_first_links(board: Board, move: WhatIf) -> Squares:
    """The squares where the supposed mark would force the same first links. Empty if the argument
    uses the supposed square for anything more than forcing those links.
    """
    start = just(move.supposed.square)
    opening: list[Move] = [link for link in move.links if link.involved & start]
    if move.breach.involved & start or any(link.because != start for link in opening):
        return NOWHERE
    forced, grid = union(link.squares for link in opening), board.grid
    if not move.supposed.shaded:
        return grid.twins_of_all(forced)
    sides = grid.geometry.sides
    around = members(sides[first(forced)])
    return union(just(square) for square in around if not forced & ~sides[square])
