"""The phrases and shared sentences that techniques ask for, in text with no picture."""

from collections.abc import Sequence

from deduce.languages.language import Language
from deduce.wording import walls
from deduce.wording.places import Places
from techniques.core.grid import Grid
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, count, first, just, members
from techniques.core.subarguments import Breach, Repeat, Wall
from techniques.core.wording_protocol import Voice

_MOST_CONCLUDED_BY_NAME = 12


class PlainWords(Places):
    """Implements `techniques.core.wording_protocol.Words`, which says what each method gives."""

    case_by_case = False
    """Whether each beat must keep to one case, so that it can have a picture."""

    def __init__(self, grid: Grid, language: Language, voice: Voice = Voice.DOING) -> None:
        super().__init__(grid, language)
        self.voice, self.say, self.say_counted = voice, language.say, language.say_counted

    def in_voice(self, voice: Voice) -> "PlainWords":
        return self if voice is self.voice else PlainWords(self.grid, self.language, voice)

    names = each = briefly = Places.listed

    def the(self, squares: Squares) -> str:
        square = squares.bit_length() - 1
        if squares != just(square):
            if len({self.grid.numbers[each] for each in members(squares)}) > 1:
                return self.language.listed([self.the(just(each)) for each in members(squares)])
            numbers, names = self.numbers(squares), self.listed(squares)
            return self.phrase("the {numbers} at {names}", numbers=numbers, names=names)
        name = self.geometry.names[square]
        if number := self.number(squares):
            return self.phrase("the {number} at {name}", number=number, name=name)
        return self.phrase("the blank square at {name}", name=name)

    def at(self, squares: Squares) -> str:
        return self.phrase(" ({names})", names=self.listed(squares))

    def pair(self, twins: Squares) -> str:
        if not self.is_only_pair(twins):
            return self.the(twins)
        return self.phrase(
            "the two {numbers} in {line}", numbers=self.numbers(twins), line=self.line(twins)
        )

    def twins_of(self, source: Squares, twins: Squares) -> str:
        return self.language.phrase_counted(
            "its twin at {names}", "its twins at {names}", count(twins), names=self.listed(twins)
        )

    def neighbour(self, square: Squares, of: Squares) -> str:
        return self._next_to(square, of, self.names(of))

    def kept_by(self, square: Squares, shade: Squares) -> str:
        """As in "the 3 above the shaded r2c2"."""
        return self._next_to(
            square, shade, self.phrase("the shaded {name}", name=self.listed(shade))
        )

    def _next_to(self, square: Squares, other: Squares, name: str) -> str:
        placeholders = {"number": self.number(square), "other": name}
        step = first(square) - first(other)
        if step == -1:
            return self.phrase("the {number} to the left of {other}", **placeholders)
        if step == 1:
            return self.phrase("the {number} to the right of {other}", **placeholders)
        if step < 0:
            return self.phrase("the {number} above {other}", **placeholders)
        return self.phrase("the {number} below {other}", **placeholders)

    def many(self, squares: Squares) -> str:
        return self.some_of(squares)

    def ends(self, names: Sequence[str], shades: Squares) -> str:
        """What a bridge touches. The `names` are those of the `shades`, and of any edges."""
        return self.language.listed(names)

    def wall(self, wall: Wall) -> str:
        return walls.place_of(self, [wall])

    def either_wall(self, one: Wall, other: Wall, known: Squares = NOWHERE) -> str:
        """A phrase that is true of both walls; empty if there is none."""
        return walls.place_of(self, [one, other], known)

    def breach(self, breach: Breach) -> str:
        if isinstance(breach, Wall):
            return self.say(
                "The shaded squares form {wall}, which cuts the unshaded squares in two.",
                wall=self.wall(breach),
            )
        if isinstance(breach, Repeat):
            twins = breach.twins
            return self.say(
                "{line} has two circled {numbers}{at}.",
                line=self.line(twins),
                numbers=self.numbers(twins),
                at=self.at(twins),
            )
        return self.say("Two shaded squares share a side{at}.", at=self.at(breach.neighbours))

    def conclusion(self, move: Move) -> str:
        shade, circle = move.shade, move.circle
        if shade and circle:
            return self.both_marks(shade, circle)
        if count(circle) > _MOST_CONCLUDED_BY_NAME:
            return self.say("So all {count} of them stay unshaded.", count=count(circle))
        squares = self.names(shade | circle)
        if self.voice is Voice.SUPPOSING:
            if shade:
                return self.say("So {squares} must be shaded.", squares=squares)
            return self.say("So {squares} must stay unshaded.", squares=squares)
        if shade:
            return self.say("So shade {squares}.", squares=squares)
        if self.voice is Voice.SHADING_ONLY:
            return self.say("So leave {squares} unshaded.", squares=squares)
        return self.say("So circle {squares}.", squares=squares)

    def both_marks(self, shade: Squares, circle: Squares) -> str:
        squares = {"shade": self.names(shade), "circle": self.names(circle)}
        if self.voice is Voice.SUPPOSING:
            return self.say(
                "So {shade} must be shaded, and {circle} must stay unshaded.", **squares
            )
        if self.voice is Voice.SHADING_ONLY:
            return self.say("So shade {shade}, and leave {circle} unshaded.", **squares)
        return self.say("So shade {shade}, and circle {circle}.", **squares)
