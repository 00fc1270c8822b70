"""Splits a file of saved explanations into their JSON texts."""

import sys
from collections.abc import Iterator
from pathlib import Path

from deduce.errors import PuzzleError


def traces_in(file: str) -> Iterator[tuple[int, str]]:
    """Each trace with the line on which it starts."""
    text = sys.stdin.read() if file == "-" else Path(file).read_text()
    if not text.strip():
        raise PuzzleError(f"{file} is empty")
    yield from enumerate(text.splitlines(), 1)
