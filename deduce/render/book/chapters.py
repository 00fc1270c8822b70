"""Puts a book's puzzles in chapters, and gives each chapter the lessons that it newly needs."""

from collections.abc import Sequence
from itertools import count, groupby
from typing import Literal, NamedTuple

from deduce.languages.language import Language, as_sentence
from deduce.models.puzzle import Puzzle
from deduce.models.rating import Rating
from deduce.render import common
from deduce.render.book.entries import Entry, entry_for
from deduce.render.book.lesson_pages import IllustratedLesson, lessons_on
from deduce.render.tutorial import KEY
from deduce.wording.names import level_name
from techniques.catalogue import CATALOGUE
from techniques.core.technique import LEVELS

Grouping = Literal["auto", "level", "size", "none"]


class Chapter(NamedTuple):
    title: str
    lessons: list[IllustratedLesson]
    entries: list[Entry]


class Book(NamedTuple):
    title: str
    author: str
    imprint: list[str]
    """The lines on the back of the title page."""
    chapters: list[Chapter]
    language: Language

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters for entry in chapter.entries]


def printed_size(puzzle: Puzzle) -> str:
    return f"{puzzle.height}\u00d7{puzzle.width}"


def chapters_of(ratings: Sequence[Rating], grouping: Grouping, language: Language) -> list[Chapter]:
    """Groups the puzzles into chapters by level or size. Within a chapter they keep their order."""
    if grouping == "auto":
        is_one_level = len({rating.level for rating in ratings}) == 1
        is_one_size = len({printed_size(rating.puzzle) for rating in ratings}) == 1
        grouping = "size" if is_one_level and not is_one_size else "level"

    def place(rating: Rating) -> tuple[tuple[int, ...], str]:
        puzzle, level = rating.puzzle, rating.level or "easy"
        if grouping == "level":
            return (LEVELS.index(level),), as_sentence(level_name(level, language))
        if grouping == "size":
            return (puzzle.height * puzzle.width, puzzle.height), printed_size(puzzle)
        return (), language.say("The puzzles")

    chapters, numbers, taught = [], count(1), set[str]()
    explained = {common.TWINS_NOTE, KEY}  # The pages on the rules explain these.
    for (_, title), group in groupby(sorted(ratings, key=place), place):
        entries = [entry_for(next(numbers), rating) for rating in group]
        needs = {name for entry in entries for name in entry.needs} - taught
        taught |= needs
        new = [technique for technique in CATALOGUE if technique.name in needs]
        chapters.append(Chapter(title, list(lessons_on(new, language, explained)), entries))
    return chapters
