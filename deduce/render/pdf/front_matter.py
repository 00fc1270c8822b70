"""What comes before a book's first chapter: the title page, the contents and the rules."""

from collections.abc import Iterator

from reportlab.platypus import Flowable, KeepTogether, PageBreak, Spacer, Table, TopPadder

from deduce.render.book.chapters import Book
from deduce.render.book.lesson_pages import Rules, key_in
from deduce.render.line_breaks import has_wide_characters
from deduce.render.pdf.boards import Board
from deduce.render.pdf.grids import Grid, Row
from deduce.render.pdf.pages import Bookmark, Unnumbered, contents, part
from deduce.render.pdf.panels import Space, cards_of, in_rows
from deduce.render.pdf.text_styles import Typesetter
from deduce.render.print_figures import bare_figure, first_square
from deduce.wording.names import level_name
from techniques.core.technique import LEVELS

_EXAMPLE_CELL = 22
_KEY_CELL, _KEY_GAP = 19, 6
_RULE_NUMBER_WIDTH = 18


def title_page(book: Book, rules: Rules, setter: Typesetter) -> Iterator[Flowable]:
    picture = Board(bare_figure(rules.solution, min(_EXAMPLE_CELL, setter.height / 24)), setter)
    author = [setter.paragraph(book.author, "subtitle")] if book.author else []
    words = [word for word in book.title.split() if not has_wide_characters(word)]
    has_short_words = all(setter.measure(word, "title") <= setter.width for word in words)
    choices = [("title", [picture])] * has_short_words + [
        ("long title", [picture]),
        ("heading", []),
    ]
    for style, ornament in choices:
        top = [setter.paragraph(book.title, style), setter.paragraph(_subtitle(book), "subtitle")]
        spare = setter.height - setter.height_of([*top, *ornament, *author])
        if spare > setter.height / 4:
            break
    yield from (Unnumbered(), Spacer(0, max(0, 0.3 * spare)), *top)
    for below in (*ornament, *author):
        yield from (Spacer(0, max(0, 0.15 * spare)), below)
    if book.imprint:
        lines = [
            [setter.paragraph(line, "note") if line else Spacer(0, 8)] for line in book.imprint
        ]
        yield from (PageBreak(), Unnumbered())
        yield TopPadder(Table(lines, [setter.width], style=setter.table_style()))


def _subtitle(book: Book) -> str:
    language, entries = book.language, book.entries
    present = {entry.rating.level for entry in entries}
    levels = [level_name(level, language) for level in LEVELS if level in present]
    if len(levels) == 1:
        return language.say_counted("{count} puzzle", "{count} puzzles", len(entries))
    return language.say(
        "{count} puzzles, from {easiest} to {hardest}",
        count=len(entries),
        easiest=levels[0],
        hardest=levels[-1],
    )


def contents_page(setter: Typesetter) -> Iterator[Flowable]:
    yield from part(setter.language.say("Contents"), setter, is_in_contents=False)
    yield contents(setter)


def rules_pages(rules: Rules, has_help: bool, setter: Typesetter) -> Iterator[Flowable]:
    say = setter.language.say
    yield from part(say("How to play Hitori"), setter)
    column = setter.width - _RULE_NUMBER_WIDTH
    rows = [
        [setter.paragraph(f"{number}.", "rule"), setter.paragraph(rule, "rule", column)]
        for number, rule in enumerate(rules.rules, 1)
    ]
    style = setter.table_style(("BOTTOMPADDING", 5))
    yield from (Table(rows, [_RULE_NUMBER_WIDTH, column], style=style), Space(12))
    pair = [Grid(rules.puzzle, say("The puzzle")), Grid(rules.solution, say("The solution"))]
    yield Row(pair, 2, setter.height, _EXAMPLE_CELL, setter)
    yield setter.paragraph(
        say(
            "A puzzle's level says which techniques it needs. Its grade, from 1 to 10, says how "
            "hard the whole of it will feel, so a larger grid has a higher grade."
        )
    )
    if has_help:
        yield setter.paragraph(
            say(
                "If you get stuck, there is help at the back, in three stages: where to start, the "
                "hardest point, and the solution. Each has pages of its own, so you need see no "
                "more than you want."
            )
        )
    yield Space(8)
    yield KeepTogether([setter.paragraph(say("In the pictures"), "heading"), _key(setter)])
    yield Space(12)
    heading = say("A worked example")
    above = [Bookmark(heading, 1), setter.paragraph(heading, "heading")]
    above += map(setter.paragraph, rules.introduction)
    yield from in_rows(
        (cards_of(panel, setter, panel.heading) for panel in rules.steps), setter, above
    )
    yield setter.paragraph(rules.closing)


def _key(setter: Typesetter) -> Table:
    """The key to the pictures: each way of marking a square with its meaning, in two columns."""
    picture = _KEY_CELL + 9
    words = setter.width / 2 - picture
    cells = [
        cell
        for scene, meaning in key_in(setter.language)
        for cell in (
            Board(first_square(scene, _KEY_CELL), setter),
            setter.paragraph(meaning, "beside", words - _KEY_GAP),
        )
    ]
    style = setter.table_style(
        ("VALIGN", "MIDDLE"),
        ("BOTTOMPADDING", 4),
        ("RIGHTPADDING", _KEY_GAP),
    )
    return Table(
        [cells[at : at + 4] for at in range(0, len(cells), 4)], [picture, words] * 2, style=style
    )
