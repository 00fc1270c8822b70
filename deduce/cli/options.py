"""The arguments and options that several commands share."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from deduce.cli.sources import Puzzles
from deduce.errors import OptionError
from deduce.formats.layout import Layout
from deduce.languages.language import ENGLISH
from deduce.languages.lookup import language_named, our_codes
from deduce.models.base import Place, Places
from deduce.render.table import Order
from deduce.runtime.limits import DEFAULT_WORK
from techniques.core.technique import Level

FORMAT = Option("--format", "-f", help="The kind of output. [default: by --output, or text]")
Source = Annotated[
    str,
    Argument(
        metavar="PUZZLE",
        help="A file or picture, - for standard input, a puzz.link URL, a Tatham game ID, or rows "
        "typed in place, as in 31455/54213/32441/33541/42435.",
    ),
]
OutputFile = Annotated[
    Path | None, Option("--output", "-o", metavar="FILE", help="Write here, not to the screen.")
]
Shaded = Annotated[
    list[str] | None, Option(metavar="SQUARES", help="Squares you have shaded, as in r3c2,r1c1.")
]
Circled = Annotated[list[str] | None, Option(metavar="SQUARES", help="Squares you have circled.")]
Without = Annotated[
    list[str] | None, Option(metavar="TECHNIQUES", help="Techniques to leave out, with commas.")
]
Only = Annotated[
    list[str] | None,
    Option(metavar="TECHNIQUES", help="The techniques taught so far, with commas. Use no others."),
]
MaxLevel = Annotated[Level | None, Option(help="Use no technique above this level.")]
Convention = Annotated[
    bool,
    Option(
        "--convention",
        help="Circle numbers that have no twin from the start. Never counts towards uniqueness.",
    ),
]
WorkLimit = Annotated[
    int | None,
    Option(
        metavar="UNITS", help=f"Give up after this much work on a puzzle. [default: {DEFAULT_WORK}]"
    ),
]
TimeLimit = Annotated[
    float | None, Option(metavar="SECONDS", help="Give up after this long on a puzzle.")
]
GridLayout = Annotated[
    Layout,
    Option(
        help="Settles an ambiguous typed grid. bare: every line is a row. headed: it has a size or "
        "row and column numbers. joined: empty lines do not end it. lines: a puzzle a line."
    ),
]
FilledAsShaded = Annotated[
    bool, Option("--filled-as-shaded", help="Read a workbook's filled cells as shaded squares.")
]
Pick = Annotated[
    int | None,
    Option(metavar="N", min=1, help="Which grid of a picture, row by row. [default: the largest]"),
]
Repair = Annotated[
    bool | None,
    Option(
        "--repair/--no-repair",
        help="Unless there is exactly one solution, look for a mistyped number. "
        "[default: for one puzzle, but not in JSON or a table]",
    ),
]
Language = Annotated[
    str,
    Option(
        metavar="CODE",
        help=f"The language of the words: {ENGLISH.either(our_codes())}; or a gettext catalogue of "
        "your own, as a .po or .mo file.",
    ),
]
Jobs = Annotated[int, Option("--jobs", "-j", min=1, max=60, help="Worker processes to use.")]
PaperSize = Annotated[
    str,
    Option(
        metavar="SIZE",
        help="The page of a PDF: a4, a5, letter, inches as in 6x9, or millimetres as in 148x210mm.",
    ),
]
Font = Annotated[
    list[Path] | None,
    Option(
        metavar="FILE", help="A font to use first in a PDF or PNG. Give it again for a bold one."
    ),
]
Sort = Annotated[bool, Option("--sort", help="Easiest first. Waits for the last puzzle.")]
SortBy = Annotated[
    Order | None,
    Option(help="Sort by score, which is about technique, or by grade, which counts size too."),
]


def order_of(sort: bool, sort_by: Order | None) -> Order | None:
    return sort_by or ("score" if sort else None)


def puzzles_of(
    source: str,
    layout: Layout,
    language: str,
    filled_as_shaded: bool = False,
    shaded: list[str] | None = None,
    circled: list[str] | None = None,
    pick: int | None = None,
) -> Puzzles:
    marks = squares_in(shaded, "--shaded"), squares_in(circled, "--circled")
    return Puzzles(source, language_named(language), layout, filled_as_shaded, *marks, pick)


def names_in(lists: list[str] | None) -> list[str]:
    return [name.strip() for text in lists or () for name in text.split(",") if name.strip()]


def squares_in(lists: list[str] | None, option: str) -> Places:
    names = [name for text in lists or () for name in re.split(r"[,;\s]+", text) if name]
    return tuple(square_named(name, option) for name in names)


def square_named(name: str, option: str) -> Place:
    if match := re.fullmatch(r"r([0-9]{1,6})c([0-9]{1,6})", name.strip().lower()):
        return int(match[1]), int(match[2])
    raise OptionError(f"{option}: {name[:20]!r} is not a square; write row 3, column 2 as r3c2")
