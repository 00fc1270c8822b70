"""Pictures that do not hold exactly one grid: a part of one, or several."""

from PIL import Image

from deduce.pictures.lattice import SHORTEST_SIDE
from deduce.pictures.tiles import pitch_of

CROPS = {
    "corner": (1, 1, False),
    "corner on lines": (1, 1, True),
    "side": (1, 0, False),
    "side on a line": (1, 0, True),
    "middle": (2, 2, False),
    "middle on lines": (2, 2, True),
}
"""How many sides are cut in one direction and in the other, and whether just on a line."""


def cropped(drawn, kind, random):
    """The picture with at least one whole row or column gone at each cut, or None if too few
    would be left."""
    *cuts, is_on_a_line = CROPS[kind]
    random.shuffle(cuts)
    spans = []
    for axis, count in enumerate(cuts):
        lines = drawn.corners[..., axis]
        # On a picture that lies on its side, the rows go across.
        lines = max(lines.mean(0), lines.mean(1), key=lambda at: at.max() - at.min())
        lines, span = sorted(lines), [0, drawn.image.size[axis]]
        if (spare := len(lines) - 1 - SHORTEST_SIDE) < count:
            return None
        for end in random.sample((0, 1), count):
            gone = random.randint(1, spare // count)
            line, inner = (lines[-1 - gone], lines[-2 - gone]) if end else lines[gone : gone + 2]
            span[end] = round(line + (0 if is_on_a_line else random.random()) * (inner - line))
        spans.append(span)
    (left, right), (top, bottom) = spans
    return drawn.image.crop((left, top, right, bottom))


def trimmed(drawn, margin):
    """The whole grid, with no more than a `margin` around it, in squares."""
    points, reach = drawn.corners.reshape(-1, 2), margin * pitch_of(drawn.corners)
    first, last = (points.min(0) - reach).clip(0), (points.max(0) + reach).clip(0, drawn.image.size)
    return drawn.image.crop((*first.round(), *last.round()))


def tiled(images, columns, gap):
    """The pictures on one white page, row by row."""
    width = gap + max(image.width for image in images)
    height = gap + max(image.height for image in images)
    rows = -(-len(images) // columns)
    page = Image.new("RGB", (gap + columns * width, gap + rows * height), "white")
    for index, image in enumerate(images):
        page.paste(image, (gap + index % columns * width, gap + index // columns * height))
    return page
