"""Tells a picture by its first bytes, and hands it to the picture reader."""

import re
from typing import BinaryIO

from deduce.errors import PuzzleError
from deduce.languages.language import Message
from deduce.models.puzzle import Puzzle
from deduce.runtime import limits
from deduce.runtime.extras import require_extra

_READ = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_NOT_READ = {
    Message.of("HEIC or AVIF"): rb"....ftyp(?:hei|mif1|avif)",
    "GIF": rb"GIF8[79]a",
    "TIFF": rb"II\*\0|MM\0\*",
    "BMP": rb"BM....\0\0\0\0",
}


def is_a_picture(head: bytes) -> bool:
    return bool(_READ.match(head)) or _other_kind(head) is not None


def _other_kind(head: bytes) -> str | None:
    return next(
        (kind for kind, start in _NOT_READ.items() if re.match(start, head, re.DOTALL)), None
    )


def puzzle_in(stream: BinaryIO, pick: int | None = None) -> Puzzle:
    content = stream.read(limits.LARGEST_PICTURE + 1)
    if kind := _other_kind(content):
        raise PuzzleError(
            Message.of("this is a {format} picture; save it as PNG, JPEG or WebP", format=kind)
        )
    largest = limits.LARGEST_WEBP if content.startswith(b"RIFF") else limits.LARGEST_PICTURE
    if len(content) > largest:
        raise PuzzleError(
            Message.of("the picture is larger than {limit} MiB", limit=largest // 2**20)
        )
    require_extra("pictures", "reading a picture")
    from deduce.pictures.image_files import pixels_in
    from deduce.pictures.reader import read_picture

    return read_picture(pixels_in(content), pick).puzzle
