"""Text in its fonts and styles."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from html import escape
from io import BytesIO
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph, TableStyle

from deduce.models.puzzle import Puzzle
from deduce.render.common import size_of
from deduce.render.fonts.font_choice import Fonts
from deduce.render.fonts.subset import Face
from deduce.render.line_breaks import broken_into_lines, has_wide_characters
from deduce.render.paper import Paper
from deduce.render.print_figures import SMALLEST_TYPE, smallest_cell

_STYLES: dict[str, dict[str, Any]] = {
    "body": {"fontSize": 9.5, "leading": 14, "spaceAfter": 6},
    "rule": {"fontSize": 10.5, "leading": 15.5, "spaceAfter": 6},
    "beside": {"fontSize": 8.5, "leading": 12.3, "spaceAfter": 4},
    "link": {"fontSize": 8, "leading": 11.3, "spaceAfter": 2, "leftIndent": 8},
    "note": {"fontSize": 8, "leading": 11.5, "spaceAfter": 4, "faint": True},
    "aside": {"fontSize": 8, "leading": 11.5, "faint": True, "alignment": TA_RIGHT},
    "caption": {"fontSize": 8, "leading": 11.5, "faint": True, "alignment": TA_CENTER},
    "label": {"fontSize": 9.5, "leading": 13, "spaceAfter": 2, "bold": True},
    "heading": {"fontSize": 12, "leading": 16, "spaceAfter": 4, "bold": True},
    "part": {"fontSize": 21, "leading": 27, "spaceAfter": 10, "bold": True},
    "title": {
        "fontSize": 30,
        "leading": 38,
        "spaceAfter": 12,
        "bold": True,
        "alignment": TA_CENTER,
    },
    "long title": {
        "fontSize": 17,
        "leading": 23,
        "spaceAfter": 12,
        "bold": True,
        "alignment": TA_CENTER,
    },
    "subtitle": {"fontSize": 13, "leading": 19, "spaceAfter": 6, "alignment": TA_CENTER},
    "contents": {"fontSize": 10, "leading": 14, "spaceBefore": 7, "bold": True},
    "subcontents": {"fontSize": 9, "leading": 12.5, "leftIndent": 14},
}
_SHORT_LAST_WORD = re.compile(r" (?=\w{1,2}\.$)")
"""Matches the space before a last word of one or two characters, to keep it off a line alone."""
_ELLIPSIS = "\u2026"


class Typesetter:
    """What every part of one document shares: its paper, fonts, colours and language."""

    def __init__(self, paper: Paper, fonts: Fonts, palette: Mapping[str, str]) -> None:
        self.paper, self.fonts, self.palette, self.language = paper, fonts, palette, fonts.language
        self.width, self.height = paper.text_width, paper.text_height
        self.styles = {name: self._style(name, **facts) for name, facts in _STYLES.items()}
        self.warnings: list[str] = []

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def check_size(self, puzzle: Puzzle, cell: float) -> None:
        if cell < smallest_cell(puzzle):
            self.warn(
                self.language.phrase(
                    "warning: on this paper the numbers of a {size} grid are smaller than "
                    "{points} pt",
                    size=size_of(puzzle),
                    points=SMALLEST_TYPE,
                )
            )

    def _style(
        self, name: str, bold: bool = False, faint: bool = False, **facts: Any
    ) -> ParagraphStyle:
        (font, _), colour = self._runs(" ", bold)[0], self.palette["faint" if faint else "ink"]
        return ParagraphStyle(
            name,
            fontName=font,
            bulletFontName=font,
            textColor=HexColor(colour),
            allowWidows=0,
            **facts,
        )

    def _runs(self, text: str, is_bold: bool) -> list[tuple[str, str]]:
        return [(_registered(face), run) for face, run in self.fonts.runs(text, is_bold)]

    def markup(self, text: str, style: str) -> str:
        """ReportLab markup that prints the text literally, with each character in a font that has
        it.
        """
        own = self.styles[style].fontName
        return "".join(
            escape(run) if font == own else f'<font name="{font}">{escape(run)}</font>'
            for font, run in self._runs(text, _is_bold(style))
        )

    def paragraph(self, text: str, style: str = "body", width: float | None = None) -> Paragraph:
        """A styled paragraph. Give its column's width if that is narrower than the page."""
        look = self.styles[style]
        if has_wide_characters(text):
            # Break the lines here: ReportLab would part a bracket from its word, and hang stops in
            # the margin.
            room = (width or self.width) - look.leftIndent - 0.1
            lines = broken_into_lines(text, room, lambda run: self.measure(run, style))
        else:
            lines = [_SHORT_LAST_WORD.sub("\u00a0", text)]
        return Paragraph("<br/>".join(self.markup(line, style) for line in lines), look)

    def table_style(self, *more: tuple[object, ...]) -> TableStyle:
        """A table style with no padding. Each of `more` is a ReportLab command and its values,
        applied to every cell.
        """
        paddings = [(f"{side}PADDING", 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
        # Without FONTNAME, the PDF would list Helvetica among its fonts, though no cell uses it.
        settings = [("VALIGN", "TOP"), ("FONTNAME", self.styles["body"].fontName), *paddings, *more]
        commands: Any = [(name, (0, 0), (-1, -1), *values) for name, *values in settings]
        return TableStyle(commands)

    def height_of(self, flowables: Iterable[Flowable], width: float | None = None) -> float:
        return sum(
            one.getSpaceBefore()
            + one.wrap(width or self.width, self.height)[1]
            + one.getSpaceAfter()
            for one in flowables
        )

    def measure(self, text: str, style: str) -> float:
        return self._width(self._runs(text, _is_bold(style)), self.styles[style].fontSize)

    @staticmethod
    def _width(runs: list[tuple[str, str]], size: float) -> float:
        return sum(pdfmetrics.stringWidth(run, font, size) for font, run in runs)

    def shortened(self, text: str, style: str, width: float) -> str:
        """The text, cut short with an ellipsis if it is wider than `width`."""
        while len(text) > 1 and self.measure(text, style) > width:
            text = text.removesuffix(_ELLIPSIS)[:-1].rstrip() + _ELLIPSIS
        return text

    def write(
        self,
        canvas: Canvas,
        text: str,
        x: float,
        y: float,
        size: float,
        bold: bool = False,
        anchor: float = 0,
    ) -> None:
        """Draws one line of text. `anchor` is the share of its width that lies to the left of x."""
        runs = self._runs(text, bold)
        x -= anchor * self._width(runs, size)
        for font, run in runs:
            canvas.setFont(font, size)
            canvas.drawString(x, y, run)
            x += pdfmetrics.stringWidth(run, font, size)

    def write_as(
        self, style: str, canvas: Canvas, text: str, x: float, y: float, anchor: float = 0
    ) -> None:
        look = self.styles[style]
        canvas.setFillColor(look.textColor)
        self.write(canvas, text, x, y, look.fontSize, _is_bold(style), anchor)


def _is_bold(style: str) -> bool:
    return bool(_STYLES[style].get("bold"))


@cache
def _registered(face: Face) -> str:
    pdfmetrics.registerFont(TTFont(face.name, BytesIO(face.content)))
    return face.name
