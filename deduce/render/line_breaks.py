"""Where lines may break, and how wide they are in a terminal, where Japanese takes two columns."""

import re
import textwrap
from collections.abc import Callable
from unicodedata import combining, east_asian_width

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"
_NEVER_FIRST = "、。，．・：；？！）」』】〕〉》ー々…ぁぃぅぇぉっゃゅょァィゥェォッャュョ"  # noqa: RUF001
_NEVER_LAST = "（「『【〔〈《"  # noqa: RUF001
_UNBREAKABLE = (
    # A word in katakana stays whole, and so does a number with its counter.
    f"[{_NEVER_LAST}]*(?:[\u30a1-\u30fa\u30fc]{{1,12}}|[0-9]+[{_WIDE}]|[{_WIDE}]|[^ {_WIDE}]+)"
    f"[{_NEVER_FIRST}]* *| +"
)
"""Matches a run of text that must stay on one line. It is left as a string, since compiling its
ranges at import would slow every start.
"""


def has_wide_characters(text: str) -> bool:
    return not text.isascii() and re.search(f"[{_WIDE}]", text) is not None


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text if not combining(char))


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def broken_into_lines(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    """Wraps text that may hold Japanese, which has no spaces. A line may break between any two of
    its characters, except before closing punctuation or after an opening bracket.
    """
    lines, used, runs = [""], 0.0, re.findall(_UNBREAKABLE, text)
    # Keep the last two runs together, so the last line is never one character and a stop.
    for run in [*runs[:-2], "".join(runs[-2:])]:
        if lines[-1] and used + measure(run.rstrip(" ")) > width:
            lines, used = [*lines, ""], 0
        lines[-1] += run
        used += measure(run)
    return [line.rstrip(" ") for line in lines if line]


def wrapped(text: str, width: int, lead: str = "") -> list[str]:
    """Wraps the text after `lead`, indenting later lines to the width of `lead`."""
    indent = " " * width_of(lead)
    if not has_wide_characters(lead + text):
        return textwrap.wrap(
            text, width, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
        )
    lines = broken_into_lines(text, width - len(indent), width_of)
    return [(indent if index else lead) + line for index, line in enumerate(lines)]
