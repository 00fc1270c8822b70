"""One line of pasted text, with what that line alone can tell."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from deduce.formats.cells import Entry, Table, cells_of

_FANCY_DIGITS = r"\xb2\xb3\xb9\u2070-\u2089\u2460-\u24ff\u2776-\u2793"
_WORD = re.compile(rf"[A-Za-z]{{3}}|[^\W\d_A-Za-z{_FANCY_DIGITS}]")
_CAPITALISED = re.compile(r"#?[A-Z][a-z]{2,}[0-9]*")


class Kind(Enum):
    BLANK = auto()
    BREAK = auto()
    """Ends a grid for certain, as a blank line may not."""
    ROW = auto()
    """Every token is a square. It may yet prove to be a title or a size."""
    SIZE = auto()
    """As in `5x5`."""
    TEXT = auto()
    COMMENT = auto()
    NAME = auto()
    """`# id: ...` or `# title: ...`."""
    COLUMN_NAMES = auto()
    OTHER_FORMAT = auto()
    END = auto()


@dataclass(slots=True)
class Line:
    kind: Kind
    number: int = 0
    text: str = ""
    """Without its row label, comment sign and padding."""
    tokens: Sequence[str] = ()
    raw: str = ""
    """With all of those, and its spacing."""
    compact: bool = False
    """Typed with nothing between its squares."""
    certain: bool = False
    """Surely meant as a row, since it has a row's label or stands between row separators."""
    rules_above: int = 0
    """How many ruled lines and // comments stand directly above it."""
    columns_above: int = 0
    """How many columns the header directly above it names."""

    @property
    def is_ours(self) -> bool:
        """Whether it is a first row as we label it to leave no doubt: `r1` under `c1 c2`."""
        return self.certain and self.columns_above == self.width and self.raw.lstrip()[:2] == "r1"

    @property
    def width(self) -> int:
        return len(self.tokens)

    @property
    def squares(self) -> int:
        """How many of its tokens are squares."""
        return len(cells_of(self.tokens))

    @property
    def is_text(self) -> bool:
        return self.kind is Kind.TEXT or self.kind is Kind.COMMENT

    @property
    def wordy(self) -> bool:
        """Whether it has a word in it, and may be prose."""
        return not self.certain and has_a_word(self.text)

    @property
    def capitalised(self) -> bool:
        """Whether it is one word with a capital, as a row of letters seldom is."""
        return bool(_CAPITALISED.fullmatch(self.text))


@dataclass(slots=True)
class OtherFormat(Line):
    """Stands for puzzles that another format's reader has dealt with. They pass through the
    pipeline so that they get the titles above them, and so that their answers are passed over."""

    entries: Iterable[Entry] = ()
    array_name: str | None = None
    """For a bare array: its label or the variable that it is given to, or else empty."""


Source: TypeAlias = tuple[int, str] | OtherFormat
"""A line of text with its number, or what another reader made of some lines."""


def has_a_word(text: str) -> bool:
    """Three letters together make a word, as does any letter that no square can hold."""
    return bool(_WORD.search(text))


def table_in(rows: Iterable[Line]) -> Table:
    return [row.tokens for row in rows]
