"""pzprv3 files, from pzprjs and puzz.link. A PencilBox file has the same rows of marks."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from deduce.errors import PuzzleError
from deduce.formats.cells import (
    HEIGHT,
    WIDTH,
    Cell,
    Entry,
    attempt,
    is_a_small_number,
    not_a_small_number,
    puzzle_of,
    whole_number,
)
from deduce.formats.lines import Lines
from deduce.languages.language import Message
from deduce.models.puzzle import Puzzle, check_size

_ON_ONE_LINE = re.compile(r"\s*pzprv3(?:\.[0-9])?/")
_MARKS = {"#": "#", "+": "(", ".": ""}
UNKNOWN_NUMBER = Message.of(
    "the puzzle has a square whose number is unknown, which cannot be reasoned about"
)


def is_on_one_line(line: str) -> bool:
    """Whether this is a whole pzprv3 file, with / in place of each line end."""
    return bool(_ON_ONE_LINE.match(line))


def read_one_line(line: str, lines: Lines) -> list[Entry]:
    return [attempt(lines.number, partial(read, iter(line.strip().split("/")[1:]), 1))]


def read(lines: Iterator[str], start: int) -> Puzzle:
    """`lines` follow the line "pzprv3", which is line `start`."""
    header = [line.strip() for line in islice(lines, 3)]
    if len(header) < 3:
        raise PuzzleError(Message.of("the pzprv3 file ends before its size"))
    if header[0] != "hitori":
        raise PuzzleError(
            Message.of("this is a {kind} puzzle, not Hitori", kind=repr(header[0][:30]))
        )
    height, width = whole_number(header[1], HEIGHT), whole_number(header[2], WIDTH)
    check_size(height, width)
    grid = []
    for row, line in enumerate(islice(lines, height), 1):
        tokens = line.split()
        if len(tokens) != width:
            raise PuzzleError(
                Message.counted(
                    "row {row} has {count} square, but the width is {width}",
                    "row {row} has {count} squares, but the width is {width}",
                    len(tokens),
                    row=row,
                    width=width,
                )
            )
        if "-" in tokens:
            raise PuzzleError(UNKNOWN_NUMBER)
        grid.append([_cell(token, row) for token in tokens])
    if len(grid) < height:
        raise PuzzleError(
            Message.of(
                "the file ends after {found} of its {height} rows", found=len(grid), height=height
            )
        )
    marks = [first] if (first := next(lines, "")).strip() else []
    if marks:
        grid = with_marks(grid, [*marks, *islice(lines, height - 1)], start + 4 + height)
    return puzzle_of(grid)


def _cell(token: str, row: int) -> Cell:
    if token == ".":
        return Cell()
    if not is_a_small_number(token):
        raise not_a_small_number(token, Message.of("a square in row {row}", row=row))
    return Cell(int(token))


def with_marks(grid: list[list[Cell]], lines: list[str], start: int) -> list[list[Cell]]:
    marked = []
    for index, row in enumerate(grid):
        tokens = lines[index].split() if index < len(lines) else []
        if len(tokens) != len(row) or not _MARKS.keys() >= set(tokens):
            raise PuzzleError(
                Message.of(
                    "line {line} should have {width} marks, each # or + or .",
                    line=start + index,
                    width=len(row),
                )
            )
        marked.append([cell._replace(mark=_MARKS[t]) for cell, t in zip(row, tokens, strict=True)])
    return marked


def write(puzzle: Puzzle) -> str:
    marks = dict.fromkeys(puzzle.shaded, "#") | dict.fromkeys(puzzle.circled, "+")
    numbers = [["." if number is None else str(number) for number in row] for row in puzzle.grid]
    rows, columns = range(1, puzzle.height + 1), range(1, puzzle.width + 1)
    states = [[marks.get((row, column), ".") for column in columns] for row in rows]
    body = "".join(" ".join(line) + " \n" for line in numbers + states)
    return f"pzprv3\nhitori\n{puzzle.height}\n{puzzle.width}\n{body}"
