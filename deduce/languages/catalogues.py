"""Reads a gettext catalogue, with Babel, which also knows each language's lists and numbers."""

import re
import struct
from collections.abc import Iterator
from gettext import c2py
from io import BytesIO
from pathlib import Path
from typing import Literal

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.messages import Catalog
from babel.messages.mofile import read_mo
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

from deduce.errors import OptionError
from deduce.languages.codes import as_bcp_47
from deduce.languages.translation import Phrasebook
from deduce.languages.translation_checks import faults_in

_CODE = re.compile("[A-Za-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,2}")
_COUNTS_OF_EVERY_KIND = (*range(1, 200), 0, 1_000_000)


def read_catalogue(path: Path, content: bytes | None = None) -> Catalog:
    try:
        content = path.read_bytes() if content is None else content
        if path.suffix.lower() == ".mo":
            return read_mo(BytesIO(content))
        return read_po(BytesIO(content.removeprefix(b"\xef\xbb\xbf")), abort_invalid=True)
    except PoFileError as error:
        raise OptionError(f"{path}: line {error.lineno + 1} is not part of a catalogue") from None
    except OSError as error:
        raise OptionError(f"{path}: {error.strerror or 'this is not a catalogue'}") from None
    except (ValueError, LookupError, struct.error) as error:
        raise OptionError(f"{path}: this is not a gettext catalogue ({error})") from None


def entries_of(catalogue: Catalog) -> Iterator[tuple[list[str], list[str], int | None]]:
    """The English, the translations and the line of each message that is translated."""
    for message in catalogue:
        english, texts = (
            [part] if isinstance(part, str) else list(part or ())
            for part in (message.id, message.string)
        )
        if message.id and texts and all(texts) and not message.fuzzy:
            yield english, texts, message.lineno


def check(catalogue: Catalog, path: Path) -> None:
    for english, texts, line in entries_of(catalogue):
        for text in texts:
            try:
                fault = next(faults_in(english, text), "")
            except ValueError as error:
                fault = str(error)
            if fault:
                place = f"line {line}" if line else f"for {english[0][:40]!r}"
                raise OptionError(f"{path}: {place}: {fault}")


def phrasebook_of(catalogue: Catalog, path: Path) -> Phrasebook:
    """The catalogue as plain data. Its language is the one in its header, or else its file name."""
    code = as_bcp_47(str(catalogue.locale_identifier or path.stem))
    if not _CODE.fullmatch(code):
        raise OptionError(f'{path} names no language; its header needs a line like "Language: fr"')
    locale = _locale(code)
    catalogue.locale = locale
    try:
        index_for = c2py(catalogue.plural_expr)
        plurals = {locale.plural_form(n): index_for(n) for n in reversed(_COUNTS_OF_EVERY_KIND)}
    except (ValueError, ZeroDivisionError):
        raise OptionError(f"{path}: the formula in its Plural-Forms cannot be used") from None
    is_known = code.lower().startswith(locale.language)
    name = (locale.display_name if is_known else None) or code
    return {
        "code": code,
        "name": name[0].upper() + name[1:],
        "messages": {english[0]: texts for english, texts, _ in entries_of(catalogue)},
        "plural": catalogue.plural_expr,
        "plurals": plurals,
        "lists": {
            "and": _separators(locale, "standard"),
            "or": _separators(locale, "or"),
        },
        "decimal": get_decimal_symbol(locale),
        "thousands": get_group_symbol(locale),
        "percent": format_percent(0.12, locale=locale).replace("12", "{}"),
    }


def _locale(code: str) -> Locale:
    """Babel's locale for a language code; English if CLDR does not know the language."""
    for name in (code.replace("-", "_"), code.partition("-")[0]):
        try:
            return Locale.parse(name)
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en")


def _separators(locale: Locale, style: Literal["standard", "or"]) -> list[str]:
    """The separators in a list: after the first item, between others, and before the last. Empty
    for English, where CLDR's commas differ from ours, and for a language that CLDR lacks.
    """
    if locale.language == "en":
        return []
    return re.split("[0-3]", format_list(list("0123"), style, locale))[1:4]
