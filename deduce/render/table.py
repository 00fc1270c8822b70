"""Many results, a line each, as a table or CSV."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

from deduce.languages.language import ENGLISH, Language
from deduce.models.rating import Rating
from deduce.models.results import Explanation, Verdict
from deduce.models.review import FamilyTally, Review
from deduce.render.common import size_of
from deduce.render.line_breaks import padded, width_of
from deduce.runtime.safe_text import csv_line, plain
from deduce.wording.names import STATUSES, level_name, technique_name
from techniques.catalogue import CATALOGUE
from techniques.core.technique import LEVELS


class Row(NamedTuple):
    name: str | int | None
    status: str
    message: str
    size: str = ""
    level: str | None = None
    score: float | None = None
    hardest: str | None = None
    link: str | None = None
    grade: float | None = None
    families: tuple[FamilyTally, ...] = ()


Order = Literal["score", "grade"]


def place_in(order: Order, rated: Row | Rating | None) -> tuple[float, float]:
    """A sort key: easiest first, and the unrated last. The score breaks a tie of grades."""
    if rated is None or rated.score is None:
        return inf, inf
    return (rated.grade or 0) if order == "grade" else 0, rated.score


def row_of(result: Verdict | Rating, rating: Rating | None = None) -> Row:
    name = result.puzzle.title if result.id is None else result.id
    message = result.message
    if isinstance(result, Explanation) and result.status == "solved":
        message = result.summary
    row = Row(name, result.status, message, size_of(result.puzzle), link=result.link)
    if isinstance(result, Review):
        return row._replace(families=result.families)
    return (
        row._replace(
            level=rating.level, score=rating.score, hardest=rating.hardest, grade=rating.grade
        )
        if rating
        else row
    )


def _figures(row: Row, language: Language) -> tuple[str, str]:
    if row.score is None or row.grade is None:
        return "", ""
    return language.figure(row.score, ".2f"), language.figure(row.grade)


class Table(ABC):
    """Formats results one line at a time, so that each can be written as soon as it is known."""

    def __init__(self, rated: bool, language: Language) -> None:
        self._rated, self._language = rated, language
        self._tally: Counter[str] = Counter()

    def line(self, number: int, row: Row) -> str:
        heading = "" if self._tally else self._heading()
        self._tally[row.level or row.status] += 1
        return heading + self._line(number, row)

    @abstractmethod
    def _heading(self) -> str: ...

    @abstractmethod
    def _line(self, number: int, row: Row) -> str: ...

    def summary(self) -> str:
        language = self._language
        kinds = sorted(
            self._tally, key=lambda kind: (LEVELS.index(kind) if kind in LEVELS else 9, kind)
        )
        counts = (
            # Translators: As in "3 easy" or "1 no-solution".
            language.phrase("{count} {kind}", count=self._tally[k], kind=language.translated(k))
            for k in kinds
        )
        return language.phrase_counted(
            "{count} puzzle: {tally}",
            "{count} puzzles: {tally}",
            self._tally.total(),
            tally=language.series(counts),
        )


class CsvTable(Table):
    """CSV is read by programs, so only its message column is translated."""

    def _heading(self) -> str:
        names = Row("id", "status", "message", "size", "level", None, "hardest", "link")
        return self._cells("number", names, "score", "grade")

    def _line(self, number: int, row: Row) -> str:
        return self._cells(number, row, *_figures(row, ENGLISH))

    def _cells(self, number: int | str, row: Row, score: str, grade: str) -> str:
        name = "" if row.name is None else row.name
        rating = [row.level or "", score, row.hardest or ""] if self._rated else []
        cells = [number, name, row.size, row.status, *rating, row.message, row.link or ""]
        cells += [grade] if self._rated else []
        return csv_line(cells)


class _Column(NamedTuple):
    heading: str
    narrowest: int
    words: Sequence[str] = ()
    """Every word that the column may hold in this language, so that it can be made wide enough."""
    is_figure: bool = False


class TextTable(Table):
    def __init__(self, rated: bool, language: Language) -> None:
        super().__init__(rated, language)
        phrase = language.phrase
        titles = [technique_name(t.name, language) for t in CATALOGUE if not language.is_english]
        self._columns = [
            # Translators: The heading over 1, 2, 3 in a table of puzzles.
            _Column(phrase("number"), 6, is_figure=True),
            _Column(phrase("id"), 22),
            _Column(phrase("size"), 7),
            _Column(phrase("status"), 14, list(map(language.translated, STATUSES))),
            _Column(phrase("level"), 8, [level_name(level, language) for level in LEVELS]),
            _Column(phrase("score"), 6, is_figure=True),
            _Column(phrase("hardest"), 16, titles),
            _Column(phrase("grade"), 0),
        ]
        self._widths = [
            max(column.narrowest, *map(width_of, [column.heading, *column.words]))
            for column in self._columns
        ]

    def _heading(self) -> str:
        headings = [column.heading for column in self._columns]
        if self._rated:
            return self._cells(*headings)
        return self._cells(*headings[:4], self._language.phrase("message"))

    def _line(self, number: int, row: Row) -> str:
        language = self._language
        name, status = "" if row.name is None else plain(row.name), language.translated(row.status)
        if not (self._rated and row.level):
            return self._cells(str(number), name, row.size, status, plain(row.message))
        score, grade = _figures(row, language)
        level, hardest = (
            level_name(row.level, language),
            technique_name(row.hardest or "", language),
        )
        return self._cells(str(number), name, row.size, status, level, score, hardest, grade)

    def _cells(self, *cells: str) -> str:
        line = ""
        for cell, column, width in zip(cells[:-1], self._columns, self._widths, strict=False):
            if column.is_figure:
                line += f"{' ' * (width - width_of(cell))}{cell}  "
            else:
                line += f"{padded(cell, width)} "
        return f"{line}{cells[-1]}".rstrip() + "\n"
