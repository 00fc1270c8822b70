"""Puts a book's puzzles in chapters, and gives each chapter the lessons that it newly needs."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import Literal, NamedTuple

from deduce.languages.language import Language, as_sentence
from deduce.models.puzzle import Puzzle
from deduce.models.rating import Rating
from deduce.render.book.entries import Entry, entry_for
from deduce.render.illustrated_lessons import IllustratedFamily, illustrated_family
from deduce.render.lessons import variations_of
from deduce.wording.names import level_name
from techniques.core.technique import LEVELS
from techniques.family_lessons import FAMILY_LESSONS

Grouping = Literal["auto", "level", "size", "none"]


class ChapterLesson(NamedTuple):
    family: IllustratedFamily
    """With only the variations that are new in this chapter."""
    is_first: bool
    """If not, an earlier chapter has taught the family itself."""


class Chapter(NamedTuple):
    title: str
    lessons: list[ChapterLesson]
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
    for (_, title), group in groupby(sorted(ratings, key=place), place):
        entries = [entry_for(next(numbers), rating) for rating in group]
        needs = {name for entry in entries for name in entry.needs} - taught
        chapters.append(Chapter(title, list(_lessons_on(needs, taught, language)), entries))
        taught |= needs
    return chapters


def _lessons_on(needs: set[str], taught: set[str], language: Language) -> Iterator[ChapterLesson]:
    for lesson in FAMILY_LESSONS.values():
        variations = variations_of(lesson.family)
        if new := [technique for technique in variations if technique.name in needs]:
            is_first = not any(technique.name in taught for technique in variations)
            yield ChapterLesson(illustrated_family(lesson, language, new), is_first)
