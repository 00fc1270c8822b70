"""Each puzzle and solution as an SVG of its own, for those who lay out pages themselves.

Layout programs make little of style sheets, so every shape carries its own attributes.
"""

from collections.abc import Iterator
from html import escape

from deduce.render.book.chapters import Book
from deduce.render.paper import MM
from deduce.render.print_figures import Figure, bare_figure
from deduce.render.scenes import Scene
from deduce.render.shapes import Shape
from deduce.render.svg import element

_CELL = 8 * MM
_FONTS = "'Noto Sans',Helvetica,Arial,sans-serif"


def svg_files(book: Book) -> Iterator[tuple[str, str]]:
    """Yields a file name and its SVG for each puzzle and solution, numbered as in the book."""
    language, digits = book.language, max(3, len(str(len(book.entries))))
    for entry in book.entries:
        number = f"{entry.number:0{digits}}"
        title = entry.title or language.say("Puzzle {number}", number=entry.number)
        yield f"puzzle-{number}.svg", _svg(entry.puzzle, title)
        title = language.say("Solution {number}", number=entry.number)
        yield f"solution-{number}.svg", _svg(entry.solution, title)


def _svg(scene: Scene, title: str) -> str:
    figure = bare_figure(scene, _CELL)
    _, x, y, width, height, _ = figure.bounds
    mm = figure.scale / MM
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * mm:g}mm" '
        f'height="{height * mm:g}mm" '
        f'viewBox="{x:g} {y:g} {width:g} {height:g}" font-family="{_FONTS}" text-anchor="middle">',
        f"<title>{escape(title)}</title>",
        *(element(shape, _attributes(shape, figure)) for shape in figure.shapes),
    ]
    return "\n".join([*lines, "</svg>\n"])


def _attributes(shape: Shape, figure: Figure) -> str:
    style = figure.style_of(shape)
    stroke = f' stroke="{style.stroke}" stroke-width="{style.width:.3g}"' if style.stroke else ""
    return f'fill="{style.fill or "none"}"{stroke}'
