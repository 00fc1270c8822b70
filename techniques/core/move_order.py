"""Puts moves in the order that is easiest to follow."""

from collections.abc import Sequence

from techniques.core.reasons import Move
from techniques.core.squares import Squares, members


def needed_for(goal: Squares, played: Sequence[Move]) -> list[Move]:
    """The played moves that the marks on the `goal` squares depend on. They come depth first: each
    line of consequences is followed to its end before the next begins.
    """
    maker = {square: index for index, move in enumerate(played) for square in members(move.squares)}

    def makers(squares: Squares) -> list[int]:
        return [maker[square] for square in members(squares) if square in maker]

    order: dict[int, None] = {}
    stack = [(index, False) for index in reversed(makers(goal))]
    while stack:
        index, ready = stack.pop()
        if ready:
            order[index] = None
        elif index not in order:
            parents = [(i, False) for i in makers(played[index].because) if i < index]
            stack += [(index, True), *parents]
    # A move that cites open squares must come before they are marked. If any does, keep the order
    # of play.
    if any(i > index and i in order for index in order for i in makers(played[index].because)):
        return [played[index] for index in sorted(order)]
    return [played[index] for index in order]
