"""What every PDF is made of: fonts, paragraphs, boards and pages."""

import io
from html import escape
from itertools import groupby
from typing import Any, Literal

from reportlab.lib import pagesizes
from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph, SimpleDocTemplate, TableStyle

from deduce.render.drawing import draw, size_of
from deduce.render.scenes import Scene
from deduce.render.shapes import LIGHT, STYLES, Box, Shape, Strokes

Paper = Literal["a4", "letter"]

_REGULAR, _BOLD = TTFont("Vera", "Vera.ttf"), TTFont("VeraBd", "VeraBd.ttf")
# Not embedded: PDF readers supply a font for these.
_EAST_ASIAN = {"cp932": "HeiseiKakuGo-W5", "gbk": "STSong-Light", "euc_kr": "HYGothic-Medium"}
for _font in (_REGULAR, _BOLD, *map(UnicodeCIDFont, _EAST_ASIAN.values())):
    pdfmetrics.registerFont(_font)

_MARGIN, _FRAME_PADDING = 16 * mm, 6
_INK, _FAINT = HexColor(LIGHT["ink"]), HexColor(LIGHT["faint"])
BODY = ParagraphStyle("body", fontName="Vera", fontSize=9, leading=13, spaceAfter=4, textColor=_INK)
NOTE = ParagraphStyle("note", BODY, fontSize=8, leading=11.5, textColor=_FAINT)
LINK = ParagraphStyle("link", BODY, fontSize=8, leading=11, spaceAfter=2, leftIndent=8)
HEADING = ParagraphStyle("heading", BODY, fontName="VeraBd", fontSize=10, spaceAfter=2)
TITLE = ParagraphStyle("title", HEADING, fontSize=18, leading=23, spaceAfter=5)
BARE_TABLE = TableStyle(
    [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        *((f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
    ]
)


def _font_for(char: str) -> str | None:
    """Empty for the paragraph's own font; None if no font has the character."""
    if ord(char) in _REGULAR.face.charToGlyph:
        return ""
    return next((font for code, font in _EAST_ASIAN.items() if char.encode(code, "ignore")), None)


def paragraph(text: str, style: ParagraphStyle = BODY) -> Paragraph:
    """The text as it is: never read as markup, and with ? for a character that has no font."""
    markup = []
    for font, chars in groupby(text, _font_for):
        run = "".join(chars)
        run = "?" * len(run) if font is None else escape(run, quote=False)
        markup.append(f'<font name="{font}">{run}</font>' if font else run)
    return Paragraph("".join(markup), style)


class Board(Flowable):
    """A scene, as large as fits."""

    def __init__(self, scene: Scene, width: float, height: float, cell: float = 1) -> None:
        super().__init__()
        self._scene, (across, down) = scene, size_of(scene.puzzle)
        self._scale = min(width / across, height / down, cell)
        self.width, self.height = across * self._scale, down * self._scale

    def wrap(self, *_: float) -> tuple[float, float]:
        return self.width, self.height

    def draw(self) -> None:
        canvas = self.canv
        canvas.translate(0, self.height)
        canvas.scale(self._scale, self._scale)
        style = None
        for part in draw(self._scene):
            for shape in part:
                if shape.style != style:
                    style = shape.style
                    _use(canvas, style)
                _paint(canvas, shape)


def _use(canvas: Canvas, name: str) -> None:
    style = STYLES[name]
    canvas.setFillColor(HexColor(LIGHT[style.fill or "paper"]))
    canvas.setStrokeColor(HexColor(LIGHT[style.stroke or "paper"]))
    canvas.setLineWidth(style.width)
    canvas.setLineCap(0 if style.dash else 1)
    canvas.setDash(list(style.dash))


def _paint(canvas: Canvas, shape: Shape) -> None:
    """The drawing's y runs down, and a PDF's runs up."""
    style = STYLES[shape.style]
    if isinstance(shape, Box):
        box = shape.x, -shape.y - shape.height, shape.width, shape.height
        inks = {"stroke": int(bool(style.stroke)), "fill": int(bool(style.fill))}
        if 2 * shape.radius == shape.width:
            canvas.circle(box[0] + shape.radius, box[1] + shape.radius, shape.radius, **inks)
        elif shape.radius:
            canvas.roundRect(*box, shape.radius, **inks)
        else:
            canvas.rect(*box, **inks)
    elif isinstance(shape, Strokes):
        canvas.lines([(a, -b, c, -d) for (a, b), (c, d) in shape.lines])
    else:
        canvas.setFont("VeraBd" if style.bold else "Vera", shape.size * 0.94)
        canvas.drawCentredString(shape.x, -shape.baseline, shape.text)


def usable_size(paper: Paper) -> tuple[float, float]:
    width, height = _page_size(paper)
    return width - 2 * (_MARGIN + _FRAME_PADDING), height - 2 * (_MARGIN + _FRAME_PADDING)


def _page_size(paper: Paper) -> tuple[float, float]:
    return pagesizes.A4 if paper == "a4" else pagesizes.LETTER


def document(story: list[Flowable], title: str, paper: Paper) -> bytes:
    def number_page(canvas: Canvas, _: Any) -> None:
        canvas.setFont("Vera", 8)
        canvas.setFillColor(_FAINT)
        canvas.drawCentredString(_page_size(paper)[0] / 2, 10 * mm, str(canvas.getPageNumber()))

    content = io.BytesIO()
    margins: dict[str, Any] = {
        f"{side}Margin": _MARGIN for side in ("left", "right", "top", "bottom")
    }
    # `invariant` leaves out the date, so that the same input gives the same bytes.
    template = SimpleDocTemplate(
        content,
        pagesize=_page_size(paper),
        title=title,
        author="",
        subject="",
        creator="hitori-deduce",
        invariant=1,
        initialFontName="Vera",
        **margins,
    )
    template.build(story, onFirstPage=number_page, onLaterPages=number_page)
    return content.getvalue()
