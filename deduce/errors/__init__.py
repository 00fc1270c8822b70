"""The one family of exceptions that the library raises."""


class DeduceError(Exception):
    """The base class. Its message is written for the person who gave the input."""


class PuzzleError(DeduceError):
    """A puzzle or a saved trace cannot be read, or is past a limit."""

    def __init__(
        self, message: str, id: str | int | None = None, *, needs_layout: bool = False
    ) -> None:
        super().__init__(message)
        self.id = id
        """The puzzle's id, where that much could be read."""
        self.needs_layout = needs_layout
        """Whether a typed grid can be read in two ways, so that a `layout` would settle it."""


class OptionError(DeduceError):
    """An option is wrong, or asks for something that cannot be done."""


class MissingExtraError(DeduceError):
    """An optional feature is not installed. The message has the command that installs it."""


class GenerationError(DeduceError):
    """The generator searched, and did not find as many puzzles as were asked for."""


class DraftError(GenerationError):
    """A setter's draft cannot be finished, however its blanks are filled."""

    def __init__(self, message: str, squares: tuple[tuple[int, int], ...] = ()) -> None:
        super().__init__(message)
        self.squares = squares
        """A minimal set of squares whose numbers and marks are at fault, as (row, column)."""
