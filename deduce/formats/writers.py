"""The formats that we write, by the names that `convert --to` knows."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from deduce.formats import grid_text, puzzlink, pzprv3, tatham
from deduce.models.puzzle import Puzzle

Target = Literal["text", "jsonl", "csv", "puzzlink", "pzprv3", "tatham"]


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
    """What goes between two puzzles in one file."""


WRITERS: dict[Target, Writer] = {
    "text": Writer(grid_text.write_text, separator="\n"),
    "jsonl": Writer(_as_json_line),
    "csv": Writer(grid_text.write_csv, separator="\n"),
    "puzzlink": Writer(puzzlink.write, holds_marks=False),
    "pzprv3": Writer(pzprv3.write, separator="\n"),
    "tatham": Writer(tatham.write, holds_marks=False),
}
