"""Turns a scene into boxes, strokes and text. SVG, PNG and PDF all draw these same shapes."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, product

from deduce.models.base import Place, Places
from deduce.models.puzzle import Puzzle
from deduce.models.step import Note
from deduce.render.scenes import BridgeLine, Scene, ends_of, squares_of
from deduce.render.shapes import Box, Part, Point, Strokes, Text
from deduce.render.windows import Window, whole_of

CELL = 40
MARGIN = 26
PADDING = 8
_DIGIT = 24
"""The size of a number. At this share of a square, a whole 17x17 can be read on a phone."""
_STUB = 5
"""How far the lines of a cropped grid run on, to show that there is more of it."""
_TAG_HEIGHT = 17
_TAG_PLACES = ((14, 2), (32, 2), (14, 38), (32, 38))
"""Where on a square its badge and its notes' labels go, in turn. All are clear of its number."""


def bounds_of(scene: Scene) -> Box:
    """The whole picture, with its row and column numbers. A square has the same place in every
    picture of its grid, so a cropped picture does not start at 0."""
    return _paper(scene.window or whole_of(scene.puzzle))


def draw(scene: Scene) -> list[Part]:
    """The scene's shapes, back to front. A shape that hides a number has it drawn again on top."""
    puzzle = scene.puzzle
    window = scene.window or whole_of(puzzle)

    def shown(places: Iterable[Place]) -> list[Place]:
        return list(filter(window.holds, places))

    parts: list[Part] = [(_paper(window),)]
    parts += [(_box("area", place, 0),) for place in shown(scene.area)]
    parts += [(_box("evidence", place, 0),) for place in shown(scene.evidence)]
    parts += [_hatching(place) for place in shown(scene.cut_off)]
    parts += [
        (
            _box("pencil-shade", p, 3.5, 3)
            if scene.pencilled[p]
            else _box("pencil-circle", p, 3, 17),
        )
        for p in shown(scene.pencilled)
    ]
    spans = [span for line in scene.bridges for span in _bridge_spans(line, puzzle)]
    parts += [(Strokes("bridge-band", (span,)),) for span in spans]
    notes = scene.open_notes
    parts += [lines for note in notes if (lines := _note_lines(note, puzzle, window))]
    parts.append(_empty_board(puzzle.grid, puzzle.labels, window))
    parts += [
        _shade(place, puzzle.label(*place)) if scene.marks[place] else _circle(place)
        for place in shown(scene.marks)
    ]
    if scene.area:
        (left, top), (right, bottom) = _corner(min(scene.area)), _corner(max(scene.area))
        parts.append((Box("area-frame", left, top, right - left + CELL, bottom - top + CELL),))
    parts += [(_box("evidence-frame", place, 1.2),) for place in shown(scene.evidence)]
    parts += [
        (_box("evidence-on-shade", p, 4.5),) for p in shown(scene.evidence) if scene.marks.get(p)
    ]
    parts += [(_box("conclusion", place, -1, 2),) for place in shown(scene.framed)]
    parts += [(_box("broken", p, -1.5), _box("broken", p, 1.5)) for p in shown(scene.broken)]
    for link in _wall_links(scene.wall, puzzle):
        parts.append((Strokes("wall-edge", (link,)), Strokes("wall", (link,))))
    parts += [(Strokes("bridge", (span,)),) for span in spans]
    tags = _tags(scene, notes)
    return parts + [
        _tag(place, at, *tag)
        for place in shown(tags)
        for at, tag in zip(_TAG_PLACES, tags[place], strict=False)
    ]


def _paper(window: Window) -> Box:
    left, top = _corner((window.top, window.left))
    width, height = (
        len(lines) * CELL + MARGIN + PADDING for lines in (window.columns, window.rows)
    )
    return Box("paper", left - MARGIN, top - MARGIN, width, height)


def _corner(place: Place) -> Point:
    return MARGIN + (place[1] - 1) * CELL, MARGIN + (place[0] - 1) * CELL


def _box(style: str, place: Place, inset: float, radius: float = 0) -> Box:
    x, y = _corner(place)
    return Box(style, x + inset, y + inset, CELL - 2 * inset, CELL - 2 * inset, radius)


def _number(style: str, place: Place, label: str) -> Text:
    x, y = _corner(place)
    size = _DIGIT if len(label) < 3 else 50 // len(label)
    return Text(style, x + CELL / 2, y + CELL / 2, size, label)


