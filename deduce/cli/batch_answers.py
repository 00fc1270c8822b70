"""Runs explain, hint, check or rate on every puzzle of a source, and writes the results."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from deduce.cli.joiners import joiner_for
from deduce.cli.runner import Reply, deliver, refusal, workers
from deduce.cli.sources import Puzzles
from deduce.errors import PuzzleError
from deduce.formats.cells import Entry
from deduce.models.puzzle import Puzzle
from deduce.models.rating import Rating
from deduce.render import common
from deduce.render.table import Order, row_of
from deduce.runtime.batches import batch

BAD_NEWS = ("no-solution", "gave-up")


@dataclass(frozen=True)
class Question:
    """What to ask about each puzzle, and how to format the result.

    It is sent to worker processes, so every field must be picklable.
    """

    ask: Callable[..., Any]
    as_text: Callable[[Any], str]
    format: str
    bad_news: tuple[str, ...] = BAD_NEWS
    order: Order | None = None
    rate: Callable[[Puzzle], Rating] | None = None
    repairs_if_alone: bool = False

    def repairing(self, repair: bool | None) -> "Question":
        """Returns a copy with --repair or --no-repair applied.

        With neither, repairs are sought only for a single puzzle, and not in JSON or a table.
        """
        if repair is None:
            return replace(self, repairs_if_alone=self.format not in ("json", "table", "csv"))
        return replace(self, ask=partial(self.ask, repair=repair), repairs_if_alone=False)

    def for_count(self, puzzles: int) -> "Question":
        return self.repairing(True) if self.repairs_if_alone and puzzles == 1 else self

    def __call__(self, entry: Entry) -> Reply:
        if isinstance(entry, PuzzleError):
            return refusal(entry, self.format == "json")
        try:
            result = self.ask(entry)
        except PuzzleError as error:  # Only a review reads a puzzle's moves, and finds them wrong.
            return refusal(about_the_puzzle(entry, error), self.format == "json")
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


def about_the_puzzle(puzzle: Puzzle, error: PuzzleError) -> PuzzleError:
    name = common.name_of_puzzle(puzzle)
    return PuzzleError(f"{name}: {error}" if name else str(error), puzzle.id)


def answer_all(
    question: Question, puzzles: Puzzles, output: Path | None, jobs: int = 1, rated: bool = False
) -> None:
    def replies(executor: Executor | None) -> Iterator[Reply]:
        entries = iter(puzzles)
        first = list(islice(entries, 2 if question.repairs_if_alone else 0))
        asked = question.for_count(len(first))
        yield from batch(asked, chain(first, entries), executor=executor, ahead=4 * jobs)

    with workers(jobs) as executor:
        deliver(
            replies(executor),
            joiner_for(question.format, puzzles.language, rated or bool(question.order)),
            output,
            source=puzzles.source,
            total=puzzles.count,
            order=question.order,
        )
