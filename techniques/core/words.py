"""Phrases that every technique shares."""

from collections.abc import Sequence
from typing import NamedTuple

from techniques.core.grid import Grid
from techniques.core.squares import Square, Squares, first, members

LONGEST_LIST = 6


class Voice(NamedTuple):
    """How a conclusion is put: for a shade, and for a circle."""

    shading: str
    circling: str


DOING = Voice("shade {}", "circle {}")
SUPPOSING = Voice("{} must be shaded", "{} must be circled")
SHADING_ONLY = Voice("shade {}", "leave {} unshaded")


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count} {singular if count == 1 else plural or singular + 's'}"


def named(grid: Grid, squares: Squares) -> str:
    """As in "r1c1, r1c2 and r2c1"."""
    if squares.bit_count() == 1:
        return grid.names[squares.bit_length() - 1]
    return listed(list(map(grid.names.__getitem__, members(squares))))


def some_of(grid: Grid, squares: Squares, most: int = 2 * LONGEST_LIST) -> str:
    """Like `named`, but a long list ends in "and 12 more squares"."""
    names = [grid.names[square] for square in members(squares)]
    if len(names) > most:
        names[most - 2 :] = [f"{len(names) - most + 2} more squares"]
    return listed(names)


def a_number(grid: Grid, square: Square) -> str:
    """As in "a 2", "an 8" or "a blank square"."""
    label = grid.label(square)
    if not label:
        return "a blank square"
    if label.isdigit():
        vowel = label[0] == "8" or (label[:2] in ("11", "18") and len(label) % 3 == 2)
    else:
        vowel = label[0].lower() in "aefhilmnorsx"
    return f"{'an' if vowel else 'a'} {label}"


def plural(grid: Grid, square: Square) -> str:
    """As in "4s" or "e's"."""
    label = grid.label(square)
    return f"{label}s" if label.isdigit() else f"{label}'s"


def number_at(grid: Grid, square: Square) -> str:
    """As in "the 4 at r1c3"."""
    return f"the {grid.label(square) or 'blank square'} at {grid.names[square]}"


def twins_at(grid: Grid, squares: Squares) -> str:
    """As in "the 4s at r5c1 and r5c3"."""
    return f"the {plural(grid, first(squares))} at {named(grid, squares)}"


def line_of(grid: Grid, one: Square, other: Square) -> str:
    """As in "row 5" or "column 2"."""
    row, column = grid.geometry.places[one]
    return f"row {row}" if row == grid.geometry.places[other][0] else f"column {column}"


def corner_of(grid: Grid, corner: Square) -> str:
    row, column = grid.geometry.places[corner]
    return f"the {'top' if row == 1 else 'bottom'} {'left' if column == 1 else 'right'} corner"


def region(grid: Grid, squares: Squares, near: Square) -> str:
    """A small region by its squares; a large one by its size and its square beside `near`."""
    count = squares.bit_count()
    if count <= 4:
        return named(grid, squares)
    example = first(squares & grid.geometry.sides[near] or squares)
    return f"{count} squares, {grid.names[example]} among them"


def wall_of(grid: Grid, wall: Sequence[Square]) -> str:
    """As in "a wall (r1c2, r2c3, r1c4)", its squares in order along it."""
    names = [grid.names[square] for square in (wall if wall[0] < wall[-1] else wall[::-1])]
    if len(names) <= 2 * LONGEST_LIST:
        return f"a wall ({', '.join(names)})"
    route = f"from {names[0]} through {names[len(names) // 2]} to {names[-1]}"
    return f"a wall of {len(names)} squares ({route})"


def opening(phrase: str) -> str:
    """The phrase at the start of a sentence. A square's name keeps its small r."""
    return phrase if phrase[1].isdigit() else phrase[0].upper() + phrase[1:]


def conclusion(grid: Grid, shade: Squares, circle: Squares, voice: Voice) -> str:
    shading, circling = voice
    if shade and circle:
        return f"{shading.format(named(grid, shade))}, and {circling.format(named(grid, circle))}"
    if circle.bit_count() > 2 * LONGEST_LIST:
        return circling.format(f"all {circle.bit_count()} of them")
    return (shading if shade else circling).format(named(grid, shade | circle))
