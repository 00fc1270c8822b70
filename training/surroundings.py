"""What lies around a board, and is not one: text, buttons, rules and blots."""

from string import ascii_lowercase

from PIL import ImageDraw

from training.fonts import any_font, font_at
from training.styles import standing_out, tone


def _words(random, count):
    def word():
        if random.random() < 0.12:
            return str(random.randint(1, 3000))
        letters = "".join(random.choices(ascii_lowercase + "eeaainrst", k=random.randint(1, 9)))
        return random.choice((str.lower, str.lower, str.title, str.upper))(letters)

    return " ".join(word() for _ in range(count))


def clutter(canvas, area, style, random):
    """Fills the four margins, and leaves a gap of its own choosing round the `area`."""
    pen, gap = ImageDraw.Draw(canvas), random.choice((2, 6, 12, 20, 35))
    gap = (
        50
        if style.labels
        else gap + 4 * style.tile_gap * bool(style.frame == "none" and style.border_width)
    )
    left, top, right, bottom = area
    for margin in (
        (0, top, left - gap, bottom),
        (right + gap, top, canvas.width, bottom),
        (0, 0, canvas.width, top - gap),
        (0, bottom + gap, canvas.width, canvas.height),
    ):
        if min(margin[2] - margin[0], margin[3] - margin[1]) > 12:
            fill = random.choice((None, _text, _text, _buttons, _buttons, _keys, _scraps, _blots))
            if fill:
                patch = canvas.crop(margin)
                paper = style.page if random.random() < 0.7 else tone(random, 0, 255, 0.5)
                ImageDraw.Draw(patch).rectangle((0, 0, *patch.size), paper)
                fill(patch, paper, random)
                canvas.paste(patch, margin)
    if random.random() < 0.25:
        frame = left - gap, top - gap, right + gap, bottom + gap
        pen.rectangle(frame, None, standing_out(random, style.page, 30), random.randint(1, 3))


def _text(patch, paper, random):
    size, pen = random.choice((14, 18, 24, 30, 40, 56)), ImageDraw.Draw(patch)
    font, ink = font_at(any_font(random), size), standing_out(random, paper, 80)
    for y in range(random.randint(-10, 10), patch.height, round(size * random.uniform(1.1, 1.8))):
        pen.text(
            (random.randint(0, 20), y), _words(random, 1 + patch.width // (3 * size)), ink, font
        )


def _buttons(patch, paper, random):
    pen, font = ImageDraw.Draw(patch), font_at(any_font(random), random.choice((14, 18, 24)))
    face = standing_out(random, paper, 10, 0.5)
    ink, height, y = standing_out(random, face, 80), random.randint(24, 70), random.randint(0, 20)
    while y < patch.height:
        x = random.randint(0, 30)
        while x < patch.width:
            box = x, y, x + random.randint(60, 170), y + height
            pen.rounded_rectangle(box, random.choice((0, 6)), face, ink, random.randint(0, 2))
            pen.text(((x + box[2]) / 2, y + height / 2), _words(random, 1), ink, font, "mm")
            x = box[2] + random.choice((0, 6, 20, 90))
        y += height + random.choice((3, 15, 60, 200))


def _keys(patch, paper, random):
    """A row of number keys, whose spacing is not the board's."""
    pen, font = ImageDraw.Draw(patch), font_at(any_font(random), random.randint(16, 30))
    side, ink = random.choice((28, 33, 38, 62, 75)), standing_out(random, paper, 80)
    y, is_boxed = random.randint(0, max(0, patch.height - side)), random.random() < 0.6
    for number, x in enumerate(range(random.randint(0, 30), patch.width - side, side), 1):
        pen.rounded_rectangle((x, y, x + side - 4, y + side - 4), 4, None, ink, int(is_boxed))
        pen.text((x + side / 2 - 2, y + side / 2 - 2), str(number), ink, font, "mm")


def _scraps(patch, paper, random):
    """Scores, clocks and the like, here and there."""
    pen, font = ImageDraw.Draw(patch), font_at(any_font(random), random.randint(20, 36))
    x = random.randint(10, max(10, patch.width - 10))
    for _ in range(random.randint(2, 9)):
        x = x if patch.height > patch.width else random.randint(0, patch.width)
        scrap = _words(random, 1)[: random.randint(1, 2)]
        pen.text(
            (x, random.randint(0, patch.height)),
            scrap,
            standing_out(random, paper, 40, 0.7),
            font,
            "mm",
        )


def _blots(patch, paper, random):
    pen = ImageDraw.Draw(patch)
    for _ in range(random.randint(1, 14)):
        xs, ys = (sorted(random.randint(-20, side + 20) for _ in "ab") for side in patch.size)
        shape = random.choice((pen.line, pen.ellipse, pen.rectangle))
        shape((xs[0], ys[0], xs[1], ys[1]), standing_out(random, paper, 15, 0.5))
