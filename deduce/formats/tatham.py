"""Game IDs and save files of Singles, in Simon Tatham's puzzle collection."""

import re
from collections.abc import Iterator
from functools import partial
from string import ascii_lowercase, ascii_uppercase, digits

from deduce.errors import PuzzleError
from deduce.formats.cells import Entry, attempt, whole_number
from deduce.formats.lines import Lines
from deduce.formats.refusals import error_at_line
from deduce.languages.language import Message
from deduce.models.base import Place
from deduce.models.puzzle import Puzzle, check_size
from deduce.runtime import limits

_DIGITS = digits + ascii_lowercase + ascii_uppercase
_ID = re.compile(
    r"(?<![0-9A-Za-z])[0-9]{1,9}x[0-9]{1,9}(?:d[a-z])?(?::|#|%3A|%23)[^\s<>\"'`)\],;]+"
)
_MISTYPED_ID = re.compile(r"([0-9]{1,3}x[0-9]{1,3}(?:d[a-z])?)([;.,=][0-9]{4}\w*)")
_SIZE = re.compile(r"([0-9]{1,9})(?:x([0-9]{1,9}))?(?:d[a-z])?")
_OTHER_GAMES = (
    "blackbox|bridges|cube|dominosa|fifteen|filling|flip|flood|galaxies|guess|inertia|keen|lightup"
    "|loopy|magnets|map|mines|mosaic|net|netslide|palisade|pattern|pearl|pegs|range|rect|samegame"
    "|signpost|sixteen|slant|solo|tents|towers|tracks|twiddle|undead|unequal|unruly|untangle"
)
_OTHER_GAME = re.compile(
    rf"(?<![\w-])({_OTHER_GAMES})(?:\.html#|:(?=[0-9]{{1,3}}x))[0-9]", re.IGNORECASE
)
_MARKS = {"B": "shaded", "C": "circled", "E": "open"}
_MOVE = re.compile(r"([BCE])([0-9]{1,3}),([0-9]{1,3})")


def has_ids(line: str) -> bool:
    return bool(_ids_in(line))


def read_ids(line: str, lines: Lines) -> list[Entry]:
    return [attempt(lines.number, partial(_read_id, game_id)) for game_id in _ids_in(line)]


def has_another_game(line: str) -> bool:
    """The collection's other games have IDs of the same form, which only their name gives away."""
    return (":" in line or "#" in line) and bool(_OTHER_GAME.search(line))


def refuse_another_game(line: str, lines: Lines) -> list[Entry]:
    game = _OTHER_GAME.findall(line)[0].capitalize()
    return [
        error_at_line(
            lines.number, Message.of("this is a game of {game}, not Singles (Hitori)", game=game)
        )
    ]


def starts_a_save_file(line: str) -> bool:
    return line.lstrip().startswith("SAVEFILE")


def read_save_file(_: str, lines: Lines) -> list[Entry]:
    return [attempt(lines.number, partial(_read_save, lines))]


def _ids_in(line: str) -> list[str]:
    if mistyped := _MISTYPED_ID.fullmatch(line.strip()):
        return [f"{mistyped[1]}:{mistyped[2]}"]
    return _ID.findall(line) if "x" in line else []


def _read_id(game_id: str) -> Puzzle:
    size, separator, body = re.split("(:|#|%3A|%23)", game_id, maxsplit=1)
    if separator in ("#", "%23"):
        raise PuzzleError(
            Message.of(
                "{text} is a seed for the generator of Singles, not a grid. Copy the specific game "
                "ID instead (Game, then Specific)",
                text=game_id[:30],
            )
        )
    return Puzzle(grid=_grid(size, body.removesuffix(".")))


