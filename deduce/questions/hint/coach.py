"""`hint`: check the marks, then say as much as was asked for and no more."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, get_args

from deduce.engine.boards import blank_board, budget_of, marked_board
from deduce.engine.marks import wrong_marks
from deduce.engine.recording import broken_rule_of, step_of
from deduce.engine.repertoire import Repertoire, repertoire_of
from deduce.errors import OptionError
from deduce.models.base import Place, name_of
from deduce.models.hint import Depth, Hint
from deduce.models.puzzle import Puzzle
from deduce.questions.check import OUT_OF_TECHNIQUES, gave_up, identity
from deduce.questions.hint import depths, news
from deduce.questions.hint.why import shortest_argument
from deduce.sat.counting import a_solution
from techniques.core import words
from techniques.core.board import Board
from techniques.core.breaches import breaches
from techniques.core.budget import OutOfBudgetError
from techniques.core.squares import Square, Squares
from techniques.core.technique import Deduction, Level
from techniques.core.words import Voice
from techniques.loose.choice import CHOICE
from techniques.loose.no_twin import NO_TWIN

_MOST_BREACHES = 10


def hint(
    puzzle: Puzzle,
    *,
    depth: Depth = "answer",
    all_moves: bool = False,
    why: Place | None = None,
    near: Place | None = None,
    without: Iterable[str] = (),
    max_level: Level | None = None,
    convention: bool = False,
    work_limit: int | None = None,
    time_limit: float | None = None,
) -> Hint:
    """Checks the puzzle's marks, and gives the easiest news for the player who made them.

    `depth` is how much to give away. `all_moves` also lists every move available now, `why` asks
    about one square, and `near` breaks ties. The other options are those of `explain`.
    """
    if depth not in get_args(Depth):
        raise OptionError(f"the depth must be one of {', '.join(get_args(Depth))}")
    if all_moves and (depth != "answer" or why):
        raise OptionError("the list of all moves comes only with the full answer, and not with why")
    blank = blank_board(puzzle, budget_of(work_limit, time_limit))
    coach = _Coach(
        puzzle,
        blank,
        repertoire_of(without, max_level),
        depth,
        _square(blank, why, "why"),
        _square(blank, near, "near"),
        all_moves,
        convention,
    )
    try:
        return coach.answer()
    except OutOfBudgetError as limit:
        return coach.giving_up(limit)


def _square(board: Board, place: Place | None, option: str) -> Square | None:
    if place is None:
        return None
    if not (isinstance(place, tuple | list) and [type(part) for part in place] == [int, int]):
        raise OptionError(f"{option}: a square is (row, column), as in (4, 2)")
    grid, (row, column) = board.grid, place
    if not (0 < row <= grid.height and 0 < column <= grid.width):
        raise OptionError(
            f"{option}: {name_of(place)} is off the grid, which has {grid.height} rows and "
            f"{grid.width} columns"
        )
    return grid.geometry.square_at(row, column)


@dataclass
class _Coach:
    puzzle: Puzzle
    blank: Board
    repertoire: Repertoire
    depth: Depth
    why: Square | None
    near: Square | None
    all_moves: bool
    convention: bool

    @property
    def shading_only(self) -> bool:
        return bool(self.puzzle.shaded) and not self.puzzle.circled

    def says(self, **fields: Any) -> Hint:
        return Hint(**identity(self.puzzle), depth=self.depth, **fields)

    def giving_up(self, limit: OutOfBudgetError) -> Hint:
        """A rule that is broken on the board can be shown without any search."""
        board, finding = marked_board(self.blank, self.puzzle), gave_up(limit)
        seen = islice(breaches(board), _MOST_BREACHES if self.depth == "answer" else 0)
        return self.says(**finding, broken=[broken_rule_of(board.grid, breach) for breach in seen])

    def answer(self) -> Hint:
        board = marked_board(self.blank, self.puzzle)
        if self.why is None and board.is_solved():
            return self.says(status="solved", message="Solved: the right squares are shaded.")
        wrong = wrong_marks(self.blank, board)
        if wrong is None:
            message = "This puzzle has no solution, whatever is marked. Check the numbers."
            return self.says(status="no-solution", message=message)
        if wrong:
            return self._mistake(board, wrong)
        if self.depth == "check":
            return self.says(status="hint", message="Fine so far.")
        if self.why is not None:
            return self._telling(self._why(self.why))
        more = {}
        if self.all_moves:
            moves = news.every_move(board, self.repertoire, self.near, self.shading_only)
            more["moves"] = [step_of(board.grid, move, self._voice()) for move in moves]
        return self._telling(self._news(board), **more)

    def _voice(self) -> Voice:
        return words.SHADING_ONLY if self.shading_only else words.DOING

    def _news(self, board: Board) -> list[Deduction]:
        if self.shading_only:
            return news.next_shade(board, self.repertoire, self.near)
        routine = (board.beside_shade | board.twin_of_circle) & board.open
        if self.convention and not routine:
            for move in NO_TWIN.find(board, board.open):
                return [move.argued(board)]
        return news.next_step(board, self.repertoire, self.near)

    def _why(self, square: Square) -> list[Deduction]:
        board = marked_board(self.blank, self.puzzle, leaving_out=1 << square)
        if all(a_solution(board.supposing(square, mark)) is not None for mark in (False, True)):
            choice = next(CHOICE.find(board, 1 << square))
            if board.grid.geometry.places[square] in self.puzzle.shaded:
                choice = choice._replace(shade=choice.circle, circle=0)
            return [choice.argued(board)]
        return shortest_argument(board, self.repertoire, 1 << square, self.shading_only)

    def _telling(self, told: list[Deduction], **more: Any) -> Hint:
        if not told:
            return self.says(**gave_up(OUT_OF_TECHNIQUES))
        grid, last = self.blank.grid, told[-1].move
        verdict = words.conclusion(grid, last.shade, last.circle, self._voice())
        if any(step.move.technique is CHOICE for step in told):
            verdict = f"the puzzle has several solutions, so this is a choice: {verdict}"
        return self._at_depth(told, "", f"{words.opening(verdict)}.", status="hint", **more)

    def _mistake(self, marked: Board, wrong: Squares) -> Hint:
        grid, count = marked.grid, wrong.bit_count()
        notice = "1 mark is wrong." if count == 1 else f"{count} marks are wrong."
        fields: dict[str, Any] = {"status": "mistake", "mistake_count": count}
        if self.depth == "check":
            return self.says(message=notice, **fields)
        broken = list(islice(breaches(marked), _MOST_BREACHES))
        rules = [broken_rule_of(grid, breach) for breach in broken]
        if broken and self.depth != "answer":
            squares = broken[0].squares
            area, name = depths.area_around(grid, squares, broken[0].cut_off or squares)
            fields["look_at"] = grid.geometry.places_of(area)
            if self.depth == "nudge":
                return self.says(message=f"{notice} Look at {name}.", **fields)
            return self.says(message=f"{notice} {rules[0].text}", broken=rules, **fields)
        # The mistake that the player can see on the board is the one to explain.
        targets = next((b.squares & wrong for b in broken if b.squares & wrong), wrong)
        board = marked_board(self.blank, self.puzzle, leaving_out=wrong)
        told = shortest_argument(board, self.repertoire, targets, self.shading_only)
        if self.depth == "answer":
            fields |= {"mistakes": grid.geometry.places_of(wrong), "broken": rules}
        answer = f"{notice[:-1]}: {_corrections(marked, wrong)}."
        if not told:
            return self.says(message=answer if self.depth == "answer" else notice, **fields)
        return self._at_depth(told, f"{notice} ", answer, **fields)

    def _at_depth(self, told: list[Deduction], lead: str, answer: str, **fields: Any) -> Hint:
        grid, key = self.blank.grid, depths.key_step(told)
        places_of = grid.geometry.places_of
        # With a mistake, the place to look is the wrong mark, wherever its argument begins.
        area, name = depths.area_of(grid, told[-1] if lead else key, at_conclusion=bool(lead))
        fields["look_at"] = places_of(area)
        if self.depth == "nudge":
            return self.says(message=f"{lead}Look at {name}.", **fields)
        evidence, clue = depths.clue(grid, key)
        fields |= {"technique": key.move.technique.name, "evidence": places_of(evidence)}
        if self.depth == "technique":
            return self.says(message=lead + clue, **fields)
        steps = [step_of(grid, deduction, self._voice()) for deduction in told]
        return self.says(message=answer, steps=steps, **fields)


def _corrections(marked: Board, wrong: Squares) -> str:
    grid = marked.grid
    parts = [
        f"{words.some_of(grid, squares)} should {remedy}"
        for squares, remedy in (
            (wrong & marked.shaded, "not be shaded"),
            (wrong & marked.circled, "be shaded, not circled"),
        )
        if squares
    ]
    return "; ".join(parts)
