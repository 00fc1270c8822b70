"""Errors that say where they were found, and keep each `Message` so that it can be translated."""

from collections.abc import Callable, Sequence
from copy import copy

from deduce.errors import PuzzleError
from deduce.formats.layout import Layout
from deduce.languages.language import Message
from deduce.models.base import Place


class NoPuzzleError(PuzzleError):
    """The text holds no puzzle, not even one with an error in it."""


class LongListError(PuzzleError):
    """An array has too many rows of two for a grid. It may list the squares of an answer."""

    pairs: Sequence[Place] = ()


class AmbiguityError(PuzzleError):
    """An error that a layout would settle. It is no part of the public API: it holds what our page
    needs to offer buttons in place of the message's advice about `--layout`."""

    def __init__(
        self,
        message: str,
        doubt: str = "",
        layouts: tuple[Layout, ...] = (),
        is_about_zero: bool = False,
    ) -> None:
        super().__init__(message, needs_layout=True)
        self.doubt = doubt
        """The message without that advice."""
        self.layouts = layouts
        self.is_about_zero = is_about_zero


def ambiguous(
    line_number: int, doubt: Message, advice: Message, *layouts: Layout, is_about_zero: bool = False
) -> PuzzleError:
    """A grid can be read in two ways. The advice should name each layout that settles it."""
    # Translators: Two sentences, of which the second says what to do.
    message = Message.of("{problem}. {advice}", problem=doubt, advice=advice)
    return at_line(line_number, AmbiguityError(message, doubt, layouts, is_about_zero))


def unlikely_puzzle(doubt: Message) -> PuzzleError:
    # Translators: {problem} ends with other advice, such as "Remove them".
    message = Message.of("{problem}, or give --layout bare if it is a puzzle", problem=doubt)
    return AmbiguityError(message, doubt, ("bare",))


def extended(error: PuzzleError, around: Callable[[str], Message]) -> PuzzleError:
    """The same error, with more words around its message."""
    message = around(error.args[0])
    if isinstance(error, AmbiguityError):
        longer = AmbiguityError(message, around(error.doubt), error.layouts, error.is_about_zero)
        return with_id(longer, error.id)
    return PuzzleError(message, error.id, needs_layout=error.needs_layout)


def with_id(error: PuzzleError, id: str | int | None) -> PuzzleError:
    """A copy with the puzzle's id. It has no traceback, which would keep the grid in memory."""
    named = copy(error)
    named.id = id
    return named


def at_place(place: str, error: PuzzleError) -> PuzzleError:
    # Translators: {place} is a file's name, or a part of a file, such as "line 3".
    return extended(error, lambda text: Message.of("{place}: {problem}", place=place, problem=text))


def at_line(number: int, error: PuzzleError) -> PuzzleError:
    return at_place(Message.of("line {line}", line=number), error)


def error_at_line(number: int, problem: Message) -> PuzzleError:
    return at_line(number, PuzzleError(problem))
