"""Reads and matches language codes. The page's static/language.js matches them in the same way."""

import re
from collections.abc import Collection
from typing import NamedTuple

from deduce.languages.subtag_facts import subtag_facts

_SCRIPT = re.compile("[a-z]{4}")
_REGION = re.compile("[a-z]{2}|[0-9]{3}")
_VARIANT = re.compile("[a-z0-9]{5,8}")


class _Locale(NamedTuple):
    language: str
    script: str
    region: str
    stated: set[str]
    """The subtags after the language that the code spells out."""


def as_bcp_47(code: str) -> str:
    """Respells a gettext code: de_AT.UTF-8 is de-AT, and sr_RS@latin is sr-Latn-RS."""
    name, _, modifier = code.partition("@")
    language, *rest = re.split("[-_]", name.partition(".")[0])
    if modifier and (script := subtag_facts()["scripts"].get(modifier.lower())):
        rest.insert(0, script.title())
    elif _VARIANT.fullmatch(modifier):
        rest.append(modifier)
    return "-".join([language, *rest])


def closest(codes: Collection[str], wanted: str) -> str | None:
    """The code that best serves a reader of `wanted`. It has the same language, and either has the
    same script or is a shorter form of `wanted`.
    """
    tag = as_bcp_47(wanted).lower()
    known = {code.lower(): code for code in codes}
    if tag in known:
        return known[tag]
    language = tag.partition("-")[0]
    # With nothing to choose between, en-GB is en without loading Babel.
    if [code for code in known if code.partition("-")[0] == language] == [language]:
        return known[language]
    reader = _likely_locale(tag)
    offered = {code: _likely_locale(code.lower()) for code in codes}
    serving = [code for code in codes if _serves(offered[code], reader)]
    return max(serving, key=lambda code: _closeness(offered[code], reader), default=None)


def _serves(offered: _Locale, reader: _Locale) -> bool:
    is_readable = offered.script == reader.script or offered.stated <= reader.stated
    return offered.language == reader.language and is_readable


def _closeness(offered: _Locale, reader: _Locale) -> tuple[int, ...]:
    return (
        offered.script == reader.script,
        offered.region == reader.region,
        -len(offered.stated - reader.stated),
        len(offered.stated),
    )


def _likely_locale(tag: str) -> _Locale:
    """Fills in the script and region that a tag leaves out, as `Intl.Locale`'s maximize does."""
    facts = subtag_facts()
    language, *stated = tag.split("-")
    language = facts["renamed"].get(language, language)
    script = next(filter(_SCRIPT.fullmatch, stated[:1]), "")
    region = next(filter(_REGION.fullmatch, stated[:2]), "")
    keys = (f"{language}-{script}", f"{language}-{region}", language)
    likely = next(filter(None, map(facts["likely"].get, keys)), "--")
    _, likely_script, likely_region = likely.split("-")
    return _Locale(language, script or likely_script, region or likely_region, set(stated))
