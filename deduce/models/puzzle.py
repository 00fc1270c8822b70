"""A puzzle, with the marks that a player has made on it."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    BeforeValidator,
    Field,
    StrictInt,
    StrictStr,
    ValidationError,
    field_validator,
    model_validator,
)

from deduce.errors import PuzzleError
from deduce.languages.language import Message
from deduce.models import display
from deduce.models.base import Model, name_of
from deduce.runtime import limits

Number = Annotated[StrictInt, Field(ge=0, le=limits.LARGEST_NUMBER)]
Title = Annotated[StrictStr, Field(max_length=limits.LONGEST_TITLE)]
Label = Annotated[str, Field(pattern="^[A-Za-z]$")]
Marks = tuple[tuple[StrictInt, StrictInt], ...]
Doubt = Literal["cut-off", "other-grids", "unreadable"]

HISTORY_KEYS = ("moves", "seconds", "origins")


def _is_absent(value: object) -> bool:
    return value is None


def _if_a_list(value: object) -> object:
    """Other programs' files may have keys of these names, which must not stop a puzzle opening."""
    return _frozen(value, depth=3) if isinstance(value, list | tuple) else None


def _frozen(value: object, depth: int) -> object:
    if depth and isinstance(value, list | tuple):
        return tuple(_frozen(item, depth - 1) for item in value)
    return value


History = Annotated[tuple[Any, ...] | None, BeforeValidator(_if_a_list)]


class Puzzle(Model):
    """A grid of numbers (`None` is a blank square), and marks as (row, column) from 1."""

    format: Literal[1] = 1
    id: Title | StrictInt | None = None
    title: Title | None = None
    grid: tuple[tuple[Number | None, ...], ...]
    shaded: Marks = ()
    circled: Marks = ()
    labels: tuple[tuple[Number, Label], ...] = ()
    """The letters that stood for numbers where the puzzle was typed, as (number, letter)."""
    unsure: Marks | None = Field(default=None, exclude_if=lambda unsure: unsure is None)
    """Only for a puzzle that was read from a picture: the squares to look at again."""
    doubts: tuple[Doubt, ...] = Field(default=(), exclude_if=lambda doubts: not doubts)
    """Why a picture's reading may not be the puzzle that was meant: the grid seems to run off the
    picture, there are more grids, or so much is unsure that no square should be trusted."""

    moves: History = Field(default=None, exclude_if=_is_absent, repr=False)
    """For a review: each move is a list of [row, column, mark], the mark being "shaded", "circled"
    or "open". Only `review` reads and checks this field and the next two."""
    seconds: History = Field(default=None, exclude_if=_is_absent, repr=False)
    """The time of each move from the start, or null where that is not known."""
    origins: History = Field(default=None, exclude_if=_is_absent, repr=False)
    """For each move: "player", or "hint" if help led to it, or "trial" if it was only pencilled."""

    def __eq__(self, other: object) -> bool:
        """A position is the same, whatever moves it comes with."""
        return type(other) is type(self) and self._position() == other._position()

    def __hash__(self) -> int:
        return hash(tuple(self._position().values()))

    def _position(self) -> dict[str, Any]:
        return {name: value for name, value in self if name not in HISTORY_KEYS}

    @property
    def height(self) -> int:
        return len(self.grid)

    @property
    def width(self) -> int:
        return len(self.grid[0])

    def label(self, row: int, column: int) -> str:
        """What the square shows: its number as it was typed, or nothing for a blank."""
        number = self.grid[row - 1][column - 1]
        return "" if number is None else dict(self.labels).get(number, str(number))

    def with_marks(self, shaded: Marks = (), circled: Marks = ()) -> "Puzzle":
        """This puzzle with these marks in place of its own, and with no moves."""
        return Puzzle(**{**self._position(), "shaded": shaded, "circled": circled})

    def _repr_svg_(self) -> str:
        return display.VIEWS["svg"](self)

    @field_validator("unsure", mode="wrap")
    @classmethod
    def _if_squares(cls, value: Any, check: Callable[[Any], Marks | None]) -> Marks | None:
        """Other programs' files may have a key of this name, which is ignored like any other."""
        try:
            return check(value)
        except ValidationError:
            return None

    @field_validator("doubts", mode="before")
    @classmethod
    def _known_doubts(cls, value: Any) -> list[Doubt]:
        """Likewise; and a later version may have further doubts."""
        given = value if isinstance(value, list | tuple) else ()
        return [doubt for doubt in get_args(Doubt) if doubt in given]

    @model_validator(mode="wrap")
    @classmethod
    def _checked(cls, data: Any, build: Callable[[Any], Self]) -> Self:
        if isinstance(data, cls):
            return data
        try:
            puzzle = build(data)
        except ValidationError as error:
            raise PuzzleError(_first_problem(error)) from None
        _check_shape(puzzle)
        _check_marks(puzzle)
        return puzzle


