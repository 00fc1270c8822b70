"""`deduce generate`."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Annotated, Literal, cast

from typer import Option

import deduce
from deduce.cli import options as o
from deduce.cli.file_names import format_for
from deduce.cli.joiners import joiner_for
from deduce.cli.running import Reply, deliver, workers
from deduce.errors import GenerationError, OptionError
from deduce.formats.writing import WRITERS
from deduce.models.puzzle import Puzzle
from deduce.render.table import row_of
from techniques.core.technique import Level

Format = Literal["text", "json", "table", "csv"]


def generate(
    size: Annotated[str, Option(help="A side, or ROWSxCOLUMNS.")] = "8",
    level: Annotated[
        list[str] | None,
        Option(
            metavar="LEVELS",
            help="easy, medium, hard, expert or extreme; or several, with commas. "
            "[default: that of the technique asked for, or medium]",
        ),
    ] = None,
    count: Annotated[int, Option(min=1, help="How many of each level.")] = 1,
    seed: Annotated[int, Option(help="The same seed gives the same puzzles.")] = 1,
    needs: Annotated[
        str | None, Option(metavar="TECHNIQUE", help="The level cannot finish them without it.")
    ] = None,
    uses: Annotated[
        str | None, Option(metavar="TECHNIQUE", help="Their walkthrough uses it.")
    ] = None,
    opening: Annotated[
        str | None, Option(metavar="TECHNIQUE", help="It applies on the empty grid.")
    ] = None,
    format: Annotated[Format | None, o.FORMAT] = None,
    output: o.OutputFile = None,
    jobs: o.Jobs = 1,
    sort: o.Sort = False,
) -> None:
    """Make puzzles that have exactly one solution, at a level.

    \b
    Examples:
      deduce generate --size 8 --level hard --count 50 --seed 1 --format json
      deduce generate --size 6x9 --needs either-twin --opening sandwich
    """
    kind = format_for(format, output, Format)
    levels = cast(list[Level | None], list(dict.fromkeys(o.names_in(level))) or [None])
    with workers(jobs) as executor:
        packs = [
            deduce.generate(
                _sides(size),
                one,
                count=count,
                seed=seed,
                needs=needs,
                uses=uses,
                opening=opening,
                executor=executor,
            )
            for one in levels
        ]
        deliver(
            _replies(chain(*packs), kind, sort),
            joiner_for(kind, rated=True),
            output,
            total=lambda: count * len(levels),
            by_difficulty=sort,
        )


def _sides(size: str) -> tuple[int, int]:
    if not (match := re.fullmatch("([0-9]{1,9})(?:x([0-9]{1,9}))?", size.lower())):
        raise OptionError(f"--size: {size[:20]!r} is not a size; write 8, or 6x9 for 6 rows of 9")
    return int(match[1]), int(match[2] or match[1])


def _replies(puzzles: Iterator[Puzzle], format: str, sort: bool) -> Iterator[Reply]:
    write = WRITERS["jsonl" if format == "json" else "text"].write
    try:
        for puzzle in puzzles:
            rating = deduce.rate(puzzle) if sort or format in ("table", "csv") else None
            yield Reply(write(puzzle), row=row_of(rating, rating) if rating else None)
    except GenerationError as error:
        yield Reply("", 1, complaint=str(error))
