"""Reads the puzzles in a text or a file, for the API and for the page."""

import io
import json
from base64 import b64decode
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, cast

from deduce.app import bodies
from deduce.app.job_results import Reply
from deduce.errors import MissingExtraError, PuzzleError
from deduce.formats.cells import Entry
from deduce.formats.layout import Layout
from deduce.formats.reader import entries_of_stream, entries_of_text
from deduce.formats.refusals import AmbiguityError, NoPuzzleError
from deduce.languages.language import Language, Message, as_sentence
from deduce.models.puzzle import Puzzle
from deduce.runtime.safe_text import plain

_STOPS = tuple(".?!\u3002")


class Contents(NamedTuple):
    puzzles: list[Puzzle]
    errors: list[PuzzleError]
    """One for each unreadable puzzle, and a last one if the limit left some puzzles unread."""


def contents_of(request: bodies.ParseRequest) -> Contents:
    """Reads the request's puzzles. Raises the first error if none can be read."""
    entries = list(islice(_entries(request), bodies.MOST_PARSED + 1))
    puzzles = [entry for entry in entries[: bodies.MOST_PARSED] if isinstance(entry, Puzzle)]
    errors = [entry for entry in entries if isinstance(entry, PuzzleError)]
    if not puzzles:
        raise errors[0]
    if len(entries) > bodies.MOST_PARSED:
        cut = Message.of("only the first {limit} puzzles were read", limit=bodies.MOST_PARSED)
        errors.append(PuzzleError(cut))
    return Contents(puzzles, errors)


def _entries(request: bodies.ParseRequest) -> Iterator[Entry]:
    if (request.text is None) == (request.base64 is None):
        raise PuzzleError('give either "text" or "base64"')
    if request.text is not None:
        return entries_of_text(request.text, request.layout)
    try:
        content = io.BytesIO(b64decode(request.base64 or "", validate=True))
    except ValueError:
        raise PuzzleError('"base64" is not base 64') from None
    stream = cast(io.BufferedReader, io.BufferedReader(content))
    return entries_of_stream(stream, request.layout, request.filled_as_shaded, request.pick)


def read(request: bodies.ParseRequest, language: Language) -> Reply:
    """Reads puzzles for the page's New dialog.

    Unlike /api/parse, it lists the layouts to offer as buttons, and its errors give no advice about
    command-line options.
    """
    try:
        puzzles, errors = contents_of(request)
    except PuzzleError as error:
        puzzles, errors = [], [error]
    except MissingExtraError:
        refusal = Message.of(
            "This page cannot open that kind of file. Copy the grid, and paste it here."
        )
        puzzles, errors = [], [PuzzleError(refusal)]
    answer = {
        "puzzles": [puzzle.model_dump() for puzzle in puzzles],
        "problems": [_in_page_words(error, language) for error in errors],
        "layouts": _layouts_for(errors, language),
    }
    return Reply(200, json.dumps(answer).encode())


def _in_page_words(error: PuzzleError, language: Language) -> str:
    if isinstance(error, NoPuzzleError):
        return language.say(
            "There is no puzzle in that. Give rows of numbers, a puzz.link address or a game ID."
        )
    text = plain(
        language.reworded(error.doubt if isinstance(error, AmbiguityError) else error.args[0])
    )
    if text.endswith(_STOPS):
        return as_sentence(text)
    return language.say("{clause}.", clause=text)


def _layouts_for(errors: list[PuzzleError], language: Language) -> list[tuple[Layout, str]]:
    doubts = [error for error in errors if isinstance(error, AmbiguityError)]
    labels: dict[Layout, str] = {
        "bare": language.say("Read it just as it is"),
        "headed": language.say("Leave out the size or headings"),
        "joined": language.say("Join the parts into one grid"),
        "lines": language.say("Read each line on its own"),
    }
    if any(doubt.is_about_zero for doubt in doubts):
        labels["headed"] = language.say("Read 0 as a number")
    offered = {layout for doubt in doubts for layout in doubt.layouts}
    return [(layout, label) for layout, label in labels.items() if layout in offered]
