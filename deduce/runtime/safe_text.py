"""Keeps users' text as text, wherever it is shown."""

import unicodedata

_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def plain(text: object) -> str:
    """On one line, with control characters spelt out so that no terminal obeys them."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in ("Cc", "Cs", "Cn", "Zl", "Zp")
        or char in _DIRECTION_CONTROLS
        else char
        for char in str(text)
    )


def spreadsheet_cell(text: object) -> str:
    """Like `plain`, with a quote before anything that a spreadsheet would run as a formula."""
    cell = plain(text)
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@\uff1d\uff0b\uff0d\uff20")) else cell
