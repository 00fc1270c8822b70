"""Draws a board in a style, with other things around it."""

from dataclasses import replace
from itertools import product
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

import numpy
from PIL import Image, ImageDraw

from training import pencil
from training.fonts import glyphs
from training.styles import brightness, mixed, standing_out
from training.surroundings import clutter

_SPOT = Image.radial_gradient("L").point(lambda far: max(0, 255 - int(1.5 * far)))


class Board(NamedTuple):
    grid: list
    """Rows of numbers, with None for an empty square. A letter is drawn too."""
    shaded: set
    circled: set
    """As (row, column), from 0."""


class Drawn(NamedTuple):
    image: Image.Image
    corners: numpy.ndarray
    """(rows + 1, columns + 1, 2): the x and y of each square's corners."""


def draw(board, style, random, margin=(100, 100, 100, 100), cluttered=True):
    (width, height), rows, columns = style.cell, len(board.grid), len(board.grid[0])
    left, top = margin[:2]
    area = left, top, left + columns * width, top + rows * height
    canvas = Image.new("RGB", (area[2] + margin[2], area[3] + margin[3]), style.page)
    if cluttered:
        clutter(canvas, area, style, random)
    pen = ImageDraw.Draw(canvas)
    pen.rectangle(area, style.line if style.frame == "tiles" else style.paper)
    boxes = {
        (r, c): (left + c * width, top + r * height, left + (c + 1) * width, top + (r + 1) * height)
        for r, c in product(range(rows), range(columns))
    }
    cursor = (random.randrange(rows), random.randrange(columns)) if style.bands else None
    lit = replace(style, paper=mixed(style.paper, style.ink, random.uniform(0.1, 0.35)))
    if cursor and style.frame == "none":
        face = _face(boxes[cursor], style)
        pen.rectangle((area[0] - 8, face[1], area[2] + 8, face[3]), lit.paper)
        pen.rectangle((face[0], area[1] - 8, face[2], area[3] + 8), lit.paper)
    for place, box in boxes.items():
        is_lit = cursor and (place[0] == cursor[0] or place[1] == cursor[1])
        _square(canvas, box, board, place, lit if is_lit else style, random)
    _lines(pen, area, style)
    if style.labels:
        _labels(canvas, boxes, style, random)
    if style.ring == "pencil":
        for place in board.circled:
            pencil.ring(canvas, boxes[place], random)
    if style.shade == "pencil":
        for place in board.shaded:
            pencil.shade(canvas, boxes[place], random)
    xs, ys = numpy.meshgrid(
        left + width * numpy.arange(columns + 1), top + height * numpy.arange(rows + 1)
    )
    return Drawn(canvas, numpy.stack([xs, ys], -1).astype(float))


def hides_numbers(style):
    return style.shade in ("solid", "inset", "disc") and style.on_shade is None


def _inset(box, by):
    return box[0] + by, box[1] + by, box[2] - by, box[3] - by


def _face(box, style):
    across, down = (
        side * (1 - share) / 2 for side, share in zip(style.cell, style.fill, strict=True)
    )
    return box[0] + across, box[1] + down, box[2] - across, box[3] - down


