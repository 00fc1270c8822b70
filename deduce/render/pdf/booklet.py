"""A booklet of puzzles, with hints and answers at the back."""

from collections.abc import Iterator
from typing import NamedTuple

from reportlab.platypus import Flowable, KeepTogether, PageBreak, Spacer, Table

from deduce.languages.language import ENGLISH
from deduce.models.base import name_of
from deduce.models.puzzle import Puzzle
from deduce.models.rating import Rating
from deduce.questions.check import check
from deduce.questions.hint.coach import hint
from deduce.render import common, scenes
from deduce.render.pdf import pieces
from deduce.render.pdf.pieces import Board, Paper, paragraph
from deduce.render.tutorial import RULES
from techniques.catalogue import CATALOGUE

_ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
_GAP, _CAPTION = 14, 30


class _Item(NamedTuple):
    heading: str
    note: str
    puzzle: Puzzle


def booklet_of(
    ratings: list[Rating], title: str, paper: Paper, per_page: int | None, answers: bool
) -> bytes:
    """`ratings` are of puzzles that have exactly one solution."""
    side = max(max(rating.puzzle.height, rating.puzzle.width) for rating in ratings)
    per_page = per_page or (6 if side <= 9 else 4 if side <= 12 else 2 if side <= 17 else 1)
    items = [
        _Item(
            f"{number}. {common.name_of_puzzle(rating.puzzle)}",
            f"{common.size_of(rating.puzzle)} \u00b7 {rating.level} \u00b7 grade {rating.grade:g}",
            common.without_marks(rating.puzzle, rating.mistakes),
        )
        for number, rating in enumerate(ratings, 1)
    ]
    story = [*_pages(title, RULES, items, per_page, paper)]
    if answers:
        story += [paragraph("Hints", pieces.TITLE)]
        note = f"Read only as far as you need. {common.NAMES_NOTE} {common.WALL_NOTE}"
        story += [
            paragraph(note, pieces.NOTE),
            Spacer(0, 6),
            *map(_hints, items, ratings),
            PageBreak(),
        ]
        solved = [
            _Item(item.heading, "", item.puzzle.with_marks(check(item.puzzle).solutions[0]))
            for item in items
        ]
        story += _pages(
            "Answers",
            "",
            solved,
            12 if side <= 12 else 6 if side <= 20 else 2 if side <= 30 else 1,
            paper,
        )
    return pieces.document(story[:-1], title, paper)


def _pages(
    title: str, note: str, items: list[_Item], per_page: int, paper: Paper
) -> Iterator[Flowable]:
    (width, height), (across, down) = pieces.usable_size(paper), _ARRANGEMENTS[per_page]
    top = [paragraph(title, pieces.TITLE), paragraph(note, pieces.NOTE)]
    yield from top
    # Every page leaves room for the first one's title, so that all grids are the same size.
    taken = sum(line.wrap(width, height)[1] + _GAP for line in top)
    cell_width, cell_height = width / across, (height - taken) / down
    for start in range(0, len(items), per_page):
        cells = [_cell(item, cell_width, cell_height) for item in items[start : start + per_page]]
        cells += [[]] * (-len(cells) % across)
        rows = [cells[at : at + across] for at in range(0, len(cells), across)]
        yield Spacer(0, _GAP / 2)
        yield Table(rows, cell_width, cell_height, style=pieces.BARE_TABLE)
        yield PageBreak()


def _cell(item: _Item, width: float, height: float) -> list[Flowable]:
    heading = item.heading
    while paragraph(heading, pieces.HEADING).wrap(width - _GAP, height)[1] > pieces.HEADING.leading:
        heading = heading[:-2] + "\u2026"
    board = Board(
        scenes.position(item.puzzle, ENGLISH), width - _GAP, height - _CAPTION - _GAP / 2, cell=1.2
    )
    return [paragraph(heading, pieces.HEADING), paragraph(item.note, pieces.NOTE), board]


def _hints(item: _Item, rating: Rating) -> Flowable:
    nudge, answer = hint(item.puzzle, depth="nudge"), hint(item.puzzle)
    lines = [f"To start: {nudge.message}"]
    if answer.steps:
        lines.append(f"First move: {' '.join(step.text for step in answer.steps)}")
    if (stage := rating.bottleneck) and stage is not rating.stages[0]:
        technique = CATALOGUE.by_name[stage.technique]
        lines.append(
            f"The hardest moment: {technique.title.lower()}, at {name_of(stage.squares[0])}. "
            f"{technique.rule}"
        )
    heading = paragraph(item.heading, pieces.HEADING)
    return KeepTogether([heading, *(paragraph(line, pieces.LINK) for line in lines), Spacer(0, 6)])
