"""Font files: those that the user gives, and those that the system has."""

import logging
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from pathlib import Path

from fontTools.ttLib import TTCollection, TTFont

from deduce.errors import OptionError

REGULAR, BOLD = 400, 700
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_PREFERRED = (
    "noto ?sans ?(cjk|jp)|source ?han ?sans",
    "\u30d2\u30e9\u30ae\u30ce\u89d2\u30b4\u30b7\u30c3\u30af",  # Hiragino Sans, on macOS.
    "yugoth|meiryo",
    "ipaexg|ipagp|ipag|takaop?gothic|vl-p?gothic|msgothic",
    "dejavusans|notosans|segoe|arial",
    "",
)
"""Patterns for file names, best first: sans-serif faces that suit Noto Sans, and then any font."""
_REGIONS = {"ko": "KR", "zh": "SC", "zh-Hant": "TC", "zh-TW": "TC", "zh-HK": "HK"}
_NO_EMBEDDING = 2

# Silence fontTools, which logs harmless oddities in other people's fonts.
logging.getLogger("fontTools").setLevel(logging.CRITICAL)


class Source:
    """One face of a font file."""

    def __init__(self, font: TTFont, path: Path) -> None:
        self.font, self.path = font, path
        self.name = str(font["name"].getBestFullName() or path.stem)
        self.is_variable = "fvar" in font and "wght" in [a.axisTag for a in font["fvar"].axes]
        facts = font.get("OS/2")
        self._weight = facts.usWeightClass if facts else REGULAR
        self._is_italic = bool(font["head"].macStyle & 2)
        self.may_be_embedded = not facts or facts.fsType & 0xF != _NO_EMBEDDING
        self.has_outlines = any(table in font for table in ("glyf", "CFF ", "CFF2")) and not any(
            table in font for table in ("COLR", "CBDT", "sbix")
        )

    @cached_property
    def glyphs(self) -> dict[int, str]:
        """The name of the glyph for each code point that the font has."""
        return dict(self.font.getBestCmap() or {})

    def unlikeness(self, weight: int) -> tuple[bool, int]:
        return self._is_italic, 0 if self.is_variable else abs(self._weight - weight)


def given_font(path: Path, language: str) -> Source:
    try:
        source = _best_face(path, language)
        is_usable = source.has_outlines and source.glyphs
    except OSError as error:
        raise OptionError(f"--font: {path}: {error.strerror}") from None
    except Exception:  # fontTools fails in many ways on a file that is no font.
        raise OptionError(f"--font: {path} is not a TrueType or OpenType font") from None
    if not is_usable:
        raise OptionError(f"--font: {path} has no plain outlines of characters to print")
    if not source.may_be_embedded:
        raise OptionError(f"--font: the licence of {path} does not allow it to be embedded")
    return source


def system_fonts(weight: int, language: str) -> Iterator[Source]:
    """Yields the system's usable fonts, best first, opening files only as they are needed."""
    files = {path for folder in _folders() for path in folder.rglob("*")}
    files = {path for path in files if path.suffix.lower() in _SUFFIXES}
    for _, alike in groupby(sorted(sorted(files), key=_preference), _preference):
        sources = []
        for path in alike:
            with suppress(Exception):  # One damaged font must not stop the search.
                sources.append(_best_face(path, language))
        usable = [source for source in sources if source.has_outlines and source.may_be_embedded]
        yield from sorted(usable, key=lambda source: source.unlikeness(weight))


def _folders() -> list[Path]:
    home = Path(os.environ.get("HOME") or os.environ.get("USERPROFILE") or "/")
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    data = [os.environ.get("XDG_DATA_HOME") or home / ".local/share", *shared.split(":")]
    folders = [home / ".fonts", *(Path(folder) / "fonts" for folder in data if folder)]
    folders += [home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts")]
    on_windows = {"WINDIR": "Fonts", "LOCALAPPDATA": "Microsoft/Windows/Fonts"}
    return folders + [Path(os.environ[k], sub) for k, sub in on_windows.items() if k in os.environ]


def _preference(path: Path) -> int:
    name = unicodedata.normalize("NFC", path.name).lower()
    return next(rank for rank, pattern in enumerate(_PREFERRED) if re.match(pattern, name))


def _best_face(path: Path, language: str) -> Source:
    """The face to use from a font file. A collection may have a face for each of China, Japan and
    Korea, which draw the same character differently, so the language picks one.
    """
    if path.suffix.lower() not in (".ttc", ".otc"):
        return Source(TTFont(path, lazy=True), path)
    region = _REGIONS.get(language) or _REGIONS.get(language.partition("-")[0], "JP")
    faces = [Source(font, path) for font in TTCollection(path, lazy=True).fonts]
    return min(faces, key=lambda face: (region not in face.name.split(), "Mono" in face.name))
