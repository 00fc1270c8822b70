"""The commands that let a user check our work: `verify` and `techniques`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument

import deduce
from deduce.cli import options as o
from deduce.cli.layouts import Joined
from deduce.cli.output import terminal_for, write_whole
from deduce.cli.running import Reply, deliver, refusal
from deduce.cli.sources import standard_input
from deduce.engine.repertoire import technique_named
from deduce.errors import PuzzleError
from deduce.formats.traces import traces_in
from deduce.plain import plain
from deduce.render import lessons
from techniques.catalogue import CATALOGUE

Format = Annotated[Literal["text", "json"], o.FORMAT]


def verify(
    file: Annotated[str, Argument(help="The output of explain --format json, or - to read it in.")],
    format: Format = "text",
    output: o.OutputFile = None,
) -> None:
    """Re-prove saved walkthroughs from the three rules, and name the first step that fails.

    \b
    Example:
      deduce explain puzzle.txt --format json | deduce verify -
    """
    deliver(_verified(file, format == "json"), Joined(), output, source=file, total=lambda: 1)


def _traces(file: str) -> Iterator[tuple[int, str]]:
    try:
        with standard_input() if file == "-" else Path(file).open("rb") as stream:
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


def techniques(
    name: Annotated[str | None, Argument(help="A technique, by its name or an alias.")] = None,
    format: Format = "text",
    output: o.OutputFile = None,
) -> None:
    """List the techniques, or teach one with a worked example.

    \b
    Examples:
      deduce techniques
      deduce techniques "pair isolation"
    """
    chosen = CATALOGUE if name is None else [technique_named(name)]
    if format == "json":
        text = "".join(json.dumps(lessons.lesson_on(t).as_data()) + "\n" for t in chosen)
    elif name is None:
        text = lessons.catalogue_text()
    else:
        text = lessons.lesson_text(lessons.lesson_on(chosen[0]), terminal_for(output))
    write_whole(output, text)
