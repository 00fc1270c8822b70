"""Many pictures of one board. They differ little, so each part is stored once."""

from itertools import groupby

from deduce.render.draw_board import draw
from deduce.render.scenes import Scene
from deduce.render.shapes import Part
from deduce.render.svg import markup


class SharedParts:
    def __init__(self) -> None:
        self._parts: dict[Part, int] = {}

    def add(self, scene: Scene) -> str:
        """Stores the scene's new parts. Returns the numbers of all its parts, back to front, as in
        "0 3-7".
        """
        numbers = [self._parts.setdefault(part, len(self._parts)) for part in draw(scene)]
        runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
        spans = ([number for _, number in run] for _, run in runs)
        return " ".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)

    def markup(self) -> list[str]:
        return list(map(markup, self._parts))
