"""Plain grids, rows typed in place, and JSON Lines."""

import json
import re
from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from deduce.errors import PuzzleError
from deduce.puzzle import Puzzle


def entries_of_text(text: str) -> Iterator[Puzzle | PuzzleError]:
    if not text.lstrip().startswith("{"):
        yield _grid(text)
        return
    for number, line in enumerate(text.splitlines(), 1):
        try:
            yield Puzzle.model_validate(json.loads(line))
        except (PuzzleError, ValueError) as error:
            yield PuzzleError(f"line {number}: {error}")


def _grid(text: str) -> Puzzle:
    grid = []
    shaded: list[tuple[int, int]] = []
    circled: list[tuple[int, int]] = []
    for r, line in enumerate(re.split(r"[/\n]", text.strip()), 1):
        tokens = line.split() if " " in line else list(line)
        for c, token in enumerate(tokens, 1):
            if not token.strip("#()").isdecimal():
                raise PuzzleError(f"line {r}: {token!r} is not a number")
            if token[0] in "#(":
                (shaded if token[0] == "#" else circled).append((r, c))
        grid.append([int(token.strip("#()")) for token in tokens])
    return Puzzle.model_validate({"grid": grid, "shaded": shaded, "circled": circled})


def parse(text: str) -> Puzzle:
    entry = next(entries_of_text(text))
    if isinstance(entry, PuzzleError):
        raise entry
    return entry


def read(path: str | PathLike[str]) -> Iterator[Puzzle]:
    for entry in entries_of_text(Path(path).read_text()):
        if isinstance(entry, PuzzleError):
            raise entry
        yield entry
