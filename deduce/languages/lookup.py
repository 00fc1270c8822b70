"""From a language's code, or the path of a catalogue, to the language."""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from deduce.errors import OptionError
from deduce.languages.codes import as_bcp_47, closest
from deduce.languages.language import ENGLISH, Language
from deduce.runtime import limits

FOLDER = Path(__file__).parent
Choice: TypeAlias = str | os.PathLike[str] | Language
"""A code, such as "de", or the path of a gettext catalogue."""


def language_named(choice: Choice) -> Language:
    if choice == "en":
        return ENGLISH
    if isinstance(choice, Language):
        return choice
    if not isinstance(choice, str | os.PathLike):
        raise OptionError('the language must be a code, such as "de", or the path of a catalogue')
    if isinstance(choice, str) and not choice.lower().endswith((".po", ".mo")):
        return _ours(code_among(our_codes(), choice))
    return _theirs(Path(choice))


def our_codes() -> list[str]:
    return ["en", *sorted(as_bcp_47(path.stem) for path in FOLDER.glob("*.po"))]


def code_among(codes: Collection[str], wanted: str) -> str:
    """The closest of the codes to `wanted`. For example, de-AT and de_AT.UTF-8 fall back to de."""
    if found := closest(codes, wanted):
        return found
    raise OptionError(f"there is no language {wanted[:20]!r}; there are {ENGLISH.listed([*codes])}")


def languages_with(catalogues: Iterable[str | os.PathLike[str]]) -> dict[str, Language]:
    """Every language by its code: ours, and those that the given catalogues add or override."""
    paths = [catalogues] if isinstance(catalogues, str | os.PathLike) else catalogues
    theirs: dict[str, Language] = {}
    for path in paths:
        language = _theirs(Path(path))
        if language.code in theirs:
            raise OptionError(f"{path} is the second catalogue for {language.code}; merge the two")
        theirs[language.code] = language
    return {code: _ours(code) for code in our_codes()} | theirs


@lru_cache(maxsize=32)
def _ours(code: str) -> Language:
    if code == "en":
        return ENGLISH
    # Imported here, so that English starts without loading Babel.
    from deduce.languages.catalogues import phrasebook_of, read_catalogue
    from deduce.languages.translation import Translation

    (path,) = (path for path in FOLDER.glob("*.po") if as_bcp_47(path.stem) == code)
    return Translation(phrasebook_of(read_catalogue(path), path), (_ours, (code,)))


def _theirs(path: Path) -> Language:
    if path.suffix.lower() not in (".po", ".mo"):
        raise OptionError(f"{path} is not a gettext catalogue, whose name ends in .po or .mo")
    try:
        with path.open("rb") as file:
            content = file.read(limits.LARGEST_CATALOGUE + 1)
    except (OSError, ValueError) as error:
        raise OptionError(f"{path}: {getattr(error, 'strerror', error)}") from None
    if len(content) > limits.LARGEST_CATALOGUE:
        raise OptionError(f"{path} is larger than {limits.LARGEST_CATALOGUE:,} bytes")
    return _read(path, content)


@lru_cache(maxsize=32)
def _read(path: Path, content: bytes) -> Language:
    """The language of a user's catalogue. A message that it lacks comes from our own catalogue for
    that language, or else stays English.

    Workers are sent the `content` and not just the path, since the file may change while a server
    runs.
    """
    from deduce.languages.catalogues import check, phrasebook_of, read_catalogue
    from deduce.languages.translation import Translation

    check(catalogue := read_catalogue(path, content), path)
    book = phrasebook_of(catalogue, path)
    with suppress(OptionError):
        if isinstance(ours := _ours(code_among(our_codes(), book["code"])), Translation):
            book["messages"] = ours.book["messages"] | book["messages"]
    return Translation(book, (_read, (path, content)))
