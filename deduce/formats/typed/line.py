"""One line of typed text, with what that line alone can tell."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from deduce.formats.cells import Cell, Entry

_FANCY_DIGITS = r"\xb2\xb3\xb9\u2070-\u2089\u2460-\u24ff\u2776-\u2793"
_WORD = re.compile(rf"[A-Za-z]{{3}}|[^\W\d_A-Za-z{_FANCY_DIGITS}]")
_CAPITALISED = re.compile(r"#?[A-Z][a-z]{2,}[0-9]*")
WIDEST_WHOLE_PUZZLE = 25 * 25
"""In a file of one puzzle a line. A wider line is taken for the row of too large a grid."""


class Kind(Enum):
    BLANK = auto()
    BREAK = auto()
    """Ends a grid for certain, as a blank line may not."""
    ROW = auto()
    """Every token is a square. It may yet prove to be a title or a size."""
    SIZE = auto()
    TEXT = auto()
    NAME = auto()
    COLUMNS = auto()
    """Names the columns. The scanner passes it over, and tells the next line."""
    READ = auto()
    """Puzzles in another format, which its own reader has dealt with."""
    END = auto()


@dataclass(slots=True)
class Line:
    kind: Kind
    number: int = 0
    text: str = ""
    tokens: list[str] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    """Of the tokens, those that are squares."""
    compact: bool = False
    """Typed with nothing between its squares."""
    gaps: tuple[int, ...] = ()
    """Where a spreadsheet's empty cells were."""
    rules_above: int = 0
    """How many ruled lines and // comments stand directly above it."""
    certain: bool = False
    """Labelled as a row, or typed between row separators: no header, and no title."""
    comment: bool = False
    value: object = None
    """The two sides of a SIZE, or the id or title of a NAME."""
    entries: Iterable[Entry] = ()
    array_name: str | None = None
    """For a READ that is a bare array: the variable that it is given to, or else empty."""
    raw: str = ""
    """The whole line, where its spacing or the marks at its ends may matter."""
    columns_above: int = 0
    """How many columns the header directly above it names."""
    row_among_words: "Line | None" = None
    """For a TEXT, the row that it would be without the words at its ends."""

    @property
    def names_its_place(self) -> bool:
        """Whether it is a first row as we write it to leave no doubt: `r1` under `c1 c2`.

        >>> rows("c1 c2", "r1 1 2")[0].names_its_place, line("r1 1 2").names_its_place
        (True, False)
        """
        return self.certain and self.columns_above == self.width and self.raw.lstrip()[:2] == "r1"

    @property
    def width(self) -> int:
        """How many tokens it has.

        >>> line("10 2 3").width, line("1023").width
        (3, 4)
        """
        return len(self.tokens)

    @property
    def wordy(self) -> bool:
        """Whether it has a word in it, and may be prose.

        >>> line("Level 3").wordy, line("a b c").wordy
        (True, False)
        """
        return not self.certain and has_a_word(self.text)

    @property
    def capitalised(self) -> bool:
        """Whether it is one word with a capital, as a row of letters seldom is.

        >>> line("Level3").capitalised, line("EASY").capitalised
        (True, False)
        """
        return bool(_CAPITALISED.fullmatch(self.text))


def has_a_word(text: str) -> bool:
    """Three letters together make a word, as does any letter that no square can hold.

    >>> has_a_word("day 1"), has_a_word("数独"), has_a_word("1a2b")
    (True, True, False)
    """
    return bool(_WORD.search(text))


def has_letters(rows: Iterable[Line]) -> bool:
    """Whether any square of these rows is a letter.

    >>> has_letters(rows("1 2", "a 1"))
    True
    """
    return any(cell.letter for row in rows for cell in row.cells)
