"""Splits a file of saved explanations into their JSON texts."""

import io
from collections.abc import Iterator

from deduce.errors import PuzzleError
from deduce.formats.decode import text_blocks
from deduce.formats.lines import Lines, unless_binary
from deduce.languages.language import Message
from deduce.runtime import limits


def traces_in(stream: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Each trace with the line on which it starts: one a line, or indented over many."""
    found = False
    lines = Lines(unless_binary(text_blocks(stream)), limits.LONGEST_TRACE)
    for line in lines:
        if line.strip():
            found = True
            yield lines.number, _indented(lines) if line.strip() == "{" else line
    if not found:
        raise PuzzleError(Message.of("there is no trace in it"))


def _indented(lines: Lines) -> str:
    parts, size = ["{"], 0
    for line in lines:
        parts.append(line)
        size += len(line) + 10
        if size > limits.LONGEST_TRACE:
            raise PuzzleError(
                Message.of(
                    "a trace is longer than {limit:,} characters", limit=limits.LONGEST_TRACE
                )
            )
        if line.rstrip() == "}":
            break
    return "\n".join(parts)
