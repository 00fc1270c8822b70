"""One square as people type it."""

import re
from functools import lru_cache

from deduce.formats.cells import Cell
from deduce.runtime import limits

_CELL = re.compile(r"(#|\()?(?:([0-9]+)(?:\.0+)?|([A-Za-z])|\.)(\))?")
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]{1,20})?[eE]\+0[0-5]")
_COMPACT = re.compile(r"#.|\(.\)|.")


@lru_cache(maxsize=1024)
def cell_of(token: str) -> Cell | None:
    """A number, a letter or `.`, perhaps shaded or circled. None for anything else.

    >>> cell_of("#3")
    Cell(number=3, letter='', mark='#')
    >>> cell_of("3.0") == cell_of("3"), cell_of("(3")
    (True, None)
    """
    if _is_whole_with_an_exponent(token):
        return Cell(int(float(token)))
    if len(token) > 20:
        return Cell(limits.LARGEST_NUMBER + 1) if token.isdecimal() else None
    match = _CELL.fullmatch(token)
    if not match:
        return None
    mark, digits, letter, closing = match.groups("")
    if (mark == "(") != bool(closing):
        return None
    return Cell(int(digits) if digits else None, letter, mark)


def _is_whole_with_an_exponent(token: str) -> bool:
    """NumPy saves whole numbers in this way.

    >>> _is_whole_with_an_exponent("1.200e+01"), _is_whole_with_an_exponent("1.250e+01")
    (True, False)
    """
    return bool(_EXPONENT.fullmatch(token)) and float(token).is_integer()


def compact_tokens(token: str) -> list[str]:
    """Splits a row that has nothing between its one-character squares.

    >>> compact_tokens("#12(3)")
    ['#1', '2', '(3)']
    """
    return _COMPACT.findall(token) if "#" in token or "(" in token else list(token)
