"""Links that our own page shares: any address, then `#p=` and the position as typed text."""

import re
from urllib.parse import unquote

# Brackets are taken only round a circled square, so that those round the whole link are left out.
_POSITION = re.compile(r"#p=((?:[\w,./%#:?-]|\(\w{1,6}\))++)")


def has_links(line: str) -> bool:
    return bool(positions_in(line))


def positions_in(line: str) -> list[str]:
    """The text after each `#p=`. Other sites put page numbers there, so it needs several rows."""
    if "#p=" not in line:
        return []
    texts = dict.fromkeys(map(unquote, _POSITION.findall(line)))
    return [text for text in texts if re.search("[/\n].", text) and "#p=" not in text]
