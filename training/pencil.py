"""Simulated marks by hand."""

from math import cos, pi, sin

from PIL import Image, ImageChops, ImageDraw

from training.styles import grey


def _lay_on(canvas, box, strokes, random, width):
    """Pencil and pen darken what is under them, and never lighten it."""
    left, top, right, bottom = box
    area = left - 8, top - 8, right + 8, bottom + 8
    lead = grey(random.uniform(85, 175)) if random.random() < 0.8 else (70, 90, 200)
    layer = Image.new("RGB", (area[2] - area[0], area[3] - area[1]), "white")
    middle, size = (layer.width / 2, layer.height / 2), (right - left, bottom - top)
    for stroke in strokes:
        points = [(middle[0] + x * size[0], middle[1] + y * size[1]) for x, y in stroke]
        ImageDraw.Draw(layer).line(points, lead, width, "curve")
    canvas.paste(ImageChops.multiply(canvas.crop(area), layer), area)


def ring(canvas, box, random):
    start, sweep = random.uniform(0, 2 * pi), random.uniform(1.8, 2.35) * pi
    across, down = random.uniform(0.32, 0.48), random.uniform(0.36, 0.5)
    x, y, drift = random.gauss(0, 0.03), random.gauss(0, 0.03), random.uniform(-0.12, 0.12)
    turns = [(start + sweep * i / 24, 1 + drift * (i / 24 - 0.5)) for i in range(25)]
    stroke = [(x + across * r * cos(angle), y + down * r * sin(angle)) for angle, r in turns]
    _lay_on(canvas, box, [stroke], random, random.randint(1, 2))


def shade(canvas, box, random):
    """A scribble, or now and then a cross."""

    def shaky(x, y):
        return x + random.gauss(0, 0.04), y + random.gauss(0, 0.04)

    if random.random() < 0.15:
        strokes = [
            [shaky(-0.42, -0.42), shaky(0.42, 0.42)],
            [shaky(0.42, -0.42), shaky(-0.42, 0.42)],
        ]
        return _lay_on(canvas, box, strokes, random, random.randint(2, 3))
    angle, passes = random.uniform(0, pi), random.randint(7, 44)
    reach = random.uniform(0.38, 0.5)
    stroke = []
    for index in range(passes):
        along, across = 1.2 * (index / (passes - 1) - 0.5), 0.6 * (-1) ** index
        x, y = along * cos(angle) - across * sin(angle), along * sin(angle) + across * cos(angle)
        stroke.append(shaky(max(-reach, min(reach, x)), max(-reach, min(reach, y))))
    return _lay_on(canvas, box, [stroke], random, random.randint(1, 4))
