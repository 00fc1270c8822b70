"""Turns a scene into boxes, strokes and text. SVG, PNG and PDF all draw these same shapes."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from deduce.models.base import Place, Places
from deduce.models.puzzle import Puzzle
from deduce.render.scenes import BridgeLine, Scene
from deduce.render.shapes import Box, Part, Point, Strokes, Text

CELL = 40
MARGIN = 26
PADDING = 8


def size_of(puzzle: Puzzle) -> tuple[int, int]:
    """The picture's width and height."""
    return MARGIN + puzzle.width * CELL + PADDING, MARGIN + puzzle.height * CELL + PADDING


def draw(scene: Scene) -> list[Part]:
    """The scene's shapes, back to front. A shape that hides a number has it drawn again on top."""
    puzzle = scene.puzzle
    paper, numbers = _empty_board(puzzle.grid, puzzle.labels)
    parts = [paper, *((_box("area", place, 0),) for place in scene.area)]
    parts += [(_box("evidence", place, 0),) for place in scene.evidence]
    parts += [_hatching(place) for place in scene.cut_off]
    parts += [
        (_box("pencil-shade", place, 2.5, 3) if shaded else _box("pencil-circle", place, 4, 16),)
        for place, shaded in scene.pencilled.items()
    ]
    spans = [span for line in scene.bridges for span in _bridge_spans(line, puzzle)]
    parts += [(Strokes("bridge-band", (span,)),) for span in spans]
    parts.append(numbers)
    parts += [
        _shade(place, puzzle.label(*place)) if shaded else _circle(place)
        for place, shaded in scene.marks.items()
    ]
    if scene.area:
        (left, top), (right, bottom) = _corner(min(scene.area)), _corner(max(scene.area))
        parts.append((Box("area-frame", left, top, right - left + CELL, bottom - top + CELL),))
    parts += [(_box("evidence-frame", place, 1.2),) for place in scene.evidence]
    parts += [(_box("conclusion", place, 0.5, 2),) for place in scene.concluded]
    parts += [(_box("broken", place, -1.5), _box("broken", place, 1.5)) for place in scene.broken]
    for link in _wall_links(scene.wall, puzzle):
        parts.append((Strokes("wall-edge", (link,)), Strokes("wall", (link,))))
    parts += [(Strokes("bridge", (_clear_of_numbers(span),)),) for span in spans]
    badges = dict.fromkeys(scene.broken, "!") | dict(scene.badges)
    return parts + [_badge(place, text) for place, text in badges.items()]


def _corner(place: Place) -> Point:
    return MARGIN + (place[1] - 1) * CELL, MARGIN + (place[0] - 1) * CELL


def _box(style: str, place: Place, inset: float, radius: float = 0) -> Box:
    x, y = _corner(place)
    return Box(style, x + inset, y + inset, CELL - 2 * inset, CELL - 2 * inset, radius)


def _number(style: str, place: Place, label: str) -> Text:
    x, y = _corner(place)
    size = 19 if len(label) < 3 else 46 // len(label)
    return Text(style, x + CELL / 2, y + CELL / 2, size, label)


@lru_cache(maxsize=4)
def _empty_board(
    grid: tuple[tuple[int | None, ...], ...], labels: tuple[tuple[int, str], ...]
) -> tuple[Part, Part]:
    puzzle = Puzzle(grid=grid, labels=labels)
    rows, columns = range(1, puzzle.height + 1), range(1, puzzle.width + 1)
    right, bottom = _corner((puzzle.height + 1, puzzle.width + 1))
    lines: list[tuple[Point, Point]] = [
        ((MARGIN, y), (right, y)) for y in range(MARGIN + CELL, int(bottom), CELL)
    ]
    lines += [((x, MARGIN), (x, bottom)) for x in range(MARGIN + CELL, int(right), CELL)]
    labelled = (((r, c), puzzle.label(r, c)) for r in rows for c in columns)
    return (Box("paper", 0, 0, *size_of(puzzle)),), (
        Strokes("grid", tuple(lines)),
        Box("border", MARGIN, MARGIN, right - MARGIN, bottom - MARGIN),
        *(Text("heading", 11, MARGIN + (r - 0.5) * CELL, 12, str(r)) for r in rows),
        *(Text("heading", MARGIN + (c - 0.5) * CELL, 12, 12, str(c)) for c in columns),
        *(_number("number", place, label) for place, label in labelled if label),
    )


@lru_cache(maxsize=10_000)
def _shade(place: Place, label: str) -> Part:
    return _box("shade", place, 2.5, 3), _number("on-shade", place, label)


@lru_cache(maxsize=10_000)
def _circle(place: Place) -> Part:
    return (_box("circle", place, 4, 16),)


def _hatching(place: Place) -> Part:
    x, y = _corner(place)
    upper = [((x, y + step), (x + step, y)) for step in range(8, CELL + 1, 8)]
    lower = [((x + step, y + CELL), (x + CELL, y + step)) for step in range(8, CELL, 8)]
    return (Strokes("hatch", (*upper, *lower)),)


def _wall_links(wall: Places, puzzle: Puzzle) -> Iterator[tuple[Point, Point]]:
    """Short bars across the corners where the wall's squares touch, and out to the border."""
    for row, column in dict.fromkeys(wall):
        x, y = _corner((row, column))
        for right, corner in ((-1, x), (1, x + CELL)):
            if (row + 1, column + right) in wall:
                yield (corner - 6 * right, y + CELL - 6), (corner + 6 * right, y + CELL + 6)
        middle_x, middle_y = x + CELL / 2, y + CELL / 2
        if row in (1, puzzle.height):
            edge = y if row == 1 else y + CELL
            yield (middle_x, edge - 4), (middle_x, edge + 4)
        elif column in (1, puzzle.width):
            edge = x if column == 1 else x + CELL
            yield (edge - 3, middle_y), (edge + 3, middle_y)


def _bridge_spans(line: BridgeLine, puzzle: Puzzle) -> Iterator[tuple[Point, Point]]:
    """Lines from each square of one way of a bridge to each shade or edge that it touches."""
    for row, column in line.way:
        x, y = (value + CELL / 2 for value in _corner((row, column)))
        for down, right in product((-1, 1), repeat=2):
            other = row + down, column + right
            if other in line.ends or (other in line.way and down > 0):
                yield (x, y), (x + right * CELL, y + down * CELL)
        out = CELL / 2 + 4
        if row in (1, puzzle.height):
            yield (x, y), (x, y - out if row == 1 else y + out)
        elif column in (1, puzzle.width):
            yield (x, y), (x - out if column == 1 else x + out, y)


def _clear_of_numbers(span: tuple[Point, Point]) -> tuple[Point, Point]:
    (x, y), (far_x, far_y) = span
    start, end = (0.3, 0.7) if x != far_x and y != far_y else (0.6, 1)
    return (
        (x + start * (far_x - x), y + start * (far_y - y)),
        (x + end * (far_x - x), y + end * (far_y - y)),
    )


def _badge(place: Place, text: str) -> Part:
    """A small label on the square's top edge, clear of its number and of walls at its corners."""
    x, y = _corner(place)
    width = max(13, 6.5 * len(text) + 3)
    return Box("badge", x + 12 - width / 2, y - 3, width, 13, 6.5), Text(
        "on-badge", x + 12, y + 3.5, 10, text
    )
