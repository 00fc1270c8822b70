"""What happens to a drawing on its way to the reader: a lens and a page, or just a resize."""

import io
from math import cos, radians, sin

import numpy
from PIL import Image, ImageFilter

from deduce.pictures.perspective import homography, projected
from training.boards import Drawn


def resized(drawn, scale, method=Image.BILINEAR):
    size = [max(1, round(side * scale)) for side in drawn.image.size]
    return Drawn(drawn.image.resize(size, method), drawn.corners * size / drawn.image.size)


def captured(drawn, scale, random):
    """The drawing as a screenshot: resized, and sometimes compressed or unevenly lit."""
    image, corners = resized(
        drawn, scale, random.choice((Image.BILINEAR, Image.LANCZOS, Image.BOX))
    )
    if random.random() < 0.12:
        image = _lit(image, random, shadow=0.25, grain=random.uniform(2, 12))
    return Drawn(_compressed(image, random) if random.random() < 0.35 else image, corners)


def photographed(drawn, scale, random, blur=None):
    """The drawing as a photo: tilted, blurred and unevenly lit. `blur` is in squares."""
    if random.random() < 0.4:
        drawn = _folded(drawn, random)
    image, corners = resized(_tilted(drawn, random), scale)
    blur = (
        random.choice((0.01, 0.02, 0.035, 0.05)) * random.uniform(0.7, 1.2)
        if blur is None
        else blur
    )
    image = image.filter(
        ImageFilter.GaussianBlur([48 * scale * blur * random.uniform(0.7, 1.25) for _ in "xy"])
    )
    image = _lit(image, random, shadow=random.uniform(0.1, 0.55), grain=random.uniform(0.5, 4))
    return Drawn(_compressed(image, random), corners)


def _folded(drawn, random):
    image, corners = drawn
    (width, height), slope = image.size, random.uniform(-0.06, 0.06)
    crease = round(width * random.uniform(0.3, 0.7))
    halves = []
    for left, right in ((0, crease), (crease, width)):
        at_left, at_right = slope * abs(left - crease), slope * abs(right - crease)
        source = left, -at_left, left, height - at_left, right, height - at_right, right, -at_right
        halves.append(((left, 0, right, height), source))
    moved = corners.copy()
    moved[..., 1] += slope * abs(corners[..., 0] - crease)
    edge = image.getpixel((0, 0))
    return Drawn(
        image.transform(image.size, Image.MESH, halves, Image.BILINEAR, fillcolor=edge), moved
    )


def _tilted(drawn, random):
    image, corners = drawn
    size, angle = numpy.array(image.size), radians(random.gauss(0, random.choice((2, 4, 9))))
    frame = numpy.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size
    turn = numpy.array([(cos(angle), sin(angle)), (-sin(angle), cos(angle))])
    skew = numpy.array([[random.gauss(0, 0.035) for _ in "xy"] for _ in frame]) * size.min()
    seen = (frame - size / 2) @ turn + size / 2 + skew
    backwards = homography(seen, frame)
    table = tuple(random.randint(0, 200) for _ in "rgb")
    image = image.transform(
        image.size,
        Image.PERSPECTIVE,
        (backwards / backwards[2, 2]).ravel()[:8].tolist(),
        Image.BILINEAR,
        fillcolor=table,
    )
    return Drawn(image, projected(homography(frame, seen), corners))


def _lit(image, random, shadow, grain):
    noise = numpy.random.default_rng(random.getrandbits(32))
    patches = Image.fromarray(noise.random((random.randint(2, 5),) * 2, numpy.float32))
    dimming = numpy.asarray(patches.resize(image.size, Image.BICUBIC))
    if random.random() < 0.25:
        dimming = ((dimming - 0.5) * 10 + 0.5).clip(0, 1)
    cast = noise.uniform(0.85, 1, 3).astype(numpy.float32) * random.uniform(0.65, 1)
    haze = random.uniform(0, 0.3)
    pixels = numpy.asarray(image, numpy.float32) * (1 - haze) + 255 * haze
    pixels *= (1 - shadow * dimming)[..., None] * cast
    pixels += grain * noise.standard_normal((*dimming.shape, 1), numpy.float32)
    return Image.fromarray(pixels.clip(0, 255).astype(numpy.uint8))


def _compressed(image, random):
    image.save(file := io.BytesIO(), "JPEG", quality=random.randint(40, 92))
    return Image.open(file).convert("RGB")
