"""The routine moves that give shades, in the order that keeps the eye from jumping."""

from techniques.core.board import Board
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, first, just, members
from techniques.routine.neighbour_circling import NeighbourCircling
from techniques.routine.twin_shading import TwinShading


def thread_from(board: Board, eye: Squares) -> list[Move]:
    """Every shade that routine moves give, and only the circles that those shades rest on.

    Each move is the one nearest the last, and the first is the one nearest the `eye`.
    """
    grid, geometry = board.grid, board.grid.geometry
    twins, sides, beside = grid.twins, geometry.sides, geometry.beside
    shaded, circled, contested = board.shaded, board.circled, board.contested()
    to_shade, to_circle = board.twin_of_circle & board.open, board.beside_shade & contested
    still_open, needed = contested | to_shade, NOWHERE
    made: list[tuple[bool, Squares, Squares]] = []
    while waiting := (to_shade | to_circle) & still_open:
        around = eye
        while not around & waiting:
            around |= beside(around)
        if nearest := around & waiting & to_shade:
            sources = twins[first(nearest)] & circled
            source = first(sources & eye or sources)
            eye = twins[source] & still_open
            shaded, still_open, needed = shaded | eye, still_open ^ eye, needed | just(source)
            to_circle |= beside(eye)
            made.append((True, just(source), eye))
            continue
        sources = sides[first(around & waiting)] & shaded
        source = first(sources & eye or sources)
        kept = neighbours = sides[source] & still_open
        for square in members(neighbours):
            if its_twins := twins[square] & still_open:
                to_shade |= its_twins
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