@lru_cache(maxsize=4)
def _empty_board(
    grid: tuple[tuple[int | None, ...], ...], labels: tuple[tuple[int, str], ...], window: Window
) -> Part:
    puzzle, rows, columns = Puzzle(grid=grid, labels=labels), window.rows, window.columns
    left, top = _corner((window.top, window.left))
    right, bottom = _corner((window.bottom + 1, window.right + 1))
    # Where the grid goes on, its lines run on a little and there is no border.
    from_y, from_x, to_y, to_x = (
        side + (0 if cut == edge else stub)
        for side, stub, cut, edge in zip(
            (top, left, bottom, right),
            (-_STUB, -_STUB, _STUB, _STUB),
            window,
            whole_of(puzzle),
            strict=True,
        )
    )
    lines: dict[str, list[tuple[Point, Point]]] = {"grid": [], "border": []}
    for row in range(window.top, window.bottom + 2):
        _, y = _corner((row, 1))
        is_edge = row in (1, puzzle.height + 1)
        lines["border" if is_edge else "grid"].append(((from_x, y), (to_x, y)))
    for column in range(window.left, window.right + 2):
        x, _ = _corner((1, column))
        is_edge = column in (1, puzzle.width + 1)
        lines["border" if is_edge else "grid"].append(((x, from_y), (x, to_y)))
    labelled = (((r, c), puzzle.label(r, c)) for r in rows for c in columns)
    return (
        Strokes("grid", tuple(lines["grid"])),
        # A box has neater corners than four lines.
        Box("border", left, top, right - left, bottom - top)
        if window == whole_of(puzzle)
        else Strokes("border", tuple(lines["border"])),
        *(Text("heading", left - 16, MARGIN + (r - 0.5) * CELL, 12, str(r)) for r in rows),
        *(Text("heading", MARGIN + (c - 0.5) * CELL, top - 16, 12, str(c)) for c in columns),
        *(_number("number", place, label) for place, label in labelled if label),
    )


@lru_cache(maxsize=10_000)
def _shade(place: Place, label: str) -> Part:
    return _box("shade", place, 2.5, 3), _number("on-shade", place, label)


@lru_cache(maxsize=10_000)
def _circle(place: Place) -> Part:
    return (_box("circle", place, 3, 17),)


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
            yield (middle_x, edge - 3), (middle_x, edge + 3)
        elif column in (1, puzzle.width):
            edge = x - 1 if column == 1 else x + CELL + 1
            yield (edge - 2, middle_y), (edge + 2, middle_y)


def _bridge_spans(line: BridgeLine, puzzle: Puzzle) -> Iterator[tuple[Point, Point]]:
    """Lines from each square of one way of a bridge to each shade or edge that it touches."""
    for row, column in line.way:
        x, y = (value + CELL / 2 for value in _corner((row, column)))
        for down, right in product((-1, 1), repeat=2):
            other = row + down, column + right
            if other in line.ends or (other in line.way and down > 0):
                yield _clear_of_numbers((x, y), (x + right * CELL, y + down * CELL))
        out = CELL / 2 + 4
        if row in (1, puzzle.height):
            yield _clear_of_numbers((x, y), (x, y - out if row == 1 else y + out))
        elif column in (1, puzzle.width):
            yield _clear_of_numbers((x, y), (x - out if column == 1 else x + out, y))


def _clear_of_numbers(centre: Point, far: Point) -> tuple[Point, Point]:
    """The part of a line from a square's centre that touches no number."""
    (x, y), (far_x, far_y) = centre, far
    start, end = (0.3, 0.7) if x != far_x and y != far_y else (0.7, 1)
    return (
        (x + start * (far_x - x), y + start * (far_y - y)),
        (x + end * (far_x - x), y + end * (far_y - y)),
    )


def _note_lines(note: Note, puzzle: Puzzle, window: Window) -> Part:
    """A bridge's lines to its walls, or the tie between two squares that are not both shaded."""
    squares, ends = squares_of(note), ends_of(note)
    if not all(map(window.holds, squares + ends)):
        return ()
    if not any(way.shade for way in note.ways):
        (x, y), (far_x, far_y) = _corner(squares[0]), _corner(squares[-1])
        # It keeps to the lines of the grid, so as to cross no number.
        across = _TAG_PLACES[0][0]
        path = (x + across, y), (far_x, y), (far_x, far_y), (far_x + across, far_y)
        return (Strokes("tie", tuple(pairwise(path))),)
    lines = [BridgeLine(way.shade, ends) for way in note.ways if ends]
    spans = [span for line in lines for span in _bridge_spans(line, puzzle)]
    return (Strokes("tie", tuple(spans)),) if spans else ()


def _tags(scene: Scene, notes: list[Note]) -> dict[Place, list[tuple[str, str]]]:
    """The style and text of each square's tags. Those that matter now come first."""
    badges = dict.fromkeys(scene.broken, "!") | dict(scene.badges)
    tags = {place: [("badge", text)] for place, text in badges.items()}
    for note in sorted(notes, key=lambda note: note.label not in scene.notes_in_use):
        loudness = "note" if note.label in scene.notes_in_use else "quiet"
        for place in squares_of(note):
            style = loudness if place in note.ways[0].shade else f"{loudness}-hollow"
            tags.setdefault(place, []).append((style, note.label))
    return tags


def _tag(place: Place, at: Point, style: str, text: str) -> Part:
    """A small label on the edge of a square."""
    (left, top), (across, down) = _corner(place), at
    x, y, width = left + across, top + down, max(_TAG_HEIGHT, 8.5 * len(text) + 4)
    box = Box(style, x - width / 2, y - _TAG_HEIGHT / 2, width, _TAG_HEIGHT, _TAG_HEIGHT / 2)
    return box, Text(f"on-{style}", x, y, 14, text)
