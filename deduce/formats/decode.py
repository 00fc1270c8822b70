"""Turns a stream of bytes into text. charset-normalizer works out which encodings fit."""

import codecs
import io
from collections.abc import Iterator

_ENCODINGS = {
    "utf_8": 0.0,
    "utf_16": 0.0,
    "utf_32": 0.0,
    "cp1252": 1.0,
    "cp932": 1.0,
    "latin_1": 1.25,
    "utf_16_le": 1.5,
    "utf_16_be": 1.5,
}
"""The encodings that we allow, each with a penalty for being rare. The library scores how garbled
a reading looks, but a title over a grid gives it little to go on, so the penalty is added to that
score. cp932 is Shift-JIS. latin_1 fits any bytes, so that a title never costs us its grid."""
_PENALTY_BEYOND_LATIN_1 = 0.05
"""Settles a tie: the same bytes may spell a German word, or a rare kanji among Latin letters."""
_BLOCK_SIZE = 2048
"""The library examines all of a sample this short, and only parts of a longer one."""


def text_blocks(stream: io.BufferedReader) -> Iterator[str]:
    """The stream's text, a block at a time. ASCII says nothing about the encoding, so that is
    taken from the first block with anything else in it, however late it comes."""
    for block in _blocks(stream):
        if block.isascii() and b"\0" not in block:
            yield block.decode("ascii")
        else:
            decoder = codecs.getincrementaldecoder(_encoding_of(block))("replace")
            yield decoder.decode(block)
            yield from map(decoder.decode, _blocks(stream))


def _encoding_of(sample: bytes) -> str:
    from charset_normalizer import CharsetMatch, from_bytes

    def score(match: CharsetMatch) -> float:
        is_beyond_latin_1 = max(str(match), default="") > "\xff"
        rarity = _ENCODINGS[match.encoding] + _PENALTY_BEYOND_LATIN_1 * is_beyond_latin_1
        return match.chaos + rarity

    # At the usual threshold, a ruled grid counts as garbled in every encoding.
    matches = from_bytes(sample, cp_isolation=list(_ENCODINGS), threshold=float("inf"))
    return min(matches, key=score).encoding


def _blocks(stream: io.BufferedReader) -> Iterator[bytes]:
    """The bytes as they arrive. A block runs on to an ASCII byte, so as not to end inside a
    character. It does so four bytes at a time, which keeps UTF-16 and UTF-32 aligned."""
    while block := stream.read1(_BLOCK_SIZE):
        while block[-1] > 0x7F and len(block) < 2 * _BLOCK_SIZE and (more := stream.read(4)):
            block += more
        yield block
