"""What the Unicode CLDR knows about the parts of language codes."""

import json
import pkgutil
from collections.abc import Collection
from functools import cache
from typing import TypedDict

_FILE = "subtag_facts.json"
PLACE_IN_THE_LIBRARY = f"deduce/languages/{_FILE}"


class SubtagFacts(TypedDict):
    """All in lower case, with hyphens."""

    likely: dict[str, str]
    """The full form of a code, as in {"zh-tw": "zh-hant-tw"}."""
    renamed: dict[str, str]
    """The current code of a language, as in {"iw": "he"}."""
    scripts: dict[str, str]
    """The code of a script by its name, as in {"latin": "latn"}."""


@cache
def subtag_facts() -> SubtagFacts:
    """The facts packed into the static site, which has no Babel; or, outside it, Babel's."""
    try:
        facts: SubtagFacts = json.loads(pkgutil.get_data("deduce.languages", _FILE) or b"")
    except FileNotFoundError:
        return _from_babel()
    return facts


def packed(codes: Collection[str]) -> bytes:
    """The facts that are needed to choose among these codes, as JSON."""
    facts = _from_babel()
    languages = {_language_of(code.lower()) for code in codes}
    languages |= {facts["renamed"].get(language, language) for language in languages}
    facts["likely"] = {
        code: full for code, full in facts["likely"].items() if _language_of(code) in languages
    }
    facts["renamed"] = {old: new for old, new in facts["renamed"].items() if new in languages}
    return json.dumps(facts, sort_keys=True).encode()


def _from_babel() -> SubtagFacts:
    # Imported here, so that English starts without loading Babel.
    from babel.core import Locale, get_global

    likely = get_global("likely_subtags")
    return {
        "likely": {_plain(code): _plain(full) for code, full in likely.items()},
        "renamed": dict(get_global("language_aliases")),
        "scripts": {name.lower(): code.lower() for code, name in Locale("en").scripts.items()},
    }


def _plain(code: str) -> str:
    return code.lower().replace("_", "-")


def _language_of(code: str) -> str:
    return code.partition("-")[0]