def check_size(height: int, width: int) -> None:
    if not limits.SHORTEST_SIDE <= min(height, width) <= max(height, width) <= limits.LONGEST_SIDE:
        raise PuzzleError(
            Message.of(
                "the grid is {height} by {width} (rows by columns), but each side must be {least} "
                "to {most} squares",
                height=height,
                width=width,
                least=limits.SHORTEST_SIDE,
                most=limits.LONGEST_SIDE,
            )
        )


def _check_shape(puzzle: Puzzle) -> None:
    widths = [len(row) for row in puzzle.grid]
    check_size(len(widths), max(widths, default=0))
    if len(set(widths)) > 1:
        usual = max(widths, key=widths.count)
        odd = next(index for index, width in enumerate(widths) if width != usual)
        raise PuzzleError(uneven_rows(odd + 1, widths[odd], widths.index(usual) + 1, usual))


def uneven_rows(row: int, width: int, other_row: int, other_width: int) -> Message:
    return Message.counted(
        "row {row} has {count} square, but row {other_row} has {other_count}",
        "row {row} has {count} squares, but row {other_row} has {other_count}",
        width,
        row=row,
        other_row=other_row,
        other_count=other_width,
    )


def _check_marks(puzzle: Puzzle) -> None:
    height, width = puzzle.height, puzzle.width
    for row, column in puzzle.shaded + puzzle.circled:
        if not (0 < row <= height and 0 < column <= width):
            raise PuzzleError(
                Message.of(
                    "the mark at {square} is off the grid, which has {height} rows and {width} "
                    "columns, counted from 1",
                    square=name_of((row, column)),
                    height=height,
                    width=width,
                )
            )
    if both := set(puzzle.shaded).intersection(puzzle.circled):
        raise PuzzleError(
            Message.of("{square} is marked both shaded and circled", square=name_of(min(both)))
        )


def _first_problem(error: ValidationError) -> Message:
    problem = error.errors()[0]
    too_large = problem["type"] == "less_than_equal"
    found = Message.of("too large a number") if too_large else repr(problem["input"])[:40]
    match problem["loc"]:
        case ("grid", int(row), int(column), *_):
            return Message.of(
                "row {row}, column {column} holds {text}, but a square must be a whole number from "
                "0 to {limit:,}, or null for a blank",
                row=row + 1,
                column=column + 1,
                text=found,
                limit=limits.LARGEST_NUMBER,
            )
        case ("grid", *_):
            return Message.of('"grid" must be given, as a list of rows that are lists of numbers')
        case ("shaded" | "circled" as field, *_):
            return Message.of(
                '"{key}" must be a list of [row, column] pairs of whole numbers', key=field
            )
        case ("id" | "title" as field, *_) if problem["type"] == "string_unicode":
            return Message.of(
                '"{key}" holds half of a character (a lone surrogate). Remove it', key=field
            )
        case ("id" | "title" as field, *_):
            return Message.of(
                '"{key}" must be text of at most {limit} characters',
                key=field,
                limit=limits.LONGEST_TITLE,
            )
        case ("format",):
            return Message.of(
                "this is format {number}, but this version of deduce reads only format 1",
                number=found,
            )
        case (field, *_):
            return Message.of('"{key}" is wrong: {problem}', key=field, problem=problem["msg"])
    return Message.of('a puzzle must be an object with a "grid"')
