"""From a file to pixels. This is the only part that needs Pillow; a browser does it by itself."""

import io
import warnings

import numpy
from PIL import Image, ImageOps

from deduce.errors import PuzzleError
from deduce.languages.language import Message
from deduce.pictures.pixels import Array
from deduce.runtime import limits

_LONGEST_SIDE = 2000
"""Enough for the largest grid. A picture is made no larger than this before it is read."""


def pixels_in(content: bytes) -> Array:
    """Decodes a PNG, JPEG or WebP file to RGB values from 0 to 255, as (height, width, 3)."""
    try:
        with warnings.catch_warnings():
            # Ignore Pillow's warnings: we check the size ourselves, and bad EXIF is harmless.
            warnings.simplefilter("ignore")
            image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP"))
            return numpy.asarray(_opaque(ImageOps.exif_transpose(_shrunk(image))))
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise PuzzleError(
            Message.of("the picture is damaged or cut short, and cannot be opened")
        ) from None


def _too_large() -> PuzzleError:
    return PuzzleError(
        Message.of(
            "the picture has more than {limit} million pixels; crop or shrink it",
            limit=limits.MOST_PIXELS // 10**6,
        )
    )


def _shrunk(image: Image.Image) -> Image.Image:
    # A JPEG can be decoded at 1/2, 1/4 or 1/8 scale, and the limit applies to that smaller size.
    image.draft(None, (_LONGEST_SIDE // 2, _LONGEST_SIDE // 2))
    if image.width * image.height > limits.MOST_PIXELS:
        raise _too_large()
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257).convert("L")
    if image.mode not in ("L", "RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BOX)
    return image


def _opaque(image: Image.Image) -> Image.Image:
    """What is transparent is laid on white, or on black if all that is drawn is pale."""
    if image.mode != "RGBA":
        return image.convert("RGB")
    drawn = numpy.asarray(image.convert("L"))[numpy.asarray(image)[..., 3] > 127]
    ground = Image.new("RGBA", image.size, "black" if drawn.size and drawn.min() > 150 else "white")
    return Image.alpha_composite(ground, image).convert("RGB")
