"""Tutorials as PDF."""

from collections.abc import Iterator

from reportlab.platypus import Flowable, KeepTogether, PageBreak, Spacer, Table

from deduce.render.pdf import pieces
from deduce.render.pdf.pieces import Board, Paper, paragraph
from deduce.render.tutorial import Panel, Tutorial

_GAP = 12
_LINKS_BESIDE_A_BOARD = 14


def pdf_of(tutorials: list[Tutorial], paper: Paper) -> bytes:
    story: list[Flowable] = []
    for tutorial in tutorials:
        story += [paragraph(tutorial.title, pieces.TITLE), paragraph(tutorial.facts, pieces.NOTE)]
        story += [*map(paragraph, tutorial.introduction), Spacer(0, _GAP)]
        for panel in tutorial.panels:
            story += [*_panel(panel, *pieces.usable_size(paper)), Spacer(0, _GAP)]
        story[-1] = PageBreak()
    return pieces.document(story[:-1], tutorials[0].title, paper)


def _panel(panel: Panel, width: float, height: float) -> Iterator[Flowable]:
    heading = f"{panel.label}. {panel.heading}" if panel.label else panel.heading
    words: list[Flowable] = [paragraph(heading, pieces.HEADING)]
    words += [paragraph(panel.lesson, pieces.NOTE)] if panel.lesson else []
    words.append(paragraph(panel.text))
    links = [paragraph(frame.numbered_text, pieces.LINK) for frame in panel.frames]
    columns = panel.scene.puzzle.width
    if columns > 17:
        yield KeepTogether(
            [*words, Board(panel.scene, width, 0.4 * height if columns <= 25 else 0.8 * height)]
        )
    else:
        board = Board(panel.scene, width * 0.55, height * 0.45, cell=0.55 if columns < 9 else 0.42)
        if len(links) <= _LINKS_BESIDE_A_BOARD:
            words, links = [*words, *links], []
        widths = [board.width + _GAP, width - board.width - _GAP]
        yield Table([[board, [Spacer(0, 8), *words]]], widths, style=pieces.BARE_TABLE)
    yield from links
