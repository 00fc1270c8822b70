"""A diagram with its words, and a lesson."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportlab.platypus import Flowable, KeepTogether, Spacer, Table

from deduce.languages.language import joined
from deduce.render.book.lesson_pages import IllustratedLesson
from deduce.render.pdf.boards import Board
from deduce.render.pdf.text_styles import Typesetter
from deduce.render.print_figures import diagram, diagram_cell, smallest_cell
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
    share: float = 1,
) -> Iterator[Flowable]:
    """Lays out a panel's diagram and words.

    `above` spans the page. `before`, the panel's own words, `after` and the `inset` go beside the
    diagram if there is room, and what does not fit runs on below. `share` is the most of a page's
    height to take, as long as the diagram can still be read.
    """
    width = setter.width - (inset.width + _GAP if inset else 0)
    cell = _cell_for(panel, width, share, setter, above, before)
    setter.check_size(panel.scene.puzzle, cell)
    if cell < _SMALLEST_CELL_WITH_BADGES:
        panel = _without_badges(panel)
    board = Board(diagram(panel.scene, cell, setter.palette), setter)
    links = [(frame.numbered_text, "link") for frame in panel.frames]
    words = [*before, (panel.text, "beside"), *links, *after]
    below: list[Flowable] = []
    if (column := width - board.width - _GAP) >= _NARROWEST_COLUMN:
        beside, words = _as_much_as_fits(words, column, board.height, setter)
        cells: list[object] = [board, "", [Spacer(0, 9), *beside]]
        widths = [board.width, _GAP, column]
        if inset:
            cells, widths = [*cells, "", [Spacer(0, 12), inset]], [*widths, _GAP, inset.width]
        main = [*above, Table([cells], widths, style=setter.table_style())]
    else:
        first, words = words[: len(before) + 1], words[len(before) + 1 :]
        main = [*above, *(setter.paragraph(*text) for text in first), board]
        below += [inset] if inset else []
    below += [Space(4), *(setter.paragraph(*text) for text in words)] if words else []
    if setter.height_of([*main, *below]) <= setter.height:
        main, below = [*main, *below], []
    yield from (KeepTogether(main), *below)
    yield Space(_GAP)


class Space(Spacer):
    """Vertical space that, unlike a plain `Spacer`, is never carried over to start a page."""

    def __init__(self, height: float) -> None:
        super().__init__(0, height)

    def wrap(self, _: float, available: float) -> tuple[float, float]:
        return 0, max(0, min(self.height, available))


def _cell_for(
    panel: Panel,
    width: float,
    share: float,
    setter: Typesetter,
    above: Sequence[Flowable],
    before: Sequence[Words],
) -> float:
    puzzle = panel.scene.puzzle
    least = max(_SMALLEST_CELL_WITH_BADGES, smallest_cell(puzzle))
    wanted: float = _CELL_WITH_BADGES if panel.scene.badges else _USUAL_CELL
    if max(puzzle.height, puzzle.width) <= _SMALL_SIDE:
        wanted = _LARGE_CELL
    room = share * setter.height - setter.height_of(above) - _GAP
    wanted = max(least, min(wanted, diagram_cell(puzzle, width, room)))
    beside = diagram_cell(puzzle, width - _NARROWEST_COLUMN - _GAP, max(room, setter.height / 2))
    if beside >= max(0.85 * wanted, smallest_cell(puzzle)):
        return min(wanted, beside)
    # The diagram goes under its words. If possible, fit it on one page with them and with all the
    # links of a what-if.
    room = setter.height - setter.height_of(above) - _GAP
    room -= setter.height_of(setter.paragraph(*text) for text in (*before, (panel.text, "beside")))
    links = setter.height_of(
        setter.paragraph(frame.numbered_text, "link") for frame in panel.frames
    )
    with_links, with_words, alone = (
        diagram_cell(puzzle, setter.width, height)
        for height in (room - links, room, setter.height - 1)
    )
    if with_links >= least:
        return min(wanted, with_links)
    return min(wanted, with_words if with_words >= smallest_cell(puzzle) else alone)


def _without_badges(panel: Panel) -> Panel:
    """The panel with no letters, and words that name the squares instead. This is for squares so
    small that a letter would hide the number.
    """
    if not panel.scene.badges:
        return panel
    frames = tuple(frame._replace(text=frame.scene.caption) for frame in panel.frames)
    return panel._replace(
        text=panel.scene.caption, scene=replace(panel.scene, badges={}), frames=frames
    )


def _as_much_as_fits(
    words: list[Words], width: float, height: float, setter: Typesetter
) -> tuple[list[Flowable], list[Words]]:
    """Splits the words into paragraphs that go beside the diagram, and the rest. A paragraph that
    starts beside the diagram may end a little below it.
    """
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
    why = say("Why: {proof}", proof=lesson.proof)
    return illustrated(
        example,
        setter,
        above=[*heading, setter.paragraph(lesson.rule, "rule"), setter.paragraph(why, "beside")],
        after=[(joined(*lesson.terms), "note")] if lesson.terms else [],
    )
