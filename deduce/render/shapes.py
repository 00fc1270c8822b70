"""The few shapes and styles that the board is drawn with, whatever draws them."""

from typing import NamedTuple

Point = tuple[float, float]

LIGHT = {
    "paper": "#ffffff",
    "square": "#ffffff",
    "on-shade": "#ffffff",
    "line": "#b4bcc8",
    "ring": "#5d6878",
    "ink": "#1c2430",
    "faint": "#5d6878",
    "rule": "#b4bcc8",
    "shade": "#2b3442",
    "pencil": "#b9bfc9",
    "blue": "#0a62a9",
    "pale-blue": "#e1f0fc",
    "orange": "#d55e00",
    "pale-yellow": "#fff0b8",
    "purple": "#a1217c",
    "pale-purple": "#dc9fca",
    "green": "#00785a",
    "pale-green": "#9fdcc6",
}
# The squares are lighter than the page, so that a shade is still the darkest thing on the board.
DARK = {
    "paper": "#1b212b",
    "square": "#4f5b6e",
    "on-shade": "#9aa6b6",
    "line": "#7a879b",
    "ring": "#d3dae4",
    "ink": "#f3f5f9",
    "faint": "#9aa6b6",
    "rule": "#465164",
    "shade": "#030406",
    "pencil": "#2e3642",
    "blue": "#8ccbfb",
    "pale-blue": "#2b6aa3",
    "orange": "#ff9538",
    "pale-yellow": "#7a6716",
    "purple": "#ff9fe2",
    "pale-purple": "#c877b1",
    "green": "#6fe8bf",
    "pale-green": "#1f8565",
}
# For print. A shade is not quite black, so that a black frame or bar shows against it.
GREY = {
    "paper": "#ffffff",
    "square": "#ffffff",
    "on-shade": "#ffffff",
    "line": "#8c8c8c",
    "ring": "#4d4d4d",
    "ink": "#000000",
    "faint": "#4d4d4d",
    "rule": "#8c8c8c",
    "shade": "#555555",
    "pencil": "#a6a6a6",
    "blue": "#000000",
    "pale-blue": "#e0e0e0",
    "orange": "#000000",
    "pale-yellow": "#ebebeb",
    "purple": "#000000",
    "pale-purple": "#a6a6a6",
    "green": "#000000",
    "pale-green": "#c8c8c8",
}


class Style(NamedTuple):
    """How a shape is painted. Colours are keys of a palette. Each meaning also has a form of its
    own, so that no meaning depends on colour alone.
    """

    fill: str = ""
    stroke: str = ""
    width: float = 0
    dash: tuple[float, ...] = ()
    bold: bool = False


STYLES = {
    "paper": Style("square"),
    "grid": Style(stroke="line", width=1),
    "border": Style(stroke="ink", width=2),
    "heading": Style("ring"),
    "number": Style("ink"),
    "shade": Style("shade"),
    "on-shade": Style("on-shade"),
    "circle": Style(stroke="ring", width=1.3),
    "pencil-shade": Style("pencil", "ink", 1.8, dash=(3, 3)),
    "pencil-circle": Style(stroke="ink", width=1.4, dash=(2, 3)),
    "area": Style("pale-yellow"),
    "area-frame": Style(stroke="ink", width=2.5, dash=(9, 4)),
    "evidence": Style("pale-blue"),
    "evidence-frame": Style(stroke="blue", width=2.4, dash=(5, 3)),
    "evidence-on-shade": Style(stroke="on-shade", width=1.6, dash=(4, 3)),
    "conclusion": Style(stroke="orange", width=4),
    "hatch": Style(stroke="pale-purple", width=1.4),
    "wall-edge": Style(stroke="square", width=9),
    "wall": Style(stroke="purple", width=5.5),
    "bridge-band": Style(stroke="pale-green", width=9),
    "bridge": Style(stroke="green", width=3.5, dash=(1, 5)),
    "broken": Style(stroke="purple", width=1.6),
    "badge": Style("paper", "ink", 1.4),
    "on-badge": Style("ink", bold=True),
    "note": Style("green", "green", 1.4),
    "on-note": Style("paper", bold=True),
    "note-hollow": Style("paper", "green", 1.4),
    "on-note-hollow": Style("green", bold=True),
    "quiet": Style("pale-green", "green", 1),
    "on-quiet": Style("ink"),
    "quiet-hollow": Style("paper", "green", 1),
    "on-quiet-hollow": Style("ink"),
    "tie": Style(stroke="green", width=2.4),
}
TAG_STYLES = ("badge", "note", "note-hollow", "quiet", "quiet-hollow")
"""The small labels on the edges of squares. The text of each has the style "on-" and its name."""


class Box(NamedTuple):
    style: str
    x: float
    y: float
    width: float
    height: float
    radius: float = 0


class Strokes(NamedTuple):
    style: str
    lines: tuple[tuple[Point, Point], ...]


class Text(NamedTuple):
    """Centred on its point."""

    style: str
    x: float
    y: float
    size: float
    text: str

    @property
    def baseline(self) -> float:
        return self.y + 0.36 * self.size


Shape = Box | Strokes | Text
Part = tuple[Shape, ...]
"""Shapes that always appear together, so that a page of many pictures can store them once."""
