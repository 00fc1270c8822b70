"""The routine moves that give shades, in the order that keeps a reader's eye from jumping.

Where nobody will read them, `Board.make_routine_moves` makes them in bulk.
"""

from techniques.core.board import Board
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, first, just, members
from techniques.routine.neighbour_circling import NeighbourCircling
from techniques.routine.twin_shading import TwinShading

TOP_LEFT = just(0)
"""Where a reader's eye starts."""


def thread_from(board: Board, eye: Squares) -> list[Move]:
    """Every shade that routine moves give, and only the circles that those shades rest on.

    Each move is the one nearest the last, and the first is the one nearest the `eye`.
    """
    grid, geometry = board.grid, board.grid.geometry
    twins, sides = grid.twins, geometry.sides
    shaded, circled, contested = board.shaded, board.circled, board.contested()
    to_shade = board.twin_of_circle & board.open
    still_open, needed = contested | to_shade, NOWHERE
    made: list[tuple[bool, Squares, Squares]] = []
    waiting = to_shade | board.beside_shade & contested
    while waiting := waiting & still_open:
        nearest = geometry.nearest(waiting, to=eye)
        if nearest_to_shade := nearest & to_shade:
            sources = twins[first(nearest_to_shade)] & circled
            source = first(sources & eye or sources)
            eye = twins[source] & still_open
            shaded, still_open, needed = shaded | eye, still_open ^ eye, needed | just(source)
            for square in members(eye):
                waiting |= sides[square]
            made.append((True, just(source), eye))
            continue
        sources = sides[first(nearest)] & shaded
        source = first(sources & eye or sources)
        kept = neighbours = sides[source] & still_open
        for square in members(neighbours):
            if its_twins := twins[square] & still_open:
                to_shade, waiting = to_shade | its_twins, waiting | its_twins
            else:
                kept ^= just(square)
        still_open ^= neighbours
        if kept:
            circled, eye = circled | kept, kept
            made.append((False, just(source), kept))
    return [
        TwinShading(source=source, twins=marked)
        if shades
        else NeighbourCircling(source=source, neighbours=marked & needed)
        for shades, source, marked in made
        if shades or marked & needed
    ]
