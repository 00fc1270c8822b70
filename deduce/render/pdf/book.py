"""A book: the front pages, chapters of lessons and puzzles, and help at the back."""

from collections.abc import Iterator, Sequence

from reportlab.platypus import Flowable, PageBreak

from deduce.languages.language import Language, as_sentence
from deduce.render.book.chapters import Book, Chapter, printed_size
from deduce.render.book.entries import Entry
from deduce.render.book.lesson_pages import rules_in, rules_in_brief
from deduce.render.common import TWINS_NOTE
from deduce.render.pdf import back_matter, front_matter
from deduce.render.pdf.grids import Grid, pages_of
from deduce.render.pdf.lessons import family_pages
from deduce.render.pdf.pages import Bookmark, EndOnTheLeft, document, part
from deduce.render.pdf.text_styles import Typesetter
from deduce.render.tutorial import KEY
from deduce.wording.names import level_name


def book_pdf(
    book: Book, setter: Typesetter, per_page: int | None, has_help: bool, is_plain: bool
) -> bytes:
    """The book as PDF. A plain book has only its title, brief rules, the puzzles and any help."""
    setter.fonts.expect([book.title, book.author, *book.imprint, *(e.title for e in book.entries)])
    if is_plain:
        story = list(_plain_pages(book, per_page, setter))
    else:
        rules = rules_in(book.language)
        story = [*front_matter.title_page(book, rules, setter), *front_matter.contents_page(setter)]
        story += front_matter.rules_pages(rules, has_help, setter)
        explained = {TWINS_NOTE, KEY}  # The pages on the rules explain these.
        for chapter in book.chapters:
            story += _chapter(chapter, per_page, explained, setter)
    story += (
        back_matter.help_pages(book.entries, setter, has_lessons=not is_plain) if has_help else []
    )
    story += [EndOnTheLeft()] if setter.paper.is_bound else []
    return document(story, book.title, setter, book.author)


def _plain_pages(book: Book, per_page: int | None, setter: Typesetter) -> Iterator[Flowable]:
    title = setter.shortened(book.title, "part", setter.width)
    top = [setter.paragraph(title, "part"), setter.paragraph(rules_in_brief(book.language))]
    if credit := " \u00b7 ".join(filter(None, [book.author, *book.imprint])):
        top.insert(1, setter.paragraph(credit, "note"))
    taken = setter.height_of(top)
    yield from (Bookmark(book.title), *top)
    if taken > setter.height / 3:
        yield PageBreak()
        taken = 0
    yield from pages_of(_grids(book.entries, book.title, book.language), per_page, setter, taken)


def _chapter(
    chapter: Chapter, per_page: int | None, explained: set[str], setter: Typesetter
) -> Iterator[Flowable]:
    language, entries = setter.language, chapter.entries
    first, last = entries[0].number, entries[-1].number
    puzzles = language.say("Puzzle {number}", number=first)
    if last > first:
        puzzles = language.say("Puzzles {first} to {last}", first=first, last=last)
    yield from part(chapter.title, setter)
    yield setter.paragraph(puzzles, "note")
    yield setter.paragraph(_what_is_new(chapter, language))
    for family, is_first in chapter.lessons:
        yield from family_pages(family, is_first, explained, setter)
    yield from (PageBreak(), Bookmark(puzzles, 1))
    yield from pages_of(_grids(entries, chapter.title, language), per_page, setter)


def _what_is_new(chapter: Chapter, language: Language) -> str:
    if not chapter.lessons:
        return language.say("This chapter needs no technique that you have not met.")
    return language.say_counted(
        "This chapter needs one new technique.",
        "This chapter needs {count} new techniques. Read them now, or come back when you are "
        "stuck.",
        sum(len(lesson.family.variations) for lesson in chapter.lessons),
    )


def _grids(entries: Sequence[Entry], heading: str, language: Language) -> list[Grid]:
    """The puzzles, captioned with grade and level. If `heading` is the level already, the caption
    gives the size instead.
    """

    def facts(entry: Entry) -> str:
        rating = entry.rating
        level = level_name(rating.level or "", language)
        lead = printed_size(rating.puzzle) if as_sentence(level) == heading else level
        grade = language.phrase("grade {grade:g}/10", grade=rating.grade)
        return f"{lead} \u00b7 {grade}"

    return [Grid(entry.puzzle, str(entry.number), entry.title, facts(entry)) for entry in entries]