def _grid(size: str, body: str) -> tuple[tuple[int, ...], ...]:
    if not (match := _SIZE.fullmatch(size)):
        raise PuzzleError(
            Message.of("{text} is not the size of a game of Singles", text=repr(size[:20]))
        )
    width, height = int(match[1]), int(match[2] or match[1])
    check_size(height, width)
    if stray := next((char for char in body if char not in _DIGITS), None):
        raise PuzzleError(
            Message.of("the game ID has {text} where a number should be", text=repr(stray))
        )
    if len(body) != width * height:
        raise PuzzleError(
            Message.counted(
                "the game ID has {count} square, but {size} needs {needed}",
                "the game ID has {count} squares, but {size} needs {needed}",
                len(body),
                size=size,
                needed=width * height,
            )
        )
    numbers = [_DIGITS.index(char) for char in body]
    side = max(width, height)
    if stray := next((char for char in body if not 0 < _DIGITS.index(char) <= side), None):
        raise PuzzleError(
            Message.of(
                "the game ID has {text}, but Singles has only the numbers 1 to {largest} at this "
                "size, so it may be from another game. If it is a Hitori, type it as rows",
                text=repr(stray),
                largest=side,
            )
        )
    return tuple(tuple(numbers[at : at + width]) for at in range(0, len(numbers), width))


def _records(lines: Lines) -> Iterator[tuple[str, str]]:
    size = 0
    for line in lines:
        size += len(line) + 20
        if size > limits.LONGEST_RECORD:
            raise PuzzleError(
                Message.of(
                    "the save file is longer than {limit:,} characters", limit=limits.LONGEST_RECORD
                )
            )
        if line.startswith("SAVEFILE") or not (
            match := re.match("([A-Z ]{8}):([0-9]{1,9}):", line)
        ):
            lines.put_back(line)
            return
        value = line[match.end() :]
        if len(value.rstrip()) != int(match[2]):
            raise PuzzleError(
                Message.of(
                    "line {line} of the save file is cut short or changed", line=lines.number
                )
            )
        yield match[1].strip(), value.rstrip()


def _read_save(lines: Lines) -> Puzzle:
    """`lines` follow the SAVEFILE line."""
    records = list(_records(lines))
    fields = dict(records)
    for key in ("GAME", "CPARAMS", "DESC", "STATEPOS"):
        if key not in fields:
            raise PuzzleError(Message.of("the save file has no {key} line", key=key))
    if fields["GAME"] != "Singles":
        raise PuzzleError(
            Message.of(
                "this is a saved game of {game}, not Singles", game=repr(fields["GAME"][:30])
            )
        )
    history = [record for record in records if record[0] in ("MOVE", "SOLVE", "RESTART")]
    in_force = whole_number(fields["STATEPOS"], "STATEPOS") - 1
    if not 0 <= in_force <= len(history):
        raise PuzzleError(
            Message.counted(
                "the save file should have {count} move, but has {found}",
                "the save file should have {count} moves, but has {found}",
                in_force,
                found=len(history),
            )
        )
    marks: dict[Place, str] = {}
    moves = []
    for key, text in history[:in_force]:
        made = dict.fromkeys(marks, "open") if key == "RESTART" else _marks_in(text)
        moves.append(tuple((*place, mark) for place, mark in made.items()))
        marks.update(made)
        if key == "RESTART":
            marks.clear()
    return Puzzle(
        grid=_grid(fields["CPARAMS"], fields["DESC"]),
        shaded=tuple(sorted(place for place in marks if marks[place] == "shaded")),
        circled=tuple(sorted(place for place in marks if marks[place] == "circled")),
        moves=tuple(moves),
        origins=tuple("hint" if key == "SOLVE" else "player" for key, _ in history[:in_force]),
    )


def _marks_in(move: str) -> dict[Place, str]:
    marks = {}
    for part in move.split(";"):
        if match := _MOVE.fullmatch(part):
            marks[int(match[3]) + 1, int(match[2]) + 1] = _MARKS[match[1]]
        elif part not in ("", "S"):
            raise PuzzleError(
                Message.of("the save file has the unknown move {text}", text=repr(part[:20]))
            )
    return marks


def write(puzzle: Puzzle) -> str:
    side, numbers = max(puzzle.height, puzzle.width), [n for row in puzzle.grid for n in row]
    if side >= len(_DIGITS):
        raise PuzzleError(
            Message.of(
                "Singles cannot hold a grid with a side above {limit}", limit=len(_DIGITS) - 1
            )
        )
    if not all(number and number <= side for number in numbers):
        raise PuzzleError(
            Message.of(
                "Singles can hold only the numbers 1 to {largest} here, and no blanks", largest=side
            )
        )
    return f"{puzzle.width}x{puzzle.height}:{''.join(_DIGITS[n or 0] for n in numbers)}\n"
