"""Links to kanpen.net, the web's PencilBox. They are decoded, never fetched."""

import re
from functools import partial
from urllib.parse import unquote

from deduce.errors import PuzzleError
from deduce.formats import puzzlink
from deduce.formats.cells import HEIGHT, WIDTH, Entry, attempt, whole_number
from deduce.formats.lines import Lines
from deduce.languages.language import Message
from deduce.models.puzzle import Puzzle, check_size

_LINK = re.compile(r"/(\w{1,30})\.html\?(problem|pzpr)=(/?[0-9]{1,9}(?:/|%2[Ff])[\w./%+@-]*+)")
_A_SQUARE = Message.of("a square")


def has_links(line: str) -> bool:
    return ".html?" in line and bool(_LINK.search(line))


def read_links(line: str, lines: Lines) -> list[Entry]:
    links = dict.fromkeys(_LINK.findall(line))
    return [attempt(lines.number, partial(_read, *link)) for link in links]


def _read(kind: str, key: str, data: str) -> Puzzle:
    if kind != "hitori":
        raise puzzlink.another_kind(kind)
    if key == "pzpr":
        return puzzlink.read_query(f"hitori/{data.lstrip('/')}")
    return _read_problem(unquote(data).strip("/").split("/"))


def _read_problem(parts: list[str]) -> Puzzle:
    """A PencilBox file, with / for each line end and _ for each space. There 0 is a blank."""
    if len(parts) < 3:
        raise PuzzleError(
            Message.of("the link should go on problem=ROWS/COLUMNS/NUMBERS, but is cut short")
        )
    height, width = whole_number(parts[0], HEIGHT), whole_number(parts[1], WIDTH)
    check_size(height, width)
    rows = [re.findall("[^_+ ]+", part) for part in parts[2 : 2 + height]]
    if [len(row) for row in rows] != [width] * height:
        raise PuzzleError(
            Message.of(
                "the link should have {height} rows of {width} numbers, but has not",
                height=height,
                width=width,
            )
        )
    return Puzzle(grid=tuple(tuple(map(_number, row)) for row in rows))


def _number(token: str) -> int | None:
    return None if token == "." else whole_number(token, _A_SQUARE) or None
