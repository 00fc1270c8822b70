"""Finds the format from the content, and hands each part of a file to its reader."""

import io
import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TextIO, get_args

from deduce.errors import OptionError, PuzzleError
from deduce.formats import puzzlink, pzprv3, records, tatham
from deduce.formats.cells import Entry, at_line
from deduce.formats.headings import Layout
from deduce.formats.lines import Lines, decoded
from deduce.formats.lookahead import too_long_without_a_puzzle, weight_of
from deduce.formats.rows import Kind, Line, lines_in
from deduce.formats.typed import TypedReader
from deduce.models.puzzle import Puzzle
from deduce.runtime import limits


def parse(text: str, *, layout: Layout = "auto") -> Puzzle:
    """The one puzzle in this text, in any format. `layout` settles an ambiguous typed grid."""
    if not isinstance(text, str):
        raise PuzzleError(f"expected text, not {type(text).__name__}")
    first, *more = islice(entries_of_text(text, layout), 2)
    for entry in (first, *more):
        if isinstance(entry, PuzzleError):
            raise entry
    if more or isinstance(first, PuzzleError):
        raise PuzzleError("the text holds more than one puzzle; deduce.read takes a collection")
    return first


def read(
    path: str | os.PathLike[str],
    *,
    layout: Layout = "auto",
    filled_as_shaded: bool = False,
    on_error: Callable[[PuzzleError], object] | None = None,
) -> Iterator[Puzzle]:
    """A file's puzzles, one at a time. A bad one raises, or goes to `on_error` while the rest go
    on. `filled_as_shaded` reads a workbook's filled cells as shaded squares."""
    for entry in entries_of_file(path, layout, filled_as_shaded):
        if isinstance(entry, Puzzle):
            yield entry
        elif on_error:
            on_error(entry)
        else:
            raise entry


def entries_of_file(
    path: str | os.PathLike[str], layout: Layout, filled_as_shaded: bool
) -> Iterator[Entry]:
    try:
        with open(path, "rb") as stream:  # noqa: PTH123
            yield from _prefixed(path, entries_of_stream(stream, layout, filled_as_shaded))
    except OSError as error:
        yield PuzzleError(f"{path}: {error.strerror}")


def entries_of_stream(
    stream: io.BufferedReader, layout: Layout = "auto", filled_as_shaded: bool = False
) -> Iterator[Entry]:
    head = stream.peek(1024)[:1024]
    try:
        if not head.startswith(b"PK\x03\x04"):
            with decoded(stream, head) as text:
                yield from _at_least_one(_entries(text, layout))
            return
        from deduce.formats.xlsx import sheets_in

        yield from _at_least_one(
            entry
            for name, sheet in sheets_in(stream, filled_as_shaded)
            for entry in _prefixed(f"sheet {name!r}", _entries(io.StringIO(sheet), layout))
        )
    except PuzzleError as error:
        yield error


def entries_of_text(text: str, layout: Layout = "auto") -> Iterator[Entry]:
    return _at_least_one(_entries(io.StringIO(text, newline=None), layout))


def _prefixed(place: object, entries: Iterable[Entry]) -> Iterator[Entry]:
    for entry in entries:
        yield (
            PuzzleError(f"{place}: {entry}", entry.id) if isinstance(entry, PuzzleError) else entry
        )


def _at_least_one(entries: Iterable[Entry]) -> Iterator[Entry]:
    found = False
    for entry in entries:
        found = True
        yield entry
    if not found:
        yield PuzzleError("no puzzle found: expected a grid, JSON, a puzz.link URL or a game ID")


def _entries(text: TextIO, layout: Layout) -> Iterator[Entry]:
    if layout not in get_args(Layout):
        raise OptionError(f"the layout must be one of {', '.join(get_args(Layout))}")
    fatal: list[PuzzleError] = []
    try:
        yield from TypedReader(_classified(Lines(text, limits.LONGEST_RECORD), fatal), layout)
    except PuzzleError as error:
        fatal.append(error)
    yield from fatal[:1]


def _classified(lines: Lines, fatal: list[PuzzleError]) -> Iterator[Line]:
    """Stops at a line that cannot be read at all, and leaves the reason in `fatal`."""
    json_lines = continuing = False
    quiet = rules = 0
    try:
        for raw in lines:
            number = lines.number
            if (start := records.opening_of(raw)) is not None:
                yield Line(Kind.READ, number, entries=_record(raw[start:], lines, json_lines))
                json_lines |= lines.number == number and raw[start] == "{"
                quiet = 0
                continue
            if len(raw) > limits.LONGEST_LINE:
                raise PuzzleError(
                    f"line {number} is longer than {limits.LONGEST_LINE:,} characters"
                )
            if readers := _other_formats(raw, lines):
                found = [Line(Kind.READ, number, entries=[_attempt(number, r) for r in readers])]
            elif json_lines and raw.strip() and not raw.lstrip().startswith(("#", "//", "```")):
                error = PuzzleError(f"line {number}: {raw[:30]!r} is not a JSON puzzle")
                found = [Line(Kind.READ, number, entries=[error])]
            else:
                found = list(lines_in(number, raw, continuing))
            if found:
                found[0].rules_above = rules
            rules = 0 if found else rules + 1
            quiet = 0 if found else quiet + weight_of(raw)
            if quiet > limits.MOST_LINES_BETWEEN_PUZZLES:
                raise too_long_without_a_puzzle(number)
            continuing = len(found) > 1 and found[-1].certain
            yield from found
    except PuzzleError as error:
        fatal.append(error)


def _record(first: str, lines: Lines, json_lines: bool) -> Iterator[Entry]:
    number = lines.number
    try:
        record = records.record_from(first, lines, json_lines)
    except PuzzleError as error:
        if json_lines:
            return iter([at_line(number, error)])
        raise at_line(number, error) from None

    def entries() -> Iterator[Entry]:
        try:
            yield from _prefixed(f"line {number}", records.entries_in(record))
        except PuzzleError as error:
            yield at_line(number, error)

    return entries()


def _other_formats(raw: str, lines: Lines) -> list[Callable[[], Puzzle]]:
    bare = raw.strip()
    if bare.startswith(("# ", "//", '"# ')):
        return []
    if bare.startswith("SAVEFILE"):
        return [partial(tatham.read_save, lines)]
    if re.fullmatch(r"pzprv3(?:\.[0-9])?", bare):
        return [partial(_pzprv3_file, lines)]
    if re.match(r"pzprv3(?:\.[0-9])?/", bare):
        return [partial(pzprv3.read, iter(bare.split("/")[1:]), 1)]
    links = [partial(puzzlink.read, link) for link in puzzlink.links_in(raw)]
    return [*(links or [partial(tatham.read_id, game_id) for game_id in tatham.ids_in(raw)])]


def _pzprv3_file(lines: Lines) -> Puzzle:
    """The file runs up to the next one; whatever follows the marks is the editor's own."""

    def own_lines() -> Iterator[str]:
        for line in islice(lines, 100 * limits.MOST_LINES_BETWEEN_PUZZLES):
            if line.startswith("pzprv3"):
                lines.put_back(line)
                return
            yield line

    own = own_lines()
    try:
        return pzprv3.read(own, lines.number)
    finally:
        for line in own:
            if any(puzzlink.links_in(line)) or tatham.ids_in(line) or not line.strip():
                lines.put_back(line)
                break


def _attempt(number: int, reader: Callable[[], Puzzle]) -> Entry:
    try:
        return reader()
    except PuzzleError as error:
        return at_line(number, error)
