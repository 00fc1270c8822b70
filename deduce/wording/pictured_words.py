"""The phrases for text beside a picture: "the framed 4" rather than "the 4 at r1c3"."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.languages.language import Language, to_translate
from deduce.wording import walls
from deduce.wording.plain_words import PlainWords
from techniques.core.grid import Grid
from techniques.core.squares import (
    NOWHERE,
    Squares,
    count,
    first,
    just,
    members,
    set_of,
)
from techniques.core.subarguments import Wall
from techniques.core.wording_protocol import Voice

_MOST_ONE_BY_ONE = 2


class _Pointing(NamedTuple):
    """The four messages for one way of pointing squares out: for one square or several, with or
    without their number.
    """

    number: str
    numbers: str
    square: str
    squares: str


_FRAMED = _Pointing(
    to_translate("the framed {number}"),
    to_translate("the framed {numbers}"),
    to_translate("the framed square"),
    to_translate("the framed squares"),
)
_HATCHED = _Pointing(
    to_translate("the hatched {number}"),
    to_translate("the hatched {numbers}"),
    to_translate("the hatched square"),
    to_translate("the hatched squares"),
)
_HIGHLIGHTED = _Pointing(
    to_translate("the highlighted {number}"),
    to_translate("the highlighted {numbers}"),
    to_translate("the highlighted square"),
    to_translate("the highlighted squares"),
)


class Highlights(NamedTuple):
    """The squares that a picture points out."""

    framed: Squares
    highlighted: Squares
    hatched: Squares


class SpokenWords(PlainWords):
    """For a screen reader: the same beats as beside the pictures, with the squares named."""

    case_by_case = True


class PicturedWords(SpokenWords):
    """Names squares by how the picture shows them. Any others are named as in plain text."""

    def __init__(
        self, grid: Grid, language: Language, voice: Voice, highlights: Highlights
    ) -> None:
        super().__init__(grid, language, voice)
        self._highlights = highlights

    def at(self, squares: Squares) -> str:
        return ""

    def the(self, squares: Squares) -> str:
        return self._pointed_at(squares) or self._one_by_one(squares) or super().the(squares)

    def names(self, squares: Squares) -> str:
        return self._pointed_at(squares) or self._one_by_one(squares) or self.listed(squares)

    each = names

    def briefly(self, squares: Squares) -> str:
        return self._pointed_at(squares) or self.listed(squares)

    def many(self, squares: Squares) -> str:
        return self._pointed_at(squares) or super().many(squares)

    def kept_by(self, square: Squares, shade: Squares) -> str:
        return self.phrase("{square}, beside a shaded square,", square=self.the(square))

    def pair(self, twins: Squares) -> str:
        return super().pair(twins) if self.is_only_pair(twins) else self.the(twins)

    def twins_of(self, source: Squares, twins: Squares) -> str:
        counted, in_line = self.language.phrase_counted, self.grid.twins[first(source)]
        if twins == in_line & self._highlights.framed:
            return counted("its framed twin", "its framed twins", count(twins))
        if twins == in_line & self._highlights.highlighted:
            return counted("its highlighted twin", "its highlighted twins", count(twins))
        return super().twins_of(source, twins)

    def ends(self, names: Sequence[str], shades: Squares) -> str:
        if count(shades) <= _MOST_ONE_BY_ONE:
            return super().ends(names, shades)
        of_shades = {self.names(just(square)) for square in members(shades)}
        edges = [name for name in names if name not in of_shades]
        return super().ends([self.phrase("the highlighted shades"), *edges], shades)

    def wall(self, wall: Wall) -> str:
        boxed_in = walls.boxed_in_by(self.geometry, wall.squares)
        if boxed_in and boxed_in == self._highlights.hatched:
            return self.phrase("a wall round {square}", square=self._named(boxed_in, _HATCHED))
        return walls.course_of(self, wall.squares)

    def either_wall(self, one: Wall, other: Wall, known: Squares = NOWHERE) -> str:
        return self.wall(one) if self.wall(one) == self.wall(other) else ""

    def both_marks(self, shade: Squares, circle: Squares) -> str:
        if shade | circle == self._highlights.framed and self._are_alike(shade | circle):
            return self.say("So mark the framed squares as shown.")
        return super().both_marks(shade, circle)

    def _named(self, squares: Squares, pointing: _Pointing) -> str:
        is_one, number = count(squares) == 1, self.number(squares)
        if not number or not self._are_alike(squares):
            return self.phrase(pointing.square if is_one else pointing.squares)
        if is_one:
            return self.phrase(pointing.number, number=number)
        return self.phrase(pointing.numbers, numbers=self.numbers(squares))

    def _alike(self, squares: Squares, among: Squares) -> Squares:
        numbers = self.grid.numbers
        return set_of(s for s in members(among) if numbers[s] == numbers[first(squares)])

    def _are_alike(self, squares: Squares) -> bool:
        return self._alike(squares, squares) == squares

    def _pointed_at(self, squares: Squares) -> str:
        highlights = self._highlights
        if squares == highlights.hatched and count(squares) == 1:
            return self._named(squares, _HATCHED)
        for group, pointing in (highlights.framed, _FRAMED), (highlights.highlighted, _HIGHLIGHTED):
            if not squares & ~group:
                return self._told_apart(squares, group, self._named(squares, pointing))
        return ""

    def _told_apart(self, squares: Squares, group: Squares, name: str) -> str:
        """The `name`, with a row or column added if other squares of the `group` have the same
        number. Empty if neither tells the squares apart.
        """
        alike, square = self._alike(squares, group), first(squares)
        if squares in (group, alike):
            return name
        row, column = self.geometry.places[square]
        if squares == alike & self.geometry.row_of(square):
            return self.phrase("{squares} in row {row}", squares=name, row=row)
        if squares == alike & self.geometry.column_of(square):
            return self.phrase("{squares} in column {column}", squares=name, column=column)
        return ""

    def _one_by_one(self, squares: Squares) -> str:
        """Points at each square in turn; empty if any cannot be pointed at, or there are many."""
        names = [self._pointed_at(just(square)) for square in members(squares)]
        return self.language.listed(names) if all(names) and len(names) <= _MOST_ONE_BY_ONE else ""
