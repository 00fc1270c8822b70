"""Text as a terminal shows it, where a Japanese character is two columns wide."""

import re
import textwrap
from unicodedata import combining, east_asian_width

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"
_NEVER_FIRST = "、。，．・：；？！）」』】〕〉》ー々…ぁぃぅぇぉっゃゅょァィゥェォッャュョ"  # noqa: RUF001
_NEVER_LAST = "（「『【〔〈《"  # noqa: RUF001
_UNBREAKABLE = re.compile(
    # A word in katakana stays whole, and so does a number with its counter.
    f"[{_NEVER_LAST}]*(?:[\u30a1-\u30fa\u30fc]{{1,12}}|[0-9]+[{_WIDE}]|[{_WIDE}]|[^ {_WIDE}]+)"
    f"[{_NEVER_FIRST}]* *| +"
)


def has_wide_characters(text: str) -> bool:
    return not text.isascii() and re.search(f"[{_WIDE}]", text) is not None


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text if not combining(char))


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def unbreakable_runs(text: str) -> list[str]:
    """Japanese has no spaces, and may break anywhere but before a stop or after a bracket."""
    return _UNBREAKABLE.findall(text)


def wrapped(text: str, width: int, lead: str = "") -> list[str]:
    """Lines after the first are indented as far as the `lead`."""
    indent = " " * width_of(lead)
    if not has_wide_characters(lead + text):
        return textwrap.wrap(
            text, width, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
        )
    lines = [""]
    for run in unbreakable_runs(text):
        if lines[-1] and width_of(indent + lines[-1] + run.rstrip(" ")) > width:
            lines.append("")
        lines[-1] += run
    return [(indent if n else lead) + line.rstrip(" ") for n, line in enumerate(lines) if line]
