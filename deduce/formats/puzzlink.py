"""puzz.link URLs. They are decoded, never fetched."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from urllib.parse import unquote

from deduce.errors import PuzzleError
from deduce.formats import pzprv3
from deduce.formats.cells import HEIGHT, WIDTH, Entry, attempt, whole_number
from deduce.formats.lines import Lines
from deduce.languages.language import Message
from deduce.models.puzzle import Puzzle, check_size

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
LARGEST = 36 * 36 - 1
_CODES: dict[int | None, str] = {None: ".", **dict(enumerate(_DIGITS))}
_LINK = re.compile(
    r"(?:(?:/p|/p\.html|/rules\.html|/)\?(?:type=\w{1,20}&)?(?=\w{1,30}(?:\.\d)?(?:/|%2F|%0A))"
    r"|(?<![\w/])(?=hitori(?:_\w{1,9})?/\w))"
    r"([^\s<>\"'`()\[\],;|\u201d]+)",
    re.IGNORECASE,
)
_TOKEN = re.compile(r"-[0-9a-z]{2}|.")
# The npm package pzpr writes 16 to 35 as -g to -z, and such links are in circulation.
_OLD_TOKEN = re.compile(r"-[g-z]|-[0-9a-z]{2}|.")


def has_links(line: str) -> bool:
    return any(_links_in(line))


def read_links(line: str, lines: Lines) -> list[Entry]:
    return [attempt(lines.number, partial(read_query, link)) for link in _links_in(line)]


def _links_in(line: str) -> Iterator[str]:
    """The part after the question mark of each link."""
    if "?" in line or "hitori" in line:
        yield from dict.fromkeys(match[1] for match in _LINK.finditer(line))


def read_query(query: str) -> Puzzle:
    if query.startswith("pzprv3"):
        return pzprv3.read(iter(re.split("[/\n]", unquote(query).replace("_", " "))[1:]), 1)
    kind, *parts = re.sub("%2[Ff]", "/", re.split("[&#]", query)[0]).split("/")
    if kind.lower().split("_")[0] != "hitori":
        raise another_kind(kind)
    parts = parts[next((i for i, part in enumerate(parts) if part.isdecimal()), 0) :]
    if len(parts) < 3:
        raise PuzzleError(
            Message.of("the link should go on hitori/COLUMNS/ROWS/NUMBERS, but is cut short")
        )
    width, height = whole_number(parts[0], WIDTH), whole_number(parts[1], HEIGHT)
    check_size(height, width)
    body = parts[2]
    if "@" in body or "%" in body:
        raise PuzzleError(pzprv3.UNKNOWN_NUMBER)
    # Without a closing slash, a last full stop may belong to the sentence round the link.
    bodies = [body] if len(parts) > 3 else [body, re.sub("[.!?:]$", "", body)]
    readings = [pattern.findall(text) for text in bodies for pattern in (_TOKEN, _OLD_TOKEN)]
    tokens = next(
        (found for found in readings if len(found) == width * height and "-" not in found),
        readings[0],
    )
    if stray := next((t for t in tokens if not re.fullmatch(r"-?[0-9a-z]+|\.", t)), None):
        raise PuzzleError(
            Message.of("the link has {text} where a number should be", text=repr(stray))
        )
    if len(tokens) != width * height:
        raise PuzzleError(
            Message.counted(
                "the link has {count} square, but its size needs {needed}",
                "the link has {count} squares, but its size needs {needed}",
                len(tokens),
                needed=width * height,
            )
        )
    numbers = [None if token == "." else int(token.lstrip("-"), 36) for token in tokens]
    return Puzzle(
        grid=tuple(tuple(numbers[at : at + width]) for at in range(0, len(numbers), width))
    )


def another_kind(kind: str) -> PuzzleError:
    return PuzzleError(
        Message.of("this link is to a {kind} puzzle, not Hitori", kind=repr(kind[:30]))
    )


def link_to(puzzle: Puzzle) -> str | None:
    """None if a number is too large for the format."""
    numbers = list(chain.from_iterable(puzzle.grid))
    if max(filter(None, numbers), default=0) > LARGEST:
        return None
    body = "".join([_CODES.get(number) or _long_code(number or 0) for number in numbers])
    end = "/" if body.endswith(".") else ""
    return f"https://puzz.link/p?hitori/{puzzle.width}/{puzzle.height}/{body}{end}"


def _long_code(number: int) -> str:
    return f"-{_DIGITS[number // 36]}{_DIGITS[number % 36]}"


def write(puzzle: Puzzle) -> str:
    if link := link_to(puzzle):
        return link + "\n"
    raise PuzzleError(
        Message.of("a puzz.link URL cannot hold a number above {limit}", limit=LARGEST)
    )
