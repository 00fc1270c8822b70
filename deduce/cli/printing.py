"""`deduce print`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Option

import deduce
from deduce.cli import options as o
from deduce.cli.documents import MOST_PUZZLES, readable
from deduce.cli.file_names import format_for
from deduce.cli.output import complain, write_whole
from deduce.render.table import place_in
from deduce.runtime.extras import require_extra
from deduce.runtime.plain import plain


def print_booklet(
    puzzles: o.Source,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The PDF to write.")],
    title: Annotated[str, Option(help="The booklet's title.")] = "Hitori",
    paper: o.PaperSize = "a4",
    per_page: Annotated[
        Literal["1", "2", "4", "6"] | None, Option(help="Puzzles a page. [default: by their size]")
    ] = None,
    answers: Annotated[bool, Option(help="Put hints and answers at the back.")] = True,
    sort: o.Sort = False,
    sort_by: o.SortBy = None,
    layout: o.GridLayout = "auto",
) -> None:
    """Make a printable booklet, with hints and answers at the back.

    \b
    Example:
      deduce print puzzles.jsonl --output book.pdf --title "Winter puzzles" --sort
    """
    format_for("pdf", output, Literal["pdf"])
    require_extra("print", "`deduce print`")
    from deduce.render.pdf.booklet import booklet_of

    read, status = readable(o.puzzles_of(puzzles, layout, "en"), MOST_PUZZLES, "a booklet")
    ratings = []
    for number, rating in enumerate(map(deduce.rate, read), 1):
        if rating.score is None:
            complain(
                f"puzzle {number if rating.id is None else rating.id} is left out. {rating.message}"
            )
            status = max(status, 1)
        else:
            ratings.append(rating)
    if order := o.order_of(sort, sort_by):
        ratings.sort(key=lambda rating: place_in(order, rating))
    if ratings:
        pages = int(per_page) if per_page else None
        write_whole(output, booklet_of(ratings, plain(title)[:200], paper, pages, answers), puzzles)
    raise typer.Exit(status)
