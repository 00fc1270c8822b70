"""Pictures of puzzles, in the font that comes with Pillow."""

import io
from dataclasses import replace
from functools import cache
from random import Random

from PIL import Image

from training import framing, games
from training.styles import Style


@cache
def game(size, seed=1, marked=0.6):
    return games.game(size, Random(seed), marked)


def drawn(puzzle, **style):
    return games.drawn(puzzle, replace(Style(None), **style), Random(1), cluttered=False)


def corner_of(puzzle, side):
    """The bottom right corner, cut just on the lines."""
    image, corners = drawn(puzzle)
    return image.crop((*corners[-1 - side, -1 - side], *image.size))


def page_of(puzzles, columns, gap=30):
    return framing.tiled([framing.trimmed(drawn(one), 0.05) for one in puzzles], columns, gap)


def smudged(puzzle, count):
    """With its first squares blotted, so that none of them has a plain number."""
    image, corners = drawn(puzzle)
    for left, top in corners[:-1, :-1].reshape(-1, 2)[:count].astype(int).tolist():
        box = left + 8, top + 8, left + 40, top + 40
        blot = Random(left * top).randbytes(25)
        image.paste(Image.frombytes("L", (5, 5), blot).resize((32, 32)), box)
    return image


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
