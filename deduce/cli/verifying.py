"""`deduce verify`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument

import deduce
from deduce.cli import options as o
from deduce.cli.file_names import format_for
from deduce.cli.joiners import Joined
from deduce.cli.running import Reply, deliver, refusal
from deduce.cli.sources import standard_input
from deduce.errors import PuzzleError
from deduce.formats.traces import traces_in
from deduce.languages.language import ENGLISH
from deduce.runtime.plain import plain

Format = Literal["text", "json"]


def verify(
    file: Annotated[str, Argument(help="The output of explain --format json, or - to read it in.")],
    format: Annotated[Format | None, o.FORMAT] = None,
    output: o.OutputFile = None,
) -> None:
    """Re-prove saved walkthroughs from the three rules, and name the first step that fails.

    \b
    Example:
      deduce explain puzzle.txt --format json | deduce verify -
    """
    deliver(
        _verified(file, format_for(format, output, Format) == "json"),
        Joined(),
        output,
        source=file,
        total=lambda: 1,
    )


def _traces(file: str) -> Iterator[tuple[int, str]]:
    try:
        with standard_input(ENGLISH) if file == "-" else Path(file).open("rb") as stream:
            yield from traces_in(stream)
    except PuzzleError as error:
        raise PuzzleError(f"{file}: {error}") from None


def _verified(file: str, as_json: bool) -> Iterator[Reply]:
    for line, trace in _traces(file):
        try:
            result = deduce.verify(trace)
        except PuzzleError as error:
            yield refusal(PuzzleError(f"{file}: line {line}: {error}"), as_json)
            continue
        name = f"line {line}" if result.id is None else plain(result.id)
        text = result.model_dump_json(ensure_ascii=True) if as_json else f"{name}: {result.message}"
        yield Reply(text + "\n", int(result.status == "rejected"))
