"""Many results, a line each, as a table or CSV."""

import csv
import io
from collections import Counter
from math import inf
from typing import Literal, NamedTuple

from deduce.models.rating import Rating
from deduce.models.results import Explanation, Verdict
from deduce.render.common import counted, size_of
from deduce.runtime.plain import plain, spreadsheet_cell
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


Order = Literal["score", "grade"]


def place_in(order: Order, rated: Row | Rating | None) -> tuple[float, float]:
    """Easiest first, and the unrated last. Of equal grades, the lower score comes first."""
    if rated is None or rated.score is None:
        return inf, inf
    return (rated.grade or 0) if order == "grade" else 0, rated.score


def row_of(result: Verdict | Rating, rating: Rating | None = None) -> Row:
    name = result.puzzle.title if result.id is None else result.id
    message = result.message
    if isinstance(result, Explanation) and result.status == "solved":
        message = result.summary
    row = Row(name, result.status, message, size_of(result.puzzle), link=result.link)
    return (
        row._replace(
            level=rating.level, score=rating.score, hardest=rating.hardest, grade=rating.grade
        )
        if rating
        else row
    )


class Table:
    """Columns have fixed widths, so that each line can be written as soon as it is known."""

    def __init__(self, as_csv: bool, rated: bool) -> None:
        self._as_csv, self._rated = as_csv, rated
        self._tally: Counter[str] = Counter()

    def line(self, number: int, row: Row) -> str:
        heading = (
            ""
            if self._tally
            else self._cells(
                "number",
                Row("id", "status", "message", "size", "level", None, "hardest", "link"),
                "score",
                "grade",
            )
        )
        self._tally[row.level or row.status] += 1
        figures = ("", "") if row.score is None else (f"{row.score:.2f}", f"{row.grade:g}")
        return heading + self._cells(number, row, *figures)

    def _cells(self, number: int | str, row: Row, score: str, grade: str) -> str:
        name = "" if row.name is None else row.name
        rating = [row.level or "", score, row.hardest or ""] if self._rated else []
        if self._as_csv:
            cells = [number, name, row.size, row.status, *rating, row.message, row.link or ""]
            cells += [grade] if self._rated else []
            text = io.StringIO()
            csv.writer(text, lineterminator="\n").writerow(map(spreadsheet_cell, cells))
            return text.getvalue()
        last = (
            "{:8} {:>6}  {:16} {}".format(*rating, grade)
            if row.level and rating
            else plain(row.message)
        )
        return f"{number:>6}  {plain(name):22} {row.size:7} {row.status:14} {last}".rstrip() + "\n"

    def summary(self) -> str:
        kinds = sorted(
            self._tally, key=lambda kind: (LEVELS.index(kind) if kind in LEVELS else 9, kind)
        )
        counts = ", ".join(f"{self._tally[kind]} {kind}" for kind in kinds)
        return f"{counted(self._tally.total(), 'puzzle')}: {counts}"
