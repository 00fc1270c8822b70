"""Which font each character is printed in."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby
from pathlib import Path

from deduce.errors import OptionError
from deduce.languages.language import Language
from deduce.render.fonts.sources import BOLD, REGULAR, Source, given_font, system_fonts
from deduce.render.fonts.subset import Face, subset_of

_OURS = {REGULAR: "NotoSans-Regular", BOLD: "NotoSans-Bold"}
_STAND_IN = "\ufffd"
_ALWAYS_EXPECTED = "".join(map(chr, range(32, 127))) + "\u00b7\u00d7\u2013\u2026"
_MOST_NAMED = 8


@cache
def our_face(weight: int) -> tuple[Face, frozenset[str]]:
    """The bundled Noto Sans at this weight, and the characters that it has."""
    path = Path(__file__).with_name(f"{_OURS[weight]}.ttf")
    characters = frozenset(map(chr, given_font(path, "en").glyphs))
    return Face(_OURS[weight], "Noto Sans", path.read_bytes()), characters


class Fonts:
    """Picks a font for each character: from the user's fonts, then Noto Sans, then the system's."""

    def __init__(self, given: Sequence[Path], language: Language) -> None:
        self.language = language
        self._given = [given_font(path, language.code) for path in given]
        self._faces: dict[int, dict[str, Face | None]] = {REGULAR: {}, BOLD: {}}
        self._expected = set(_as_printed("".join([*language.texts(), _ALWAYS_EXPECTED])))
        self._missing: set[str] = set()
        self._printed: set[str] = set()

    def expect(self, texts: Iterable[str]) -> None:
        """Announces text to come, so that its characters are looked up together and share one
        embedded font.
        """
        self._expected.update(_as_printed("".join(texts)))

    def runs(self, text: str, is_bold: bool = False) -> Iterator[tuple[Face, str]]:
        weight, text = BOLD if is_bold else REGULAR, _as_printed(text)
        faces = self._faces[weight]
        self._printed.update(text)
        if not faces.keys() >= set(text):
            self._choose({*text, *self._expected} - faces.keys(), weight)
        for face, characters in groupby(text, faces.__getitem__):
            run = "".join(characters)
            if face is None:
                self._missing.update(run)
            yield (face, run) if face else (our_face(weight)[0], _STAND_IN * len(run))

    def _choose(self, wanted: set[str], weight: int) -> None:
        for source in sorted(self._given, key=lambda source: source.unlikeness(weight)):
            try:
                wanted -= self._take(source, wanted, weight)
            except Exception:  # A damaged font can raise almost anything.
                raise OptionError(f"--font: {source.path} is damaged") from None
        ours, characters = our_face(weight)
        self._faces[weight] |= {char: ours if char in characters else None for char in wanted}
        wanted -= characters
        sources = system_fonts(weight, self.language.code)
        while wanted and (found := next(sources, None)):
            with suppress(Exception):
                wanted -= self._take(found, wanted, weight)

    def _take(self, source: Source, wanted: set[str], weight: int) -> set[str]:
        if found := {char for char in wanted if ord(char) in source.glyphs}:
            self._faces[weight] |= dict.fromkeys(found, subset_of(source, found, weight))
        return found

    def warnings(self) -> Iterator[str]:
        """Warnings about the characters so far that no font has, or that run from right to left."""
        if self._missing:
            yield self.language.phrase(
                "warning: no font has {characters}, so {stand_in} is printed instead. Install a "
                "font that does, or give one with --font",
                characters=self._named(self._missing),
                stand_in=_STAND_IN,
            )
        if backwards := {c for c in self._printed if unicodedata.bidirectional(c) in ("R", "AL")}:
            yield self.language.phrase(
                "warning: text that runs from right to left, such as {characters}, is not "
                "supported, and may print backwards",
                characters=self._named(backwards),
            )

    def _named(self, characters: set[str]) -> str:
        named = [f"{char} (U+{ord(char):04X})" for char in sorted(characters)[:_MOST_NAMED]]
        if more := len(characters) - len(named):
            named.append(self.language.phrase("{count} more", count=more))
        return self.language.listed(named)


def _as_printed(text: str) -> str:
    """The text with accents joined to their letters, and without invisible characters."""
    if text.isascii():
        return text
    return "".join(
        char
        for char in unicodedata.normalize("NFC", text)
        if unicodedata.category(char) != "Cf" and not "\ufe00" <= char <= "\ufe0f"
    )
