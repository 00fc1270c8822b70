"""One look for a board, chosen at random from those of apps, books and newspapers."""

import colorsys
from dataclasses import dataclass

from training.fonts import any_font


def grey(level):
    return (round(level),) * 3


def colour(random, lightness):
    rgb = colorsys.hls_to_rgb(random.random(), lightness / 255, random.uniform(0.2, 1))
    return tuple(round(255 * part) for part in rgb)


def tone(random, low, high, coloured=0.25):
    level = random.uniform(low, high)
    return colour(random, level) if random.random() < coloured else grey(level)


def brightness(rgb):
    return 0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2]


def standing_out(random, background, least=70, coloured=0.25):
    while True:
        found = tone(random, 0, 255, coloured)
        if abs(brightness(found) - brightness(background)) >= least:
            return found


def mixed(one, other, share):
    return tuple(round(a + share * (b - a)) for a, b in zip(one, other, strict=True))


@dataclass
class Style:
    font: str | None
    paper: tuple = (255, 255, 255)
    page: tuple = (255, 255, 255)
    ink: tuple = (0, 0, 0)
    frame: str = "lines"
    """lines, tiles or none."""
    line: tuple = (0, 0, 0)
    line_width: int = 1
    border_width: int = 3
    heavy_every: int = 0
    tile_gap: int = 2
    tile_radius: int = 0
    cell: tuple = (48, 48)
    digit_height: float = 0.5
    digit_stretch: float = 1.0
    digit_shift: tuple = (0, 0)
    shade: str = "solid"
    """solid, inset, disc, faded, cross or pencil."""
    shade_colour: tuple = (0, 0, 0)
    on_shade: tuple | None = (255, 255, 255)
    """None hides the number."""
    ring: str = "printed"
    """printed, pencil or brackets."""
    ring_colour: tuple = (0, 0, 0)
    ring_size: float = 0.88
    ring_width: int = 2
    tints: tuple = ()
    """Further colours that squares may have, which mean nothing."""
    tinted_share: float = 0.0
    glow: tuple | None = None
    ornaments: bool = False
    fill: tuple = (1.0, 1.0)
    """Without lines: how much of a square's width and height its colour covers."""
    bands: bool = False
    """Whether one row and one column are highlighted."""
    labels: str = ""
    """Row and column headings: numbers, letters or none."""


def random_style(random, on_paper):
    chance, between = lambda share: random.random() < share, random.uniform
    is_dark = not on_paper and chance(0.25)
    paper = tone(random, 10, 90) if is_dark else tone(random, 195, 255)
    if not on_paper and chance(0.3):
        paper = grey(255) if chance(0.7) else tone(random, 100, 190, 0.6)
    ink = standing_out(random, paper, 95, 0.2)
    if brightness(paper) > 120 and chance(0.6):
        ink = grey(between(0, 45))
    frame = random.choices(("lines", "tiles", "none"), (16, 0, 1) if on_paper else (5, 3, 3))[0]
    width = round(48 * between(0.72, 1.4)) if chance(0.25) and not on_paper else 48
    shade = random.choices(
        ("solid", "inset", "disc", "faded", "cross", "pencil"),
        (2, 1, 0, 0, 0, 7) if on_paper else (10, 5, 2, 1, 1, 0),
    )[0]
    shade_colour = standing_out(random, paper, 25 if is_dark else 45, 0.2)
    if chance(0.55) and not is_dark:
        shade_colour = grey(between(0, 50))
    line = mixed(paper, ink, between(0.15, 1) if chance(0.6) else 1)
    page = paper if on_paper or chance(0.55) else tone(random, 0, 255, 0.4)
    return Style(
        font=any_font(random),
        paper=paper,
        page=page,
        ink=ink,
        frame=frame,
        line=line if frame == "lines" or chance(0.6) else standing_out(random, paper, 20),
        line_width=random.choice((1, 1, 1, 2, 2, 3)),
        border_width=random.choice((0, 1, 2, 3, 4, 5) if not on_paper else (2, 3, 4)),
        heavy_every=3 if chance(0.4 if on_paper else 0.03) else 0,
        tile_gap=random.randint(1, 5),
        tile_radius=random.choice((0, 0, 3, 6, 10, 22)),
        cell=(width, 48),
        digit_height=between(0.36, 0.66) if on_paper or chance(0.6) else between(0.2, 0.72),
        digit_stretch=between(0.85, 1.15) if chance(0.8) else between(0.7, 1.4),
        digit_shift=(random.gauss(0, 0.035), random.gauss(0, 0.045)),
        shade=shade,
        shade_colour=shade_colour,
        on_shade=None if chance(0.35) else standing_out(random, shade_colour, 40, 0.1),
        ring="pencil"
        if on_paper and chance(0.8)
        else "brackets"
        if frame == "none" and chance(0.5)
        else "printed",
        ring_colour=ink if chance(0.5) else standing_out(random, paper, 45, 0.8),
        ring_size=between(0.72, 0.99),
        ring_width=random.choice((1, 1, 2, 2, 3, 4)),
        tints=tuple(
            mixed(paper, tone(random, 60, 255, 0.7), between(0.3, 1))
            for _ in range(random.randint(1, 3))
        ),
        tinted_share=between(0.03, 0.6) if chance(0.3) else 0,
        glow=mixed(paper, tone(random, 60, 240, 0.8), 0.7)
        if not on_paper and chance(0.08)
        else None,
        ornaments=not on_paper and chance(0.3 if frame == "none" else 0.15),
        fill=(between(0.7, 1), between(0.5, 1)) if frame == "none" and chance(0.6) else (1, 1),
        bands=not on_paper and chance(0.3 if frame == "none" else 0.1),
        labels=random.choice(("numbers", "letters")) if chance(0.2) and frame != "none" else "",
    )
