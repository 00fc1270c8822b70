"""Noun phrases that say where a wall is. Its squares are listed only in a step's data."""

from collections.abc import Sequence
from functools import reduce
from operator import and_

from deduce.wording.places import Places
from techniques.core.geometry import Geometry
from techniques.core.squares import NOWHERE, Squares, count, first, just, members, union
from techniques.core.subarguments import Wall

_LARGEST_POCKET = 2
"""A wall that cuts off no more squares than this is said to go round them."""
_LONGEST_WITHOUT_A_WAYPOINT = 10


def boxed_in_by(geometry: Geometry, wall: Squares) -> Squares:
    """The square that has the wall on all its sides, if there is one."""
    for square in members(geometry.sides[first(wall)]):
        if not geometry.sides[square] & ~wall:
            return just(square)
    return NOWHERE


def course_of(places: Places, wall: Squares) -> str:
    geometry = places.geometry
    ends = wall & geometry.border
    if count(ends) < 2:
        return places.phrase("a wall that closes in a ring")
    if _are_on_one_edge(geometry, ends):
        return places.phrase("a wall from {edge} back to that edge", edge=places.edge(ends))
    start, *_, end = (_border_at(places, just(square)) for square in members(ends))
    return places.phrase("a wall from {start} to {end}", start=start, end=end)


def _border_at(places: Places, square: Squares) -> str:
    in_a_corner = len(places.geometry.diagonal_squares[first(square)]) == 1
    return places.corner(square) if in_a_corner else places.edge(square)


def place_of(places: Places, walls: Sequence[Wall], known: Squares = NOWHERE) -> str:
    """Where a wall is, for text with no picture: what it goes round, or else its two ends. Given
    the walls of several cases, it says only what is true of all, and is empty if nothing is.

    A long wall also gets a waypoint, far from its ends and from the squares that are `known`.
    """
    geometry = places.geometry
    regions = {wall.behind(geometry) for wall in walls}
    if len(regions) == 1 and count(pocket := union(regions)) <= _LARGEST_POCKET:
        return places.phrase("a wall round {square}", square=places.listed(pocket))
    ends = [list(map(just, members(wall.squares & geometry.border))) for wall in walls]
    if all(len(of_one) < 2 for of_one in ends) and (inside := reduce(and_, regions)):
        return places.phrase("a ring-shaped wall round {square}", square=_middle_of(places, inside))
    if any(len(of_one) < 2 for of_one in ends):
        return ""
    starts, stops = union(of_one[0] for of_one in ends), union(of_one[-1] for of_one in ends)
    start, end = _end_at(places, starts), _end_at(places, stops)
    if not (start and end):
        return ""
    if count(starts | stops) == 2:
        course = places.phrase("an edge-to-edge wall from {start} to {end}", start=start, end=end)
    elif start == end:
        course = places.phrase("a wall from {edge} back to that edge", edge=start)
    else:
        course = places.phrase("a wall from {start} to {end}", start=start, end=end)
    known |= starts | stops | union(wall.supposed for wall in walls)
    on_all = members(reduce(and_, (wall.squares for wall in walls)) & ~known)
    if not on_all or count(walls[0].squares) <= _LONGEST_WITHOUT_A_WAYPOINT:
        return course
    furthest = max(on_all, key=lambda square: geometry.distance(just(square), known))
    return places.phrase("{wall} via {square}", wall=course, square=geometry.names[furthest])


def _end_at(places: Places, squares: Squares) -> str:
    """One square of the border by its name, or several by their edge; empty if they share none."""
    if count(squares) == 1:
        return places.listed(squares)
    return places.edge(squares) if _are_on_one_edge(places.geometry, squares) else ""


def _are_on_one_edge(geometry: Geometry, squares: Squares) -> bool:
    edges = geometry.rows[0], geometry.rows[-1], geometry.columns[0], geometry.columns[-1]
    return any(not squares & ~edge for edge in edges)


def _middle_of(places: Places, region: Squares) -> str:
    """The name of a square that lies deepest in the region."""
    geometry = places.geometry
    while inner := region & ~geometry.beside(geometry.everything & ~region):
        region = inner
    squares = members(region)
    return geometry.names[squares[len(squares) // 2]]
