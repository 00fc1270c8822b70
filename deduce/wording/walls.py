"""Noun phrases for a wall: where it runs, and the squares by which to find it."""

from deduce.wording.places import Places
from techniques.core.geometry import Geometry
from techniques.core.squares import NOWHERE, Square, Squares, count, first, just, members
from techniques.core.subarguments import Wall

_MOST_NAMED = 4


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


def with_landmarks(places: Places, course: str, wall: Wall) -> str:
    """The phrase `course`, plus enough shaded squares to find the wall without a picture."""
    if not wall.shaded:
        return course
    shaded = [square for square in _in_order(places.geometry, wall) if wall.shaded & just(square)]
    names = [places.geometry.names[square] for square in shaded]
    if len(names) > _MOST_NAMED:
        every = max(2, len(names) // _MOST_NAMED)
        return places.phrase(
            "{wall} (from {start} by way of {middle} to {end})",
            wall=course,
            start=names[0],
            middle=places.language.listed(names[every:-1:every]),
            end=names[-1],
        )
    squares = places.language.listed(names)
    if wall.supposed:
        return places.phrase("{wall} (with the shaded {squares})", wall=course, squares=squares)
    return places.phrase("{wall} ({squares})", wall=course, squares=squares)


def _in_order(geometry: Geometry, wall: Wall) -> list[Square]:
    """The wall's squares in order along it, from the border or else from a supposed shade."""
    left = wall.squares
    order, onward = [], left & geometry.border or wall.supposed or left
    while left:
        order.append(square := first(onward))
        left ^= just(square)
        onward = geometry.diagonals[square] & left or left
    return order
