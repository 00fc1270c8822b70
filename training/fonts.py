"""The machine's fonts that have plain digits, by family."""

from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FOLDERS = (
    "/usr/share/fonts",
    "/usr/share/texmf/fonts/opentype",
    "/Library/Fonts",
    "C:/Windows/Fonts",
)
NOT_PLAIN = (
    "symbol",
    "d050000",
    "math",
    "emoji",
    "ding",
    "hairline",
    "thin",
    "chorus",
    "z003",
    "_i.",
    "_k.",
)
SLANTED = ("italic", "oblique", "slant", "it.")


@cache
def families():
    found = defaultdict(list)
    for folder in map(Path, FOLDERS):
        for file in sorted(folder.rglob("*.[ot]tf")):
            if not any(word in file.name.lower() for word in NOT_PLAIN):
                font = ImageFont.truetype(file, 24)
                if len({bytes(font.getmask(digit)) for digit in "0123456789"}) == 10:
                    found[
                        font.getname()[0].split()[0], font.getname()[0].split()[1:2] == ["Serif"]
                    ].append(str(file))
    return list(found.values())


def any_font(random):
    """The path of a random font, usually upright. None, for Pillow's own, if there is none."""
    if not families():
        return None
    family = random.choice(families())
    upright = [path for path in family if not any(word in path.lower() for word in SLANTED)]
    return random.choice(upright if upright and random.random() < 0.95 else family)


@lru_cache(maxsize=256)
def font_at(path, size):
    return ImageFont.truetype(path, size) if path else ImageFont.load_default(size)


@lru_cache(maxsize=4096)
def glyphs(path, text):
    """The text as a mask, cut close, and the height of a digit in it."""
    font = font_at(path, 56)
    mask = Image.new("L", (40 * len(text) + 50, 110))
    ImageDraw.Draw(mask).text((15, 15), text, 255, font)
    _, top, _, bottom = font.getbbox("8")
    return mask.crop(mask.getbbox()), bottom - top
