"""A diagram with its words, and a lesson."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportlab.platypus import Flowable, KeepTogether, Spacer, Table

from deduce.languages.language import joined
from deduce.render.book.teaching import IllustratedLesson
from deduce.render.figures import diagram, diagram_cell, smallest_cell
from deduce.render.pdf.boards import Board
from deduce.render.pdf.typesetting import Typesetter
from deduce.render.tutorial import Panel

_GAP = 11
_NARROWEST_COLUMN = 125
_USUAL_CELL, _CELL_WITH_BADGES, _LARGE_CELL = 16, 20, 23
_SMALLEST_CELL_WITH_BADGES = 15
_SMALL_SIDE = 6
Words = tuple[str, str]
"""A paragraph's text and its style."""


def illustrated(
    panel: Panel,
    setter: Typesetter,
    above: Sequence[Flowable] = (),
    before: Sequence[Words] = (),
    after: Sequence[Words] = (),
    inset: Board | None = None,
) -> Iterator[Flowable]:
    """`above` spans the page. `before` and `after` go with the panel's own words, beside the
    diagram if there is room, and so does an `inset`. What does not fit runs on below."""
    width = setter.width - (inset.width + _GAP if inset else 0)
    cell = _cell_for(panel, width, setter)
    setter.check_size(panel.scene.puzzle, cell)
    if cell < _SMALLEST_CELL_WITH_BADGES:
        panel = _without_badges(panel)
    board = Board(diagram(panel.scene, cell, setter.palette), setter)
    links = [(frame.numbered_text, "link") for frame in panel.frames]
    words = [*before, (panel.text, "beside"), *links, *after]
    if (column := width - board.width - _GAP) >= _NARROWEST_COLUMN:
        beside, words = _as_much_as_fits(words, column, board.height, setter)
        cells: list[object] = [board, "", [Spacer(0, 9), *beside]]
        widths = [board.width, _GAP, column]
        if inset:
            cells, widths = [*cells, "", [Spacer(0, 12), inset]], [*widths, _GAP, inset.width]
        yield KeepTogether([*above, Table([cells], widths, style=setter.table_style())])
    else:
        first, words = words[: len(before) + 1], words[len(before) + 1 :]
        yield KeepTogether([*above, *(setter.paragraph(*text) for text in first), board])
        yield from [inset] if inset else []
    yield from [Spacer(0, 4)] if words else []
    yield from (setter.paragraph(*text) for text in words)
    yield Space(_GAP)


class Space(Spacer):
    """Unlike a plain spacer, it is never carried over to start a page."""

    def __init__(self, height: float) -> None:
        super().__init__(0, height)

    def wrap(self, _: float, available: float) -> tuple[float, float]:
        return 0, max(0, min(self.height, available))


def _cell_for(panel: Panel, width: float, setter: Typesetter) -> float:
    puzzle = panel.scene.puzzle
    wanted: float = _CELL_WITH_BADGES if panel.scene.badges else _USUAL_CELL
    if max(puzzle.height, puzzle.width) <= _SMALL_SIDE:
        wanted = _LARGE_CELL
    wanted = max(wanted, smallest_cell(puzzle))
    tallest = setter.height - 80
    beside = diagram_cell(puzzle, width - _NARROWEST_COLUMN - _GAP, tallest)
    if beside >= max(0.85 * wanted, smallest_cell(puzzle)):
        return min(wanted, beside)
    return min(wanted, diagram_cell(puzzle, setter.width, tallest))


def _without_badges(panel: Panel) -> Panel:
    """Letters would hide the numbers of such small squares, so the words name the squares."""
    if not panel.scene.badges:
        return panel
    frames = tuple(frame._replace(text=frame.scene.caption) for frame in panel.frames)
    return panel._replace(
        text=panel.scene.caption, scene=replace(panel.scene, badges={}), frames=frames
    )


def _as_much_as_fits(
    words: list[Words], width: float, height: float, setter: Typesetter
) -> tuple[list[Flowable], list[Words]]:
    """A paragraph that starts beside the diagram may end a little below it."""
    beside: list[Flowable] = []
    used = 0.0
    for index, (text, style) in enumerate(words):
        paragraph = setter.paragraph(text, style, width)
        start, used = used, used + paragraph.wrap(width, height)[1] + paragraph.getSpaceAfter()
        if start > height - 20 or used > min(1.6 * height + 60, setter.height - 100):
            return beside, words[index:]
        beside.append(paragraph)
    return beside, []


def lesson_of(
    lesson: IllustratedLesson, setter: Typesetter, heading: Sequence[Flowable] = ()
) -> Iterator[Flowable]:
    say = setter.language.say
    example = lesson.example._replace(text=say("In the picture: {text}", text=lesson.example.text))
    return illustrated(
        example,
        setter,
        above=[*heading, setter.paragraph(lesson.rule, "rule")],
        before=[(say("Why: {proof}", proof=lesson.proof), "beside")],
        after=[(joined(*lesson.terms), "note")] if lesson.terms else [],
    )
