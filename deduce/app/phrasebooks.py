"""Packs translations as JSON for the static site's engine, which has no Babel to read .po files."""

import json
import pkgutil
from functools import cache

from deduce.app.request_language import Languages
from deduce.languages.language import ENGLISH
from deduce.languages.lookup import languages_with
from deduce.languages.translation import Translation

_FILE = "phrasebooks.json"
PLACE_IN_THE_LIBRARY = f"deduce/app/{_FILE}"


def packed(languages: Languages) -> bytes:
    books = [language.book for language in languages.values() if isinstance(language, Translation)]
    return json.dumps(books, ensure_ascii=False, sort_keys=True).encode()


@cache
def unpacked() -> Languages:
    """The languages packed into the site; or, outside a built site, the built-in languages."""
    try:
        books = json.loads(pkgutil.get_data("deduce.app", _FILE) or b"[]")
    except FileNotFoundError:
        return languages_with(())
    return {ENGLISH.code: ENGLISH} | {book["code"]: Translation(book) for book in books}
