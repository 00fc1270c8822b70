"""Puzzles to text, in each format that we write."""

import csv
import io
import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from deduce.errors import PuzzleError
from deduce.formats import puzzlink, pzprv3, tatham
from deduce.formats.reader import parse
from deduce.formats.typed.solutions import could_be_an_answer
from deduce.models.puzzle import Puzzle
from deduce.runtime.safe_text import plain

Target = Literal["text", "jsonl", "csv", "puzzlink", "pzprv3", "tatham"]
Table = list[list[str]]


def _as_text(names: list[str], table: Table) -> str:
    size = max(len(cell) for row in table for cell in row)
    lines = [" ".join(cell.rjust(size) for cell in row) for row in table]
    return "\n".join([*names, *lines]) + "\n"


def _as_csv(names: list[str], table: Table) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([*([name] for name in names), *table])
    return text.getvalue()


def _name_line(key: str, value: str | int) -> str:
    simple = isinstance(value, str) and re.fullmatch(r"[^\W\d](?:[\w .@-]*\w)?", value)
    quoted = json.dumps(value, ensure_ascii=plain(value) != value)
    return f"# {key}: {value if simple else quoted}"


def _grid_writer(lay_out: Callable[[list[str], Table], str]) -> Callable[[Puzzle], str]:
    """Writes the plainest form that reads back the same."""

    def write(puzzle: Puzzle) -> str:
        names = [_name_line(k, v) for k in ("id", "title") if (v := getattr(puzzle, k)) is not None]
        for shown in (puzzle, puzzle.model_copy(update={"labels": ()})):
            table = _table(shown)
            headed = [["", *(f"c{column}" for column in range(1, puzzle.width + 1))]]
            headed += [[f"r{row}", *cells] for row, cells in enumerate(table, 1)]
            # Beside another grid, a low or narrow one could be taken for a part of it, and
            # some others for its answer.
            safe = names or (puzzle.height >= puzzle.width > 2 and not could_be_an_answer(shown))
            for text in ([lay_out(names, table)] if safe else []) + [lay_out(names, headed)]:
                with suppress(PuzzleError):
                    if parse(text).grid == puzzle.grid:
                        return text
        return text

    return write


def _table(puzzle: Puzzle) -> Table:
    marks = dict.fromkeys(puzzle.shaded, "#{}") | dict.fromkeys(puzzle.circled, "({})")
    return [
        [
            marks.get((r, c), "{}").format(puzzle.label(r, c) or ".")
            for c in range(1, puzzle.width + 1)
        ]
        for r in range(1, puzzle.height + 1)
    ]


def _as_json_line(puzzle: Puzzle) -> str:
    unused = {
        name
        for name in ("title", "shaded", "circled", "labels")
        if getattr(puzzle, name) in (None, ())
    }
    return puzzle.model_dump_json(exclude=unused, ensure_ascii=True) + "\n"


class Writer(NamedTuple):
    write: Callable[[Puzzle], str]
    holds_marks: bool = True
    separator: str = ""


WRITERS: dict[Target, Writer] = {
    "text": Writer(_grid_writer(_as_text), separator="\n"),
    "jsonl": Writer(_as_json_line),
    "csv": Writer(_grid_writer(_as_csv), separator="\n"),
    "puzzlink": Writer(puzzlink.write, holds_marks=False),
    "pzprv3": Writer(pzprv3.write, separator="\n"),
    "tatham": Writer(tatham.write, holds_marks=False),
}
