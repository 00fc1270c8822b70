"""Noun phrases for the numbers and places of a grid, in plain text."""

from deduce.languages.language import Language
from techniques.core.grid import Grid
from techniques.core.squares import Squares, first, just, members

_LONGEST_LIST = 12
_VOWEL_SOUNDS = "aefhilmnorsx"


class Places:
    def __init__(self, grid: Grid, language: Language) -> None:
        self.grid, self.geometry, self.language = grid, grid.geometry, language
        self.phrase = language.phrase

    def number(self, squares: Squares) -> str:
        label = self.grid.label(squares.bit_length() - 1)
        return label if label.isdigit() else self._as_a_noun(label)

    def _label(self, squares: Squares) -> str:
        return self.grid.label(squares.bit_length() - 1)

    def _as_a_noun(self, label: str) -> str:
        if not label.isalpha():
            return label
        # Translators: A letter in a grid of letters. It goes wherever a number such as 4 does.
        return self.phrase("{letter}", letter=label)

    def numbers(self, squares: Squares) -> str:
        label = self._label(squares)
        if label.isdigit():
            return self.phrase("{number}s", number=label)
        return self.phrase("{letter}'s", letter=label)

    def a_number(self, square: Squares) -> str:
        label = self._label(square)
        return self._with_article(label) if label else self.phrase("a blank square")

    def a_value(self, number: int) -> str:
        """Like `a_number`, for a number that need not be in the grid."""
        return self._with_article(self.grid.labels.get(number) or str(number))

    def _with_article(self, number: str) -> str:
        eleven_or_eighteen = number[:2] in ("11", "18") and len(number) % 3 == 2
        if number[0] == "8" or eleven_or_eighteen or number[0].lower() in _VOWEL_SOUNDS:
            return self.phrase("an {number}", number=self._as_a_noun(number))
        return self.phrase("a {number}", number=self._as_a_noun(number))

    def listed(self, squares: Squares) -> str:
        """As in "r1c1, r1c2 and r2c1"."""
        names, last = self.geometry.names, squares.bit_length() - 1
        if squares == just(last):
            return names[last]
        return self.language.listed(list(map(names.__getitem__, members(squares))))

    def some_of(self, squares: Squares, most: int = _LONGEST_LIST) -> str:
        """Like `listed`, but a long list ends in "and 12 more squares"."""
        names = [self.geometry.names[square] for square in members(squares)]
        if len(names) > most:
            names[most - 2 :] = [self.phrase("{count} more squares", count=len(names) - most + 2)]
        return self.language.listed(names)

    def line(self, squares: Squares) -> str:
        row, column = self.geometry.places[squares.bit_length() - 1]
        if squares & self.geometry.rows[row - 1] == squares:
            return self.phrase("row {row}", row=row)
        return self.phrase("column {column}", column=column)

    def area(self, squares: Squares) -> str:
        """Names the row, the column or the smallest block that holds the squares."""
        rows, columns = zip(*self.geometry.places_of(squares), strict=True)
        top, left, bottom, right = min(rows), min(columns), max(rows), max(columns)
        if top == bottom or left == right:
            return self.line(squares)
        return self.phrase(
            "rows {top} to {bottom}, columns {left} to {right}",
            top=top,
            bottom=bottom,
            left=left,
            right=right,
        )

    def edge(self, squares: Squares) -> str:
        rows, columns = self.geometry.rows, self.geometry.columns
        if not squares & ~rows[0]:
            return self.phrase("the top edge")
        if not squares & ~rows[-1]:
            return self.phrase("the bottom edge")
        return (
            self.phrase("the left edge") if squares & columns[0] else self.phrase("the right edge")
        )

    def corner(self, square: Squares) -> str:
        top, left = square & self.geometry.rows[0], square & self.geometry.columns[0]
        if top and left:
            return self.phrase("the top left corner")
        if top:
            return self.phrase("the top right corner")
        if left:
            return self.phrase("the bottom left corner")
        return self.phrase("the bottom right corner")

    def one_of(self, square: Squares, pair: Squares) -> str:
        comes_first = first(pair) == first(square)
        if pair & ~self.geometry.row_of(first(pair)):
            return self.phrase("the upper one") if comes_first else self.phrase("the lower one")
        return self.phrase("the left one") if comes_first else self.phrase("the right one")

    def is_only_pair(self, twins: Squares) -> bool:
        """Whether these two twins are the only squares with their number in their line."""
        one, other = members(twins)
        return not self.grid.twins[one] & self.grid.twins[other]
