"""Noun phrases that say where a wall is. Its squares are listed only in a step's data."""

from deduce.wording.places import Places
from techniques.core.geometry import Geometry
from techniques.core.squares import NOWHERE, Squares, count, first, just, members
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
    edges = geometry.rows[0], geometry.rows[-1], geometry.columns[0], geometry.columns[-1]
    if any(not ends & ~edge for edge in edges):
        return places.phrase("a wall from {edge} back to that edge", edge=places.edge(ends))
    start, *_, end = (_border_at(places, just(square)) for square in members(ends))
    return places.phrase("a wall from {start} to {end}", start=start, end=end)


def _border_at(places: Places, square: Squares) -> str:
    in_a_corner = len(places.geometry.diagonal_squares[first(square)]) == 1
    return places.corner(square) if in_a_corner else places.edge(square)


def place_of(places: Places, wall: Wall) -> str:
    """For text with no picture: the squares that the wall goes round, or those at its two ends."""
    geometry = places.geometry
    behind, ends = wall.behind(geometry), wall.squares & geometry.border
    if count(behind) <= _LARGEST_POCKET:
        return places.phrase("a wall round {square}", square=places.listed(behind))
    if count(ends) < 2:
        return places.phrase("a ring-shaped wall round {square}", square=_middle_of(places, behind))
    start, *_, end = (geometry.names[square] for square in members(ends))
    course = places.phrase("an edge-to-edge wall from {start} to {end}", start=start, end=end)
    if count(wall.squares) <= _LONGEST_WITHOUT_A_WAYPOINT:
        return course
    return with_a_waypoint(places, course, wall.squares, ends | wall.supposed)


def with_a_waypoint(places: Places, course: str, wall: Squares, known: Squares) -> str:
    """Adds the square of the wall that is furthest from those which the reader already knows."""
    geometry = places.geometry
    if places.draws_walls or not (others := members(wall & ~known)):
        return course
    furthest = max(others, key=lambda square: geometry.distance(just(square), known))
    return places.phrase("{wall} via {square}", wall=course, square=geometry.names[furthest])


def _middle_of(places: Places, region: Squares) -> str:
    """The name of a square that lies deepest in the region."""
    geometry = places.geometry
    while inner := region & ~geometry.beside(geometry.everything & ~region):
        region = inner
    squares = members(region)
    return geometry.names[squares[len(squares) // 2]]
