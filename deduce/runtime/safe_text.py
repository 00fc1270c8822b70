"""Escapes users' text, so that no terminal or spreadsheet takes it as a command."""

import unicodedata

_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def plain(text: object) -> str:
    """The text on one line, with control characters escaped so that no terminal obeys them."""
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
