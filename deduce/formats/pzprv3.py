"""pzprv3 files, from pzprjs and puzz.link. A PencilBox file has the same rows of marks."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from deduce.errors import PuzzleError
from deduce.formats.cells import Cell, Entry, attempt, puzzle_of, whole_number
from deduce.formats.lines import Lines
from deduce.models.puzzle import Puzzle, check_size

_ON_ONE_LINE = re.compile(r"\s*pzprv3(?:\.[0-9])?/")
_MARKS = {"#": "#", "+": "(", ".": ""}
UNKNOWN_NUMBER = "the puzzle has a square whose number is unknown, which cannot be reasoned about"


def is_on_one_line(line: str) -> bool:
    """With / for each line end."""
    return bool(_ON_ONE_LINE.match(line))


def read_one_line(line: str, lines: Lines) -> list[Entry]:
    return [attempt(lines.number, partial(read, iter(line.strip().split("/")[1:]), 1))]


def read(lines: Iterator[str], start: int) -> Puzzle:
    """`lines` follow the line "pzprv3", which is line `start`."""
    header = [line.strip() for line in islice(lines, 3)]
    if len(header) < 3:
        raise PuzzleError("the pzprv3 file ends before its size")
    if header[0] != "hitori":
        raise PuzzleError(f"this is a {header[0][:30]!r} puzzle, not Hitori")
    height, width = whole_number(header[1], "the height"), whole_number(header[2], "the width")
    check_size(height, width)
    grid = []
    for row, line in enumerate(islice(lines, height), 1):
        tokens = line.split()
        if len(tokens) != width:
            raise PuzzleError(f"row {row} has {len(tokens)} squares, but the width is {width}")
        if "-" in tokens:
            raise PuzzleError(UNKNOWN_NUMBER)
        grid.append(
            [Cell(None if t == "." else whole_number(t, f"a square in row {row}")) for t in tokens]
        )
    if len(grid) < height:
        raise PuzzleError(f"the file ends after {len(grid)} of its {height} rows")
    marks = [first] if (first := next(lines, "")).strip() else []
    if marks:
        grid = with_marks(grid, [*marks, *islice(lines, height - 1)], start + 4 + height)
    return puzzle_of(grid)


def with_marks(grid: list[list[Cell]], lines: list[str], start: int) -> list[list[Cell]]:
    marked = []
    for index, row in enumerate(grid):
        tokens = lines[index].split() if index < len(lines) else []
        if len(tokens) != len(row) or not _MARKS.keys() >= set(tokens):
            raise PuzzleError(
                f"line {start + index} should have {len(row)} marks, each # or + or ."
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
