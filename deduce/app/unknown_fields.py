"""Warns about unknown keys in a request.

Puzzle files carry many such keys, so they are ignored. But ignoring a misspelt option would
silently change the answer.
"""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from itertools import islice

from deduce.errors import OptionError
from deduce.runtime.safe_text import plain

_MOST_LOOKED_AT = 100
_LONGEST_SHOWN = 40
_HARMLESS = {"format", "id", "labels", "title"}
"""Keys whose misspelling changes no answer, and so gets no warning."""
_OTHER_NAMES = {"all": "all_moves", "black": "shaded", "white": "circled", "unshaded": "circled"}


def warnings_about(
    unknown: Iterable[str], known: Collection[str], elsewhere: Collection[str], strict: bool
) -> list[str]:
    """Returns a warning for each key that looks misspelt, or is an option of another route.

    With `strict`, any unknown key raises an error instead.
    """
    warnings = []
    for key in islice(unknown, _MOST_LOOKED_AT):
        shown, meant = f'"{plain(key[:_LONGEST_SHOWN])}"', _meant_by(key[:_LONGEST_SHOWN], known)
        advice = f'; did you mean "{meant}"?' if meant else "."
        if strict:
            raise OptionError(f"{shown} is not a key of this route{advice}")
        if meant or key in elsewhere:
            warnings.append(f"{shown} is not a key of this route, and was ignored{advice}")
    return warnings


def _meant_by(key: str, known: Collection[str]) -> str | None:
    spelt = re.sub("(?<=[a-z])(?=[A-Z])|[- ]", "_", key.strip("- ")).lower()
    close = get_close_matches(_OTHER_NAMES.get(spelt, spelt), known, 1, cutoff=0.72)
    close = close or [name for name in known if sorted(name) == sorted(spelt)]
    return close[0] if close and close[0] not in _HARMLESS else None
