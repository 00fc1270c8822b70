"""Decoding a picture's file: its EXIF tags, and the limits on its size and on memory."""

import os
import struct
import subprocess
import sys
import zlib
from base64 import b64encode
from random import Random

import numpy
import pytest
from PIL import ExifTags, Image, ImageOps

import deduce
from deduce.pictures.image_files import pixels_in
from tests.support.pictures import drawn, game, saved

SPECKS = Image.frombytes("L", (6, 4), Random(1).randbytes(24))
UNDER_A_CAP = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (500 * 10**6,) * 2)
import deduce
from deduce.pictures.image_files import pixels_in
print(next(deduce.read(sys.argv[1])).grid)
for path in sys.argv[2:]:
    with open(path, "rb") as file:
        print(pixels_in(file.read()).shape)
"""


def exif_of(*tags):
    """Tags as (number, type, count, four bytes of value)."""
    entries = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + entries + bytes(4)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_is_turned_upright_whatever_other_tags_it_has(kind):
    text_for_a_number = ExifTags.Base.XResolution, 2, 4, b"abc\0"
    plain = pixels_in(saved(SPECKS, kind))
    mirrored = exif_of((ExifTags.Base.Orientation, 3, 1, b"\5"), text_for_a_number)
    assert (pixels_in(saved(SPECKS, kind, exif=mirrored)) == plain.transpose(1, 0, 2)).all()


def test_no_tag_keeps_a_picture_from_being_read():
    random, names = Random(1), "Orientation XResolution ResolutionUnit ExifOffset GPSInfo"
    for _ in range(150):
        tags = [
            (ExifTags.Base[name], random.randint(0, 13), random.randint(0, 4), bytes([start]))
            for name, start in zip(names.split(), random.choices(range(12), k=5), strict=True)
        ]
        exif = exif_of(*tags)[: random.choice((9, 20, 99, 99, 99))]
        content = saved(SPECKS, random.choice(("PNG", "JPEG", "WEBP")), exif=exif)
        assert pixels_in(content).size == 6 * 4 * 3


def test_shrinking_in_bands_leaves_no_seams():
    image = Image.frombytes("L", (2999, 101), Random(1).randbytes(2999 * 101))
    at_once = numpy.asarray(ImageOps.contain(image, (2000, 2000), Image.Resampling.BOX), int)
    assert numpy.abs(pixels_in(saved(image))[..., 0] - at_once).mean() < 1


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png(width, height, rows=0, before=b""):
    """An empty picture with transparency, of which only so many rows are given."""
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 4, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes(rows * (1 + 2 * width)), 1))
    return b"\x89PNG\r\n\x1a\n" + header + before + pixels + chunk(b"IEND", b"")


def jpeg(width, height, mode="RGB", **options):
    """A small picture that claims this size. The decoder fills in the rest."""
    content = saved(Image.new(mode, (17, 19)), "JPEG", **options)
    return content.replace(struct.pack(">HH", 19, 17), struct.pack(">HH", height, width), 1)


def webp(width, height):
    content = saved(Image.new("RGB", (1, 1)), "WEBP", lossless=True)
    return content[:21] + struct.pack("<I", width - 1 | (height - 1) << 14) + content[25:]


def one_colour_a_scan(content):
    start = content.index(b"\xff\xda")
    return content[:start] + b"\xff\xda\0\x08\1\1\0\0\x3f\0" + content[start + 14 :]


TOO_LARGE = {
    "a thread": (png(1, 55_000_000), "a side of more than 25,000 pixels"),
    "png": (png(9000, 9000), "56 million"),
    "vast png": (png(90000, 90000), "56 million"),
    "animation": (png(4001, 4000, before=chunk(b"acTL", struct.pack(">II", 2, 0))), "16 million"),
    "webp": (webp(4001, 4000), "16 million"),
    "vast webp": (webp(16000, 16000), "16 million"),
    "jpeg": (jpeg(16001, 16000), "256 million"),
    "progressive": (jpeg(8001, 7000, progressive=True), "56 million"),
    "in scans": (one_colour_a_scan(jpeg(8001, 7000)), "56 million"),
    "full colour": (jpeg(8001, 4000, progressive=True, subsampling=0), "32 million"),
}


@pytest.mark.parametrize("kind", TOO_LARGE)
def test_a_picture_past_its_limit_is_refused_by_its_header(kind):
    content, words = TOO_LARGE[kind]
    with pytest.raises(deduce.PuzzleError, match=words):
        pixels_in(content)


def test_the_server_refuses_it_too(server):
    body = {"base64": b64encode(TOO_LARGE["a thread"][0]).decode()}
    answer = server.client.post("/api/parse", json=body)
    assert answer.status_code == 422 and "25,000 pixels" in answer.json()["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux counts all memory towards the cap")
def test_the_largest_pictures_take_under_500_mb(tmp_path):
    photo = drawn(game(6)).image.convert("L").resize((16320, 12240), Image.Resampling.NEAREST)
    files = {
        "200 megapixels": saved(photo, "JPEG"),
        "png": png(25000, 2240, rows=2240),
        "progressive": jpeg(8000, 4000, "CMYK", progressive=True),
        "webp": webp(4000, 4000),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    done = subprocess.run(
        [sys.executable, "-c", UNDER_A_CAP, *(tmp_path / name for name in files)],
        # Each further thread would reserve memory that it never uses.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    expected = game(6).grid, (179, 2000, 3), (1000, 2000, 3), (2000, 2000, 3)
    assert done.stdout.splitlines() == list(map(str, expected)), done.stderr
