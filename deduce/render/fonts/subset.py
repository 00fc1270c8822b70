"""Some characters of any font, as a small TrueType font.

ReportLab embeds only TrueType outlines, and the Japanese fonts of Linux and macOS have others.
"""

import re
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from deduce.render.fonts.sources import Source

_LARGEST_ERROR = 0.001
"""How far a quadratic curve may stray from the cubic one that it replaces, in ems."""


class Face(NamedTuple):
    """A TrueType font, ready to embed."""

    name: str
    family: str
    content: bytes


def subset_of(source: Source, characters: set[str], weight: int) -> Face:
    font, em = source.font, source.font["head"].unitsPerEm
    originals = font.getGlyphSet(location={"wght": weight} if source.is_variable else None)
    names = {code: f"u{code:05X}" for code in sorted(map(ord, characters))}
    glyphs, widths = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": em // 2}
    for code, name in names.items():
        original, pen = originals[source.glyphs[code]], TTGlyphPen(None)
        original.draw(outline := DecomposingRecordingPen(originals))
        outline.replay(Cu2QuPen(pen, _LARGEST_ERROR * em, reverse_direction="glyf" not in font))
        glyphs[name], widths[name] = pen.glyph(), round(original.width)
    # ReportLab treats fonts with the same name as one font, so each subset gets its own name.
    contents = f"{list(names)}{list(widths.values())}{weight}{font['head'].checkSumAdjustment}"
    digest = sha256(contents.encode()).hexdigest()[:8]
    name = f"{re.sub('[^A-Za-z0-9]', '', source.name)[:40]}-{digest}"
    builder = FontBuilder(em, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({n: (widths[n], getattr(glyphs[n], "xMin", 0)) for n in glyphs})
    builder.setupHorizontalHeader(ascent=round(0.88 * em), descent=round(-0.12 * em))
    notice = font["name"].getDebugName(0) or ""
    builder.setupNameTable(
        {"copyright": notice, "familyName": name, "styleName": "Regular", "psName": name}
    )
    builder.setupOS2(sTypoAscender=round(0.88 * em), sTypoDescender=round(-0.12 * em), fsType=0)
    builder.setupPost()
    # With no date, the same input gives the same bytes.
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.save(file := BytesIO())
    return Face(name, name, file.getvalue())
