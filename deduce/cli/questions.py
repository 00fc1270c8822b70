"""Puts one question to every puzzle of a source."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deduce.cli.joiners import joiner_for
from deduce.cli.running import Reply, deliver, refusal, workers
from deduce.cli.sources import Puzzles
from deduce.errors import PuzzleError
from deduce.formats.cells import Entry
from deduce.models.puzzle import Puzzle
from deduce.models.rating import Rating
from deduce.render.table import Order, row_of
from deduce.runtime.batches import batch

BAD_NEWS = ("no-solution", "gave-up")


@dataclass(frozen=True)
class Question:
    """Travels to the workers, so it holds only what can be pickled."""

    ask: Callable[[Puzzle], Any]
    as_text: Callable[[Any], str]
    format: str
    bad_news: tuple[str, ...] = BAD_NEWS
    order: Order | None = None
    rate: Callable[[Puzzle], Rating] | None = None

    def __call__(self, entry: Entry) -> Reply:
        if isinstance(entry, PuzzleError):
            return refusal(entry, self.format == "json")
        result = self.ask(entry)
        tabulated = self.format in ("table", "csv")
        if self.format == "json":
            text = result.model_dump_json(ensure_ascii=True) + "\n"
        else:
            text = "" if tabulated else self.as_text(result)
        rating = result if isinstance(result, Rating) else None
        if self.order and self.rate:
            rating = self.rate(entry)
        row = row_of(result, rating) if tabulated or self.order else None
        return Reply(text, int(result.status in self.bad_news), row)


def put(
    question: Question, puzzles: Puzzles, output: Path | None, jobs: int = 1, rated: bool = False
) -> None:
    with workers(jobs) as executor:
        deliver(
            batch(question, puzzles, executor=executor, ahead=4 * jobs),
            joiner_for(question.format, rated or bool(question.order)),
            output,
            source=puzzles.source,
            total=puzzles.count,
            order=question.order,
        )
