"""Checks a puzzle's moves, and replays them into the marks that are worth judging."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast, get_args

from deduce.errors import PuzzleError
from deduce.languages.language import Message
from deduce.models.base import name_of
from deduce.models.puzzle import Puzzle
from deduce.models.review import Origin
from deduce.runtime import limits
from techniques.core.geometry import Geometry
from techniques.core.squares import NOWHERE, Square, Squares, just, set_of

_MARKS = ("shaded", "circled", "open")


class Turn(NamedTuple):
    """One move of a game. A `Move` is the engine's own, and has a reason."""

    marks: dict[Square, str]
    seconds: float | None
    origin: Origin


class Position(NamedTuple):
    shaded: Squares = NOWHERE
    circled: Squares = NOWHERE

    @property
    def marked(self) -> Squares:
        return self.shaded | self.circled

    def with_mark(self, square: Square, mark: str) -> "Position":
        one = just(square)
        return Position(
            self.shaded | one if mark == "shaded" else self.shaded & ~one,
            self.circled | one if mark == "circled" else self.circled & ~one,
        )

    def right_by(self, solution: Squares) -> "Position":
        return Position(self.shaded & solution, self.circled & ~solution)


@dataclass
class Made:
    """A shade or a circle that a player made, and did not replace with the very next move."""

    move: int
    """Counted from 1."""
    square: Square
    is_shade: bool
    origin: Origin
    before: Position
    pause: float | None
    """The seconds since the last move that was more than a tap on the way to this one."""
    taken_back: int | None = None
    """The move that changed it again."""


class History(NamedTuple):
    turns: list[Turn]
    made: list[Made]
    end: Position


def history_of(puzzle: Puzzle, geometry: Geometry) -> History:
    turns = list(_turns_of(puzzle, geometry))
    position = _start_of(puzzle, turns, geometry)
    made: list[Made] = []
    standing: dict[Square, Made] = {}
    taps: dict[Square, tuple[Origin, float | None]] = {}
    latest: float | None = 0
    for number, turn in enumerate(turns, 1):
        following = turns[number].marks if number < len(turns) else {}
        pause = None if turn.seconds is None or latest is None else turn.seconds - latest
        earlier_taps, taps, latest = taps, {}, turn.seconds
        for square, mark in turn.marks.items():
            # The first tap of a double tap is when the player decided, and why.
            origin, own_pause = earlier_taps.get(square, (turn.origin, pause))
            changed = position.with_mark(square, mark)
            if changed != position and square in standing:
                standing.pop(square).taken_back = number
            if mark != "open" and following.get(square, mark) != mark:
                taps[square] = origin, own_pause
            elif mark != "open":
                made.append(Made(number, square, mark == "shaded", origin, position, own_pause))
                standing.setdefault(square, made[-1])
            position = changed
    return History(turns, made, position)


def _start_of(puzzle: Puzzle, turns: list[Turn], geometry: Geometry) -> Position:
    """A saved game has the marks that it began with, and a Singles save those that it has come to.
    So a mark was there from the start unless the moves end by making it."""
    last = {square: mark for turn in turns for square, mark in turn.marks.items()}
    shaded, circled = (
        geometry.squares_at(places) & ~set_of(s for s in last if last[s] == mark)
        for places, mark in ((puzzle.shaded, "shaded"), (puzzle.circled, "circled"))
    )
    return Position(shaded, circled)


def _turns_of(puzzle: Puzzle, geometry: Geometry) -> Iterator[Turn]:
    if (moves := puzzle.moves) is None:
        raise PuzzleError(
            Message.of(
                'there are no moves to review. Give a saved game, or a puzzle with "moves", such '
                'as [[[1, 2, "shaded"]], [[1, 3, "circled"]]]'
            )
        )
    if sum(len(move) or 1 if isinstance(move, tuple) else 1 for move in moves) > limits.MOST_MOVES:
        raise PuzzleError(
            Message.of("a game may have {limit:,} moves and marks at most", limit=limits.MOST_MOVES)
        )
    times = _one_for_each(moves, puzzle.seconds, "seconds", None)
    origins = _one_for_each(moves, puzzle.origins, "origins", "player")
    latest = 0.0
    for number, (move, seconds, origin) in enumerate(zip(moves, times, origins, strict=True), 1):
        try:
            turn = Turn(_marks_in(move, geometry), _time(seconds, latest), _origin(origin))
        except PuzzleError as error:
            problem = Message.of("move {number}: {problem}", number=number, problem=error.args[0])
            raise PuzzleError(problem) from None
        latest = latest if turn.seconds is None else turn.seconds
        yield turn


def _one_for_each(
    moves: Sequence[object], values: Sequence[object] | None, key: str, usual: object
) -> Sequence[object]:
    if values is not None and len(values) != len(moves):
        raise PuzzleError(
            Message.of(
                '"{key}" needs one entry for each move, which is {needed}, but has {found}',
                key=key,
                needed=len(moves),
                found=len(values),
            )
        )
    return [usual] * len(moves) if values is None else values


def _shown(value: object) -> str:
    return json.dumps(value, default=str)[:40]


def _marks_in(move: object, geometry: Geometry) -> dict[Square, str]:
    marks = {}
    for marking in move if isinstance(move, tuple) else [move]:
        match marking:
            case {"ways": _}:
                continue  # A note, which a saved game keeps among its marks.
            case (row, column, mark) if type(row) is type(column) is int:
                marks[_square(row, column, geometry)] = _mark(mark)
            case _:
                raise PuzzleError(
                    Message.of(
                        '{text} is not a list of [row, column, mark], such as [[1, 2, "shaded"]]',
                        text=_shown(move),
                    )
                )
    return marks


def _square(row: int, column: int, geometry: Geometry) -> Square:
    if not (0 < row <= geometry.height and 0 < column <= geometry.width):
        raise PuzzleError(
            Message.of(
                "the mark at {square} is off the grid, which has {height} rows and {width} "
                "columns, counted from 1",
                square=name_of((row, column))[:40],
                height=geometry.height,
                width=geometry.width,
            )
        )
    return geometry.square_at(row, column)


def _mark(mark: object) -> str:
    if mark not in _MARKS:
        raise PuzzleError(
            Message.of('{text} is not "shaded", "circled" or "open"', text=_shown(mark))
        )
    return str(mark)


def _origin(origin: object) -> Origin:
    if origin not in get_args(Origin):
        raise PuzzleError(
            Message.of('{text} is not "player", "hint" or "trial"', text=_shown(origin))
        )
    return cast(Origin, origin)


def _time(seconds: object, latest: float) -> float | None:
    if seconds is None:
        return None
    is_a_number = isinstance(seconds, int | float) and not isinstance(seconds, bool)
    if not (is_a_number and abs(cast(float, seconds)) < limits.LONGEST_GAME):
        raise PuzzleError(Message.of("{text} is not a time in seconds", text=_shown(seconds)))
    if (time := float(cast(float, seconds))) < latest:
        raise PuzzleError(
            Message.of(
                "the time runs backwards, from {earlier:g} to {later:g} seconds. Each is counted "
                "from the start",
                earlier=latest,
                later=time,
            )
        )
    return time