def _square(canvas, box, board, place, style, random):
    pen, paper, ink = ImageDraw.Draw(canvas), style.paper, style.ink
    is_shaded, number = place in board.shaded, board.grid[place[0]][place[1]]
    if random.random() < style.tinted_share:
        tint = random.choice(style.tints)
        paper = tint if abs(brightness(tint) - brightness(ink)) > 60 else paper
    elif style.ornaments and random.random() < 0.1:
        ink = standing_out(random, paper, 70, 1)
    if is_shaded and style.shade == "solid":
        paper = style.shade_colour
    if style.frame == "tiles":
        face = _inset(box, style.tile_gap)
        pen.rounded_rectangle(
            face, style.tile_radius, paper, mixed(paper, style.ink, 0.3), style.line_width - 1
        )
    else:
        pen.rectangle(_face(box, style), paper)
    if style.glow and not is_shaded:
        canvas.paste(style.glow, box, _SPOT.resize(style.cell))
    if is_shaded and style.shade in ("inset", "disc"):
        radius = 22 if style.shade == "disc" else style.tile_radius // 2
        pen.rounded_rectangle(_inset(box, style.tile_gap + 1), radius, style.shade_colour)
    if is_shaded and style.shade not in ("pencil", "cross"):
        ink = mixed(paper, ink, 0.35) if style.shade == "faded" else style.on_shade
    if number is not None and ink is not None:
        text, is_bracketed = str(number), place in board.circled and style.ring == "brackets"
        if is_bracketed:
            text = f"({text})"
        elif style.ornaments and style.frame == "none" and random.random() < 0.2:
            before, after = random.choice(("[]", "**", "><", "!!", "__", "::"))
            text = before + text + after
        _write(canvas, box, text, ink, style)
    if is_shaded and style.shade == "cross":
        left, top, right, bottom = _inset(box, 2 * style.tile_gap)
        for stroke in ((left, top, right, bottom), (left, bottom, right, top)):
            pen.line(stroke, style.ring_colour, style.ring_width)
    if place in board.circled and style.ring == "printed":
        shrink = min(style.cell) * (1 - max(style.ring_size, style.digit_height + 0.22)) / 2
        pen.ellipse(_inset(box, shrink), None, style.ring_colour, style.ring_width)
    if style.ornaments and random.random() < 0.2:
        _ornament(pen, box, standing_out(random, paper, 30, 1), random)


def _write(canvas, box, text, ink, style, scale=1.0):
    mask, digit = glyphs(style.font, text)
    down = scale * style.digit_height * style.cell[1] / digit
    across = down * style.digit_stretch
    if (over := mask.width * across / (0.82 * style.cell[0])) > 1:
        across, down = across / over, down / over**0.7
    mask = mask.resize(
        (max(1, round(mask.width * across)), max(1, round(mask.height * down))), Image.BOX
    )
    x = (box[0] + box[2] - mask.width) / 2 + style.digit_shift[0] * style.cell[0]
    y = (box[1] + box[3] - mask.height) / 2 + style.digit_shift[1] * style.cell[1]
    canvas.paste(ink, (round(x), round(y)), mask)


def _ornament(pen, box, colour, random):
    """A cursor, or a note in a corner."""
    if random.random() < 0.3:
        pen.rectangle(_inset(box, 2), None, colour, random.randint(1, 3))
    else:
        x, y = random.choice((box[0] + 1, box[2] - 12)), random.choice((box[1] + 1, box[3] - 12))
        pen.rounded_rectangle((x, y, x + 11, y + 11), random.randint(0, 5), colour)


def _lines(pen, area, style):
    left, top, right, bottom = area
    if style.frame == "lines":
        for step, start, end, is_upright in (
            (style.cell[0], left, right, True),
            (style.cell[1], top, bottom, False),
        ):
            for index, at in enumerate(range(start, end + 1, step)):
                is_heavy = style.heavy_every and index % style.heavy_every == 0
                ends = (at, top, at, bottom) if is_upright else (left, at, right, at)
                pen.line(
                    ends, style.ink if is_heavy else style.line, 3 if is_heavy else style.line_width
                )
    if style.border_width:
        away = style.border_width // 2 + (4 * style.tile_gap if style.frame == "none" else 0)
        pen.rectangle(
            _inset(area, -away),
            None,
            style.ink if style.border_width > 1 else style.line,
            style.border_width,
        )


def _labels(canvas, boxes, style, random):
    ink = standing_out(random, style.page, 70, 0.2)
    scale, away = random.uniform(0.55, 1.1), random.uniform(0.7, 1.05)
    first, letters = random.choice((0, 1, 1, 1)), random.choice((ascii_lowercase, ascii_uppercase))
    for (row, column), (left, top, right, bottom) in boxes.items():
        across, down = away * style.cell[0], away * style.cell[1]
        if row == 0:
            text = letters[column % 26] if style.labels == "letters" else str(column + first)
            _write(canvas, (left, top - down, right, bottom - down), text, ink, style, scale)
        if column == 0:
            _write(
                canvas,
                (left - across, top, right - across, bottom),
                str(row + first),
                ink,
                style,
                scale,
            )
