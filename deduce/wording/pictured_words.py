"""The phrases for text beside a picture: "the framed 4" rather than "the 4 at r1c3"."""

from typing import NamedTuple

from deduce.languages.language import Language, to_translate
from deduce.wording import walls
from deduce.wording.highlights import Highlights
from deduce.wording.plain_words import PlainWords
from techniques.core.grid import Grid
from techniques.core.squares import (
    NOWHERE,
    Square,
    Squares,
    count,
    first,
    just,
    members,
    set_of,
    union,
)
from techniques.core.subarguments import Wall
from techniques.core.wording_protocol import Voice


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
_LETTERED = _Pointing(
    to_translate("the {number} marked {letters}"),
    to_translate("the {numbers} marked {letters}"),
    to_translate("the square marked {letters}"),
    to_translate("the squares marked {letters}"),
)


class PicturedWords(PlainWords):
    """Names squares by how the picture shows them. Any others are named as in plain text."""

    def __init__(
        self, grid: Grid, language: Language, voice: Voice, highlights: Highlights
    ) -> None:
        super().__init__(grid, language, voice)
        self._highlights, self.draws_walls = highlights, highlights.walls_drawn

    def letter_on(self, square: Square) -> str:
        return self._highlights.letters.get(square, "").rstrip("12") if self.draws_walls else ""

    def at(self, squares: Squares) -> str:
        if letters := self._letters(squares):
            return self.phrase(" ({names})", names=letters)
        return "" if self.draws_walls else super().at(squares)

    def the(self, squares: Squares) -> str:
        if letters := self._letters(squares):
            group = set_of(s for s in self._highlights.letters if self._letters(just(s)) == letters)
            name = self._named(squares, _LETTERED, letters)
            return self._told_apart(squares, group | squares, name) or super().the(squares)
        return self._pointed_at(squares) or self._one_by_one(squares) or super().the(squares)

    def names(self, squares: Squares) -> str:
        badges = list(self._highlights.letters.values())
        own = [self._highlights.letters.get(square, "?") for square in members(squares)]
        if all(badges.count(badge) == 1 and badge != "?" for badge in own):
            letters = self._letters(squares)
            return self.language.phrase_counted(
                "square {letters}", "squares {letters}", len(own), letters=letters
            )
        return self.the(squares) if self._is_shown(squares) else self.listed(squares)

    def each(self, squares: Squares) -> str:
        return self.language.listed([self.the(just(square)) for square in members(squares)])

    def briefly(self, squares: Squares) -> str:
        """As in "A and B", for an argument that lists many squares."""
        letters = [self._highlights.letters.get(square) for square in members(squares)]
        badges = list(self._highlights.letters.values())
        is_plain = all(badges.count(str(letter)) == 1 for letter in letters)
        return self._letters(squares) if is_plain else self.each(squares)

    def many(self, squares: Squares) -> str:
        return self.the(squares) if squares == self._highlights.framed else super().many(squares)

    def kept_by(self, square: Squares, shade: Squares) -> str:
        if self._letters(shade):
            return self.neighbour(square, shade)
        return self.phrase("{square}, beside a shaded square,", square=self.the(square))

    def pair(self, twins: Squares) -> str:
        return super().pair(twins) if self.is_only_pair(twins) else self.the(twins)

    def twins_of(self, source: Squares, twins: Squares) -> str:
        if not (letters := self._letters(twins)):
            return super().twins_of(source, twins)
        return self.language.phrase_counted(
            "its twin {letters}", "its twins {letters}", count(twins), letters=letters
        )

    def wall(self, wall: Wall) -> str:
        if not self.draws_walls:
            return super().wall(wall)
        if boxed_in := walls.boxed_in_by(self.geometry, wall.squares):
            hatched = union(drawn.behind(self.geometry) for drawn in self._highlights.walls)
            name = self._named(boxed_in, _HATCHED)
            square = self._told_apart(boxed_in, hatched | boxed_in, name) or self.listed(boxed_in)
            return self.phrase("a wall round {square}", square=square)
        return walls.course_of(self, wall.squares)

    def either_wall(self, one: Wall, other: Wall, known: Squares = NOWHERE) -> str:
        if not self.draws_walls:
            return super().either_wall(one, other, known)
        return self.wall(one) if self.wall(one) == self.wall(other) else ""

    def both_marks(self, shade: Squares, circle: Squares) -> str:
        if shade | circle == self._highlights.framed:
            return self.say("So mark the framed squares as shown.")
        return super().both_marks(shade, circle)

    def _is_shown(self, squares: Squares) -> bool:
        highlights = self._highlights
        lettered = set_of(highlights.letters)
        return not squares & ~(
            highlights.framed | highlights.highlighted | highlights.hatched | lettered
        )

    def _letters(self, squares: Squares) -> str:
        """The squares' letters as a list in words; empty if any square has no letter."""
        letters = [self._highlights.letters.get(square, "") for square in members(squares)]
        return self.language.listed(list(dict.fromkeys(letters))) if all(letters) else ""

    def _named(self, squares: Squares, pointing: _Pointing, letters: str = "") -> str:
        is_one, number = count(squares) == 1, self.number(squares)
        if not number or self._alike(squares, squares) != squares:
            return self.phrase(pointing.square if is_one else pointing.squares, letters=letters)
        if is_one:
            return self.phrase(pointing.number, number=number, letters=letters)
        return self.phrase(pointing.numbers, numbers=self.numbers(squares), letters=letters)

    def _alike(self, squares: Squares, among: Squares) -> Squares:
        numbers = self.grid.numbers
        return set_of(s for s in members(among) if numbers[s] == numbers[first(squares)])

    def _pointed_at(self, squares: Squares) -> str:
        highlights = self._highlights
        groups = (
            (highlights.framed, _FRAMED),
            (highlights.hatched, _HATCHED),
            (highlights.highlighted, _HIGHLIGHTED),
        )
        for group, pointing in groups:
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
        are_alike = self._alike(squares, squares) == squares
        can_point = all(self._pointed_at(just(square)) for square in members(squares))
        return self.each(squares) if can_point or not are_alike else ""
