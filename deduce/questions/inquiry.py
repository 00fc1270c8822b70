"""One question about one puzzle, with all that answering it takes."""

from typing import TypedDict

from deduce.engine.board_setup import grid_of, marked_board
from deduce.engine.candidates import Candidates
from deduce.formats.puzzlink import link_to
from deduce.languages.language import ENGLISH, Language, joined
from deduce.models.hint import Hint
from deduce.models.puzzle import Puzzle
from deduce.models.results import AnyResult, Result, Verdict, said_in
from deduce.questions.recorder import Recorder
from deduce.wording import verdicts
from deduce.wording.plain_words import PlainWords
from techniques.core.board import Board
from techniques.core.budget import Budget
from techniques.core.catalogue import Catalogue
from techniques.core.squares import NOWHERE, Squares, members, set_of


class Identity(TypedDict):
    """The fields that tie a result to its puzzle."""

    id: str | int | None
    link: str | None
    puzzle: Puzzle


class Inquiry:
    def __init__(
        self,
        puzzle: Puzzle,
        catalogue: Catalogue,
        budget: Budget | None = None,
        language: Language = ENGLISH,
    ) -> None:
        self.puzzle, self.catalogue, self.grid = puzzle, catalogue, grid_of(puzzle)
        self.blank = Candidates(Board(self.grid), catalogue, budget)
        """The candidates on the unmarked board, which stays unmarked."""
        self.budget = self.blank.budget
        self.words = PlainWords(self.grid, language)
        self.recorder = Recorder(catalogue, self.words)
        self.places_of = self.grid.geometry.places_of

    def marked(self, leaving_out: Squares = NOWHERE) -> Board:
        """A new board with the player's marks."""
        return marked_board(self.grid, self.puzzle, leaving_out)

    def hidden(self) -> Squares:
        """The shades whose numbers cannot be seen."""
        shaded = self.grid.geometry.squares_at(self.puzzle.shaded)
        return set_of(square for square in members(shaded) if self.grid.numbers[square] < 0)

    def answer(self, result: AnyResult) -> AnyResult:
        """The result, saying which optional searches were stopped, and noting its language for
        whatever shows it."""
        if (stopped := self.budget.stopped) and _is_an_answer(result):
            message = joined(result.message, verdicts.searches_stopped(self.words, stopped))
            result = result.model_copy(update={"message": message, "stopped": stopped})
        return said_in(self.words.language, result)

    def identity(self) -> Identity:
        puzzle = self.puzzle
        if (puzzle.moves, puzzle.seconds, puzzle.origins) != (None, None, None):
            puzzle = puzzle.with_marks(puzzle.shaded, puzzle.circled)  # Without its moves.
        return {"id": puzzle.id, "link": link_to(puzzle), "puzzle": puzzle}


def _is_an_answer(result: Result) -> bool:
    return isinstance(result, Verdict | Hint) and result.status != "gave-up"
