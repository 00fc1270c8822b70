"""A font that the tests make, so that they do not depend on those of the machine."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen


def write_font(path, characters, name="Blocks", **facts):
    """With PostScript outlines, as Noto Sans CJK and Hiragino have. Each character is a block."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo((50, 0))
    pen.lineTo((950, 0))
    pen.curveTo((950, 800), (950, 800), (50, 800))
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "block"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "block"))
    builder.setupCFF(name, {}, dict.fromkeys([".notdef", "block"], pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "block"], (1000, 50)))
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": name, "styleName": "Regular"})
    builder.setupOS2(**{"fsType": 0, **facts})
    builder.setupPost()
    path.parent.mkdir(exist_ok=True)
    builder.save(path)
    return path
