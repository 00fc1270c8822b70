"""Links that our own page shares: any address, then `#p=` and the position as typed text."""

import re
from urllib.parse import unquote

# Brackets belong to the link only as a circle, so that one round the whole link is left out.
_POSITION = re.compile(r"#p=((?:[\w,./%#:?-]|\(\w{1,6}\))++)")


def has_links(line: str) -> bool:
    return bool(positions_in(line))


def positions_in(line: str) -> list[str]:
    """Other sites number pages in this way, but a position has several rows and holds no link."""
    if "#p=" not in line:
        return []
    texts = dict.fromkeys(map(unquote, _POSITION.findall(line)))
    return [text for text in texts if re.search("[/\n].", text) and "#p=" not in text]
