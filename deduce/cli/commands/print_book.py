"""`deduce print`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Option

import deduce
from deduce.cli import options as o
from deduce.cli.documents import MOST_PUZZLES, readable, typesetter_for, write_typeset
from deduce.cli.output import check_is_not_the_input, complain, write_whole
from deduce.cli.output_formats import format_for
from deduce.errors import OptionError
from deduce.languages.language import Language
from deduce.models.puzzle import Puzzle
from deduce.models.rating import Rating
from deduce.render.book.chapters import Book, Grouping, chapters_of
from deduce.render.book.svg_files import svg_files
from deduce.render.paper import paper_named
from deduce.render.shapes import GREY
from deduce.render.table import place_in
from deduce.runtime import limits
from deduce.runtime.atomic_files import writing
from deduce.runtime.safe_text import plain

_MOST_IMPRINT_LINES = 20


def print_book(
    puzzles: o.Source,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="The PDF to write.")
    ] = None,
    title: Annotated[str, Option(help="The book's title.")] = "Hitori",
    paper: o.PaperSize = "a4",
    per_page: Annotated[
        Literal["1", "2", "4", "6"] | None, Option(help="Puzzles a page. [default: by their size]")
    ] = None,
    answers: Annotated[bool, Option(help="Put help and solutions at the back.")] = True,
    sort: o.Sort = False,
    sort_by: o.SortBy = None,
    pick: o.Pick = None,
    layout: o.GridLayout = "auto",
    chapters: Annotated[
        Grouping,
        Option(help="A chapter for each level or size. auto: by level, unless all have the same."),
    ] = "auto",
    is_plain: Annotated[
        bool,
        Option("--plain", help="A handout: no title page, contents, chapters or lessons."),
    ] = False,
    author: Annotated[str, Option(help="For the title page.")] = "",
    imprint: Annotated[
        list[str] | None,
        Option(
            metavar="LINE", help="A line for the back of the title page. Give it again for more."
        ),
    ] = None,
    svg: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="Write each puzzle and solution there, as an SVG."),
    ] = None,
    font: o.Font = None,
    language: o.Language = "en",
) -> None:
    """Make a book: the rules, chapters with lessons, and help in stages at the back.

    \b
    Examples:
      deduce print puzzles.jsonl --output book.pdf --title "Winter puzzles" --paper 6x9 --sort
      deduce print puzzles.jsonl --output handout.pdf --plain --no-answers
      deduce print puzzles.jsonl --svg grids
    """
    if not (output or svg):
        raise OptionError("give --output FILE for a PDF, or --svg FOLDER for the grids alone")
    lines = [_one_line(line) for text in imprint or () for line in text.split("\n")]
    if len(lines) > _MOST_IMPRINT_LINES:
        raise OptionError(f"--imprint may have up to {_MOST_IMPRINT_LINES} lines")
    format_for("pdf", output, Literal["pdf"])
    check_is_not_the_input(output, puzzles)
    source, size = o.puzzles_of(puzzles, layout, language, pick=pick), paper_named(paper)
    size = size._replace(is_bound=size.is_bound and not is_plain)
    setter = typesetter_for("`deduce print`", size, font, source.language, GREY) if output else None
    read, status = readable(source, MOST_PUZZLES, "a book")
    ratings = list(_rated(read, source.language))
    if order := o.order_of(sort, sort_by):
        ratings.sort(key=lambda rating: place_in(order, rating))
    if ratings:
        grouping = "none" if is_plain and chapters == "auto" else chapters
        parts = chapters_of(ratings, grouping, source.language)
        book = Book(
            _title(title, source.language), _one_line(author), lines, parts, source.language
        )
        if svg:
            _write_svg_files(book, svg, puzzles)
        if setter:
            from deduce.render.pdf.book import book_pdf

            content = book_pdf(book, setter, int(per_page) if per_page else None, answers, is_plain)
            write_typeset(output, content, setter, puzzles)
    raise typer.Exit(max(status, int(len(ratings) < len(read))))


def _title(given: str, language: Language) -> str:
    return language.phrase("Hitori") if given.strip() in ("", "Hitori") else _one_line(given)


def _one_line(text: str) -> str:
    return plain(text)[: limits.LONGEST_TITLE]


def _rated(puzzles: list[Puzzle], language: Language) -> Iterator[Rating]:
    """Rates each puzzle. One that lacks a unique solution is skipped, with a warning."""
    phrase = language.phrase
    for number, puzzle in enumerate(puzzles, 1):
        name, rating = (
            number if puzzle.id is None else puzzle.id,
            deduce.rate(puzzle, language=language),
        )
        if rating.score is None:
            complain(
                phrase("puzzle {name} is left out. {reason}", name=name, reason=rating.message)
            )
            continue
        # A picture's shades may hide their numbers, and such shades cannot be removed.
        if puzzle.shaded and not rating.counts and all(puzzle.label(*s) for s in puzzle.shaded):
            complain(
                phrase(
                    "warning: puzzle {name} is solved, so it is printed without its marks",
                    name=name,
                )
            )
            rating = deduce.rate(puzzle.with_marks(), language=language)
        elif rating.mistakes:
            complain(
                phrase("warning: puzzle {name} has wrong marks, which are left out", name=name)
            )
        yield rating


def _write_svg_files(book: Book, folder: Path, source: str) -> None:
    if folder.exists() and not folder.is_dir():
        raise OptionError(f"--svg: {folder} is a file, not a folder")
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for name, content in svg_files(book):
        write_whole(folder / name, content, source)
