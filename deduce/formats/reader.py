"""Finds the format from the content, and hands each part of a file to its reader.

A picture goes to its own reader. Any other file is first made text, by decoding it or by
unpacking a workbook's sheets. `grid_text` reads that for as long as it follows our own grammar.
From there on, each line is offered to the `FORMATS` in turn. What none of them claims is a typed
grid, or the text around one, and goes to `pasted`.
"""

import io
import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from deduce.errors import PuzzleError
from deduce.formats import (
    grid_text,
    json_records,
    kanpen,
    picture_files,
    puzzlink,
    pzprv3,
    pzprv3_file,
    share_links,
    tatham,
    unsupported,
)
from deduce.formats.cells import Entry, errors_at
from deduce.formats.decode import text_blocks
from deduce.formats.layout import Layout, check_layout
from deduce.formats.lines import Lines, blocks_of, line_too_long, unless_binary
from deduce.formats.pasted import pipeline
from deduce.formats.pasted.answers import Answers
from deduce.formats.pasted.line import Kind, OtherFormat
from deduce.formats.pasted.quote_marks import unquoted
from deduce.formats.refusals import NoPuzzleError, at_line, at_place
from deduce.languages.language import Message
from deduce.languages.lookup import Choice, language_named
from deduce.models.puzzle import Puzzle
from deduce.runtime import limits


class Format(NamedTuple):
    recognises: Callable[[str], bool]
    """Whether a puzzle in this format starts on this line."""
    read: Callable[[str, Lines], Iterable[Entry]]
    """From that line, and any more that it takes before it returns. A bad puzzle is one of the
    entries; to raise is to end the reading of the file."""
    longest_line: int = limits.LONGEST_LINE


def _read_share_links(line: str, lines: Lines) -> list[Entry]:
    """Our page wrote the rows in these links, so they are read just as they stand."""
    positions = share_links.positions_in(line)
    entries = (entry for text in positions for entry in entries_of_text(text, "bare"))
    return list(errors_at(partial(_in_a_share_link, lines.number), entries))


def _in_a_share_link(line_number: int, error: PuzzleError) -> PuzzleError:
    return at_line(line_number, at_place(Message.of("in the shared link"), error))


FORMATS = (
    Format(json_records.starts_a_record, json_records.read_record, limits.LONGEST_RECORD),
    Format(tatham.starts_a_save_file, tatham.read_save_file),
    Format(pzprv3_file.starts, pzprv3_file.read),
    Format(pzprv3.is_on_one_line, pzprv3.read_one_line),
    Format(unsupported.has_a_penpa_link, unsupported.refuse_a_penpa_link),
    Format(share_links.has_links, _read_share_links),
    Format(kanpen.has_links, kanpen.read_links),
    Format(tatham.has_another_game, tatham.refuse_another_game),
    Format(puzzlink.has_links, puzzlink.read_links),
    Format(tatham.has_ids, tatham.read_ids),
)
"""The first to recognise a line reads it. Links and game IDs come last, since they are found
anywhere in a line, even inside another format."""

_COMMENT_STARTS = ("# ", "//", '"# ')
_ONLY_NUMBERS = re.compile("[0-9 ]*+")


def parse(text: str, *, layout: Layout = "auto", language: Choice = "en") -> Puzzle:
    """The one puzzle in this text, in any format. `layout` settles an ambiguous typed grid.
    Errors are worded in `language`."""
    wording = language_named(language)
    if not isinstance(text, str):
        raise PuzzleError(f"expected text, not {type(text).__name__}")
    try:
        return _only_puzzle(text, layout)
    except PuzzleError as error:
        wording.in_its_words(error)
        raise


def _only_puzzle(text: str, layout: Layout) -> Puzzle:
    first, *more = islice(entries_of_text(text, layout), 2)
    for entry in (first, *more):
        if isinstance(entry, PuzzleError):
            raise entry
    if more or isinstance(first, PuzzleError):
        raise PuzzleError(
            Message.of("the text holds more than one puzzle; deduce.read takes a collection")
        )
    return first


def read(
    path: str | os.PathLike[str],
    *,
    layout: Layout = "auto",
    filled_as_shaded: bool = False,
    pick: int | None = None,
    on_error: Callable[[PuzzleError], object] | None = None,
    language: Choice = "en",
) -> Iterator[Puzzle]:
    """A file's puzzles, one at a time. A bad one raises, or goes to `on_error` while the rest go
    on. `filled_as_shaded` reads a workbook's filled cells as shaded squares. `pick` chooses among a
    picture's grids, from 1 at the top left. Errors are worded in `language`."""
    wording = language_named(language)
    for entry in entries_of_file(path, layout, filled_as_shaded, pick):
        if isinstance(entry, Puzzle):
            yield entry
        elif on_error:
            on_error(wording.in_its_words(entry))
        else:
            raise wording.in_its_words(entry)


