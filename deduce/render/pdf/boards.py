"""A board on a page."""

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from deduce.render.pdf.text_styles import Typesetter
from deduce.render.print_figures import Figure
from deduce.render.shapes import Box, Shape, Strokes, Style


class Board(Flowable):
    def __init__(self, figure: Figure, setter: Typesetter) -> None:
        super().__init__()
        self._figure, self._setter, self.hAlign = figure, setter, "CENTER"
        self.width = figure.bounds.width * figure.scale
        self.height = figure.bounds.height * figure.scale

    def wrap(self, *_: float) -> tuple[float, float]:
        return self.width, self.height

    def draw(self) -> None:
        name, style = "", Style()
        for shape in self._figure.shapes:
            if shape.style != name:
                name, style = shape.style, self._figure.style_of(shape)
                self._use(self.canv, style)
            self._paint(self.canv, shape, style)

    def _use(self, canvas: Canvas, style: Style) -> None:
        scale = self._figure.scale
        if style.fill:
            canvas.setFillColor(HexColor(style.fill))
        if style.stroke:
            canvas.setStrokeColor(HexColor(style.stroke))
            canvas.setLineWidth(style.width * scale)
            # Round ends make dots of a short dash, and would close the gaps of a long one.
            canvas.setLineCap(0 if style.dash and style.dash[0] > 1 else 1)
            canvas.setDash([length * scale for length in style.dash])

    def _point(self, x: float, y: float) -> tuple[float, float]:
        """Converts a point of the drawing, where y runs down, to the PDF, where y runs up."""
        bounds, scale = self._figure.bounds, self._figure.scale
        return (x - bounds.x) * scale, self.height - (y - bounds.y) * scale

    def _paint(self, canvas: Canvas, shape: Shape, style: Style) -> None:
        scale = self._figure.scale
        if isinstance(shape, Box):
            x, y = self._point(shape.x, shape.y + shape.height)
            width, height, radius = (scale * n for n in (shape.width, shape.height, shape.radius))
            inks = {"stroke": int(bool(style.stroke)), "fill": int(bool(style.fill))}
            if 2 * shape.radius == shape.width:
                canvas.circle(x + radius, y + radius, radius, **inks)
            elif radius:
                canvas.roundRect(x, y, width, height, radius, **inks)
            else:
                canvas.rect(x, y, width, height, **inks)
        elif isinstance(shape, Strokes):
            canvas.lines([(*self._point(*start), *self._point(*end)) for start, end in shape.lines])
        else:
            x, y = self._point(shape.x, shape.baseline)
            size = round(shape.size * scale, 2)
            self._setter.write(canvas, shape.text, x, y, size, style.bold, anchor=0.5)
