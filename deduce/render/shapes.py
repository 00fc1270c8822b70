"""The few shapes and styles that the board is drawn with, whatever draws them."""

from typing import NamedTuple

Point = tuple[float, float]

LIGHT = {
    "paper": "#ffffff",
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
DARK = {
    "paper": "#1b212b",
    "ink": "#e9edf3",
    "faint": "#9aa6b6",
    "rule": "#465164",
    "shade": "#cdd5e0",
    "pencil": "#5a6578",
    "blue": "#66b7f5",
    "pale-blue": "#1b3a55",
    "orange": "#ff9538",
    "pale-yellow": "#4d4217",
    "purple": "#f27bd0",
    "pale-purple": "#7d3f6c",
    "green": "#4fd6a8",
    "pale-green": "#1f6650",
}


class Style(NamedTuple):
    """Colours are keys of a palette. Each meaning has a form of its own, so none rests on them."""

    fill: str = ""
    stroke: str = ""
    width: float = 0
    dash: tuple[float, ...] = ()
    bold: bool = False


STYLES = {
    "paper": Style("paper"),
    "grid": Style(stroke="rule", width=1),
    "border": Style(stroke="ink", width=2),
    "heading": Style("faint"),
    "number": Style("ink"),
    "shade": Style("shade"),
    "on-shade": Style("paper"),
    "circle": Style(stroke="faint", width=1.3),
    "pencil-shade": Style("pencil"),
    "pencil-circle": Style(stroke="ink", width=1.4, dash=(2, 3)),
    "area": Style("pale-yellow"),
    "area-frame": Style(stroke="ink", width=2.5, dash=(9, 4)),
    "evidence": Style("pale-blue"),
    "evidence-frame": Style(stroke="blue", width=2.4, dash=(5, 3)),
    "conclusion": Style(stroke="orange", width=4),
    "hatch": Style(stroke="pale-purple", width=1.4),
    "wall-edge": Style(stroke="paper", width=9),
    "wall": Style(stroke="purple", width=5.5),
    "bridge-band": Style(stroke="pale-green", width=9),
    "bridge": Style(stroke="green", width=3.5, dash=(1, 5)),
    "broken": Style(stroke="purple", width=1.6),
    "badge": Style("ink", "paper", 1),
    "on-badge": Style("paper", bold=True),
}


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