def entries_of_file(
    path: str | os.PathLike[str], layout: Layout, filled_as_shaded: bool, pick: int | None = None
) -> Iterator[Entry]:
    in_the_file = partial(at_place, str(path))
    try:
        with open(path, "rb") as stream:  # noqa: PTH123
            entries = entries_of_stream(stream, layout, filled_as_shaded, pick)
            yield from errors_at(in_the_file, entries)
    except OSError as error:
        yield in_the_file(PuzzleError(str(error.strerror)))


def entries_of_stream(
    stream: io.BufferedReader,
    layout: Layout = "auto",
    filled_as_shaded: bool = False,
    pick: int | None = None,
) -> Iterator[Entry]:
    head = stream.peek(1024)[:1024]
    try:
        if head.startswith(b"PK\x03\x04"):
            yield from _at_least_one(_entries_of_a_workbook(stream, layout, filled_as_shaded))
        elif picture_files.is_a_picture(head):
            yield picture_files.puzzle_in(stream, pick)
        else:
            blocks = unless_binary(text_blocks(stream))
            yield from _at_least_one(_entries(blocks, layout, Answers()))
    except PuzzleError as error:
        yield error


def _entries_of_a_workbook(
    stream: io.BufferedReader, layout: Layout, filled_as_shaded: bool
) -> Iterator[Entry]:
    from deduce.formats.xlsx import sheets_in

    answers = Answers()  # One sheet may hold the answer to the sheet before.
    for name, sheet in sheets_in(stream, filled_as_shaded):
        answers.note_text(name)
        if isinstance(sheet, PuzzleError):
            yield _in_a_sheet(name, sheet)
        else:
            entries = _entries(blocks_of(sheet), layout, answers)
            yield from errors_at(partial(_in_a_sheet, name), entries)


def _in_a_sheet(name: str, error: PuzzleError) -> PuzzleError:
    return at_place(Message.of("sheet {sheet}", sheet=repr(name)), error)


def entries_of_text(text: str, layout: Layout = "auto") -> Iterator[Entry]:
    return _at_least_one(_entries(blocks_of(text), layout, Answers()))


def _at_least_one(entries: Iterable[Entry]) -> Iterator[Entry]:
    found = False
    for entry in entries:
        found = True
        yield entry
    if not found:
        yield NoPuzzleError(
            Message.of("no puzzle found: expected a grid, JSON, a puzz.link URL or a game ID")
        )


def _entries(blocks: Iterable[str], layout: Layout, answers: Answers) -> Iterator[Entry]:
    check_layout(layout)
    lines, found = Lines(blocks, limits.LONGEST_RECORD), 0
    # The other layouts ask for tidying, and a later sheet may hold an earlier one's answer.
    if layout in ("auto", "bare") and not answers.puzzles:
        for puzzle in grid_text.read(lines):
            found += 1
            answers.remember(puzzle)
            yield puzzle
    if lines.peek(0) is not None:
        watch = unsupported.Watch(has_puzzles=found > 0)
        yield from watch.judged(pipeline.read(_dispatched(lines, watch), layout, answers, found))


def _dispatched(lines: Lines, watch: unsupported.Watch) -> Iterator[tuple[int, str] | OtherFormat]:
    """What the `FORMATS` read, and each line that none of them claims, with its number. Raises at
    a line that cannot be read at all."""
    for raw in lines:
        number, line, found = lines.number, raw, None
        # The commonest line, one of numbers alone, is nothing else.
        if not _ONLY_NUMBERS.fullmatch(raw):
            line = raw if len(raw) > limits.LONGEST_LINE else unquoted(raw)
            watch.see(number, raw)
            found = _format_of(line)
        if found:
            entries, name = found.read(line, lines), json_records.name_of_an_array(line)
            yield OtherFormat(Kind.OTHER_FORMAT, number, entries=entries, array_name=name)
        elif len(line) > limits.LONGEST_LINE:
            raise line_too_long(number, limits.LONGEST_LINE)
        elif stray := json_records.stray_line(line, lines):
            yield OtherFormat(Kind.OTHER_FORMAT, number, entries=[stray])
        else:
            yield number, line


def _format_of(line: str) -> Format | None:
    """The first format to recognise the line. A link in a comment is no puzzle."""
    if line.strip().startswith(_COMMENT_STARTS):
        return None
    for candidate in FORMATS:
        if len(line) <= candidate.longest_line and candidate.recognises(line):
            return candidate
    return None
