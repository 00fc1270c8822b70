"""From a file to pixels. This is the only part that needs Pillow; a browser does it by itself."""

import io
import struct
import warnings
from contextlib import suppress
from math import ceil, floor

import numpy
from PIL import ExifTags, Image, ImageOps, JpegImagePlugin

from deduce.errors import PuzzleError
from deduce.languages.language import Message
from deduce.pictures.pixels import Array
from deduce.runtime import limits

_LONGEST_SIDE = 2000
"""Enough for the largest grid. A picture is made no larger than this before it is read."""
_ROWS_AT_ONCE = 16


def pixels_in(content: bytes) -> Array:
    """Decodes a PNG, JPEG or WebP file to RGB values from 0 to 255, as (height, width, 3)."""
    try:
        with warnings.catch_warnings():
            # Ignore Pillow's warnings: we check the size ourselves, and bad EXIF is harmless.
            warnings.simplefilter("ignore")
            return numpy.asarray(_opaque(_small_and_upright(content)))
    except (OSError, SyntaxError, ValueError, EOFError, struct.error):
        raise PuzzleError(
            Message.of("the picture is damaged or cut short, and cannot be opened")
        ) from None


def _small_and_upright(content: bytes) -> Image.Image:
    image = _opened(content)
    small = _shrunk(image)
    # Pillow writes every tag again when it turns a picture, so it is given only this one.
    small.getexif().update(_orientation_of(image))
    ImageOps.exif_transpose(small, in_place=True)
    return small


def _orientation_of(image: Image.Image) -> Image.Exif:
    """Its EXIF tags, without any but the orientation."""
    tags, name = Image.Exif(), ExifTags.Base.Orientation
    # Damaged tags raise errors of any kind, and the reader can find the way up without them.
    with suppress(Exception):
        tags[name] = int(Image.Image.getexif(image)[name])
    return tags


class _Jpeg(JpegImagePlugin.JpegImageFile):
    def getexif(self) -> Image.Exif:
        """Pillow looks up the resolution as it opens a JPEG, and an odd one would stop it."""
        return _orientation_of(self)


def _opened(content: bytes) -> Image.Image:
    """The picture, not yet decoded, if it is within the limits for its kind."""
    if content.startswith(b"\x89PNG"):
        return _opened_png(content)
    if content.startswith(b"RIFF"):
        return _opened_within(content, "WEBP", limits.MOST_PIXELS_ON_A_CANVAS)
    return _opened_jpeg(content)


def _opened_png(content: bytes) -> Image.Image:
    # Merely opening an animation makes a canvas, so the size is taken from the header first.
    is_animated = content.find(b"acTL", 0, content.find(b"IDAT")) >= 0
    most = limits.MOST_PIXELS_ON_A_CANVAS if is_animated else limits.MOST_PIXELS
    _check_size(struct.unpack_from(">II", content, 16), most)
    return _opened_within(content, "PNG", most)


def _opened_within(content: bytes, kind: str, most: int) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(content), formats=(kind,))
    except Image.DecompressionBombError:
        raise _too_many_pixels(most) from None
    _check_size(image.size, most)
    return image


def _opened_jpeg(content: bytes) -> Image.Image:
    # Image.open would refuse it by its full size, though it is decoded at as little as 1/8 scale.
    image = _Jpeg(file := io.BytesIO(content))
    # The file is now just past the first scan's header, which has two bytes for each colour in it.
    has_every_colour = content.startswith(b"\xff\xda", file.tell() - 8 - 2 * len(image.getbands()))
    if has_every_colour and not image.info.get("progressive"):
        most = limits.MOST_PIXELS_IN_ONE_SCAN
    elif JpegImagePlugin.get_sampling(image) > 0:
        most = limits.MOST_PIXELS
    else:
        most = limits.MOST_PIXELS_IN_FULL_COLOUR_SCANS
    _check_size(image.size, most)
    enough = min(_LONGEST_SIDE // 2, *_small_size(image))
    image.draft(None, (enough, enough))
    return image


def _check_size(size: tuple[int, ...], most_pixels: int) -> None:
    width, height = size
    if width * height > most_pixels:
        raise _too_many_pixels(most_pixels)
    if max(size) > limits.LONGEST_PICTURE_SIDE:
        raise PuzzleError(
            Message.of(
                "the picture has a side of more than {limit:,} pixels; crop or shrink it",
                limit=limits.LONGEST_PICTURE_SIDE,
            )
        )


def _too_many_pixels(most: int) -> PuzzleError:
    return PuzzleError(
        Message.of(
            "the picture has more than {limit} million pixels; crop or shrink it",
            limit=most // 10**6,
        )
    )


def _small_size(image: Image.Image) -> list[int]:
    scale = min(1, _LONGEST_SIDE / max(image.size))
    return [max(1, round(side * scale)) for side in image.size]


def _shrunk(image: Image.Image) -> Image.Image:
    """The picture as RGB or RGBA. It is done in bands, so that there is never a full-size copy."""
    image.load()
    width, height = _small_size(image)
    small = Image.new("RGBA" if image.has_transparency_data else "RGB", (width, height))
    for first in range(0, height, _ROWS_AT_ONCE):
        last = min(height, first + _ROWS_AT_ONCE)
        top, bottom = first * image.height / height, last * image.height / height
        band = image.crop((0, floor(top), image.width, ceil(bottom)))
        if band.mode.startswith("I"):
            band = band.point(lambda level: level / 257).convert("L")
        box = 0, top - floor(top), image.width, bottom - floor(top)
        band = band.convert(small.mode).resize((width, last - first), Image.Resampling.BOX, box)
        small.paste(band, (0, first))
    return small


def _opaque(image: Image.Image) -> Image.Image:
    """What is transparent is laid on white, or on black if all that is drawn is pale."""
    if image.mode != "RGBA":
        return image
    drawn = numpy.asarray(image.convert("L"))[numpy.asarray(image)[..., 3] > 127]
    ground = Image.new("RGBA", image.size, "black" if drawn.size and drawn.min() > 150 else "white")
    return Image.alpha_composite(ground, image).convert("RGB")
