"""`hint`: check the marks, then say as much as was asked for and no more."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import get_args

from deduce.engine.mark_check import wrong_marks
from deduce.engine.notes import GivenNotes
from deduce.engine.options import budget_of, restricted
from deduce.errors import OptionError
from deduce.languages import lookup
from deduce.languages.language import joined
from deduce.models.base import Place, name_of
from deduce.models.hint import Aim, Depth, Hint
from deduce.models.puzzle import Puzzle
from deduce.models.step import BrokenRule, Note, Step
from deduce.questions.hint import depths, next_moves
from deduce.questions.hint.given_notes import given_notes
from deduce.questions.hint.uniqueness_warning import Solutions, with_warning
from deduce.questions.hint.why import argument_avoiding, is_free, shortest_argument
from deduce.questions.inquiry import Inquiry
from deduce.questions.outcomes import Advice
from deduce.sat.mistakes import WrongMarks
from deduce.wording import hints, verdicts
from techniques.catalogue import CATALOGUE
from techniques.core.board import Board
from techniques.core.breaches import breaches
from techniques.core.budget import OutOfBudgetError
from techniques.core.grid import Grid
from techniques.core.notes import squares_of
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, count, just, union
from techniques.core.subarguments import Breach, Wall
from techniques.core.technique import Level
from techniques.core.wording_protocol import Voice
from techniques.loose import no_twin
from techniques.loose.choice import Choice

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
    aim: Aim = "move",
    only: Iterable[str] = (),
    repair: bool = False,
    language: lookup.Choice = "en",
    notes: Iterable[Note] = (),
) -> Hint:
    """Checks the puzzle's marks, and gives the easiest way on for the player who made them.

    `depth` is how much to give away. `all_moves` also lists every move available now, `why` asks
    about one square and no other, and `near` breaks ties. `aim="shade"` goes on to the next shade,
    whatever is circled. `notes` are those of earlier hints, which are then read without being told
    again; one that is not true is ignored. The other options are those of `explain`.
    """
    if aim not in get_args(Aim):
        raise OptionError(f"the aim must be one of {', '.join(get_args(Aim))}")
    if depth not in get_args(Depth):
        raise OptionError(f"the depth must be one of {', '.join(get_args(Depth))}")
    if all_moves and (depth != "answer" or why):
        raise OptionError("the list of all moves comes only with the full answer, and not with why")
    catalogue = restricted(CATALOGUE, without, max_level, only)
    inquiry = Inquiry(
        puzzle, catalogue, budget_of(work_limit, time_limit), lookup.language_named(language)
    )
    asked, beside = _square(inquiry.grid, why, "why"), _square(inquiry.grid, near, "near")
    given = given_notes(inquiry.grid, notes)
    return Coach(inquiry, depth, asked, beside, all_moves, convention, aim, repair, given).hint()


def _square(grid: Grid, place: Place | None, option: str) -> Squares:
    if place is None:
        return NOWHERE
    if not (isinstance(place, tuple | list) and [type(part) for part in place] == [int, int]):
        raise OptionError(f"{option}: a square is (row, column), as in (4, 2)")
    row, column = place
    if not (0 < row <= grid.height and 0 < column <= grid.width):
        raise OptionError(
            f"{option}: {name_of(place)} is off the grid, which has {grid.height} rows and "
            f"{grid.width} columns"
        )
    return just(grid.geometry.square_at(row, column))


def voice_for(position: Puzzle, aim: Aim) -> Voice:
    """A player who has shaded squares but circled none is taken not to circle."""
    never_circles = position.shaded and not position.circled
    return Voice.SHADING_ONLY if never_circles or aim == "shade" else Voice.DOING


@dataclass
class Coach:
    inquiry: Inquiry
    depth: Depth = "answer"
    why: Squares = NOWHERE
    near: Squares = NOWHERE
    all_moves: bool = False
    convention: bool = False
    aim: Aim = "move"
    repair: bool = False
    notes: GivenNotes = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.words, self.board = self.inquiry.words, self.inquiry.marked()
        self.voice = voice_for(self.inquiry.puzzle, self.aim)
        self.shading_only = self.voice is Voice.SHADING_ONLY
        self._kept_quiet = NOWHERE
        """Wrong marks that were not asked about."""

    def hint(self) -> Hint:
        try:
            only_checking = self.depth == "check" and not self.why
            solutions = Solutions(self.inquiry)
            advice = self._advice(solutions)
            advice = with_warning(self.inquiry, advice, solutions, self.repair, only_checking)
        except OutOfBudgetError as limit:
            advice = Advice("gave-up", verdicts.limit_reached(self.words, limit))
            if self.board.broken and not self.why:
                advice = self._plain_to_see(advice.message)
        advice = self._with_any_doubt(advice)
        return self.inquiry.answer(advice.as_hint(self.inquiry.identity(), self.depth))

    def hint_at(self, moves: list[Move]) -> Hint:
        """A hint that leads to these moves, from a position that has no wrong mark."""
        answer = Advice("hint", hints.instruction(self.words, moves[-1], self.voice))
        advice = self._at_depth(answer, self.board, moves)
        return self.inquiry.answer(advice.as_hint(self.inquiry.identity(), self.depth))

    def _with_any_doubt(self, advice: Advice) -> Advice:
        """Marks that are right in a whole grid can be wrong in a part of it, or solve it."""
        if "cut-off" in self.inquiry.puzzle.doubts and advice.status != "hint":
            return replace(advice, message=joined(hints.cut_off(self.words), advice.message))
        return advice

    def _wrong_marks(self, solutions: Solutions) -> WrongMarks | None:
        if solutions.first is not None and not self.board.marks_against(solutions.first):
            return WrongMarks(NOWHERE)
        if len(solutions.up_to_two) != 1 or self.inquiry.hidden():
            return wrong_marks(self.inquiry.blank, self.board)
        return WrongMarks(self.board.marks_against(solutions.up_to_two[0]))

    def _advice(self, solutions: Solutions) -> Advice:
        if not self.why and self.board.is_solved():
            return Advice("solved", hints.solved(self.words))
        if (found := self._wrong_marks(solutions)) is None:
            return Advice("no-solution", hints.no_solution(self.words))
        wrong = found.squares
        if self.why:
            wrong, self._kept_quiet = wrong & self.why, wrong & ~self.why
            self.board = self._board_without(NOWHERE)
        if wrong:
            return self._mistake(wrong, found.are_fewest)
        if self.depth == "check":
            return Advice("hint", hints.fine(self.words, self.why, self.board.open))
        board = self._board_without(self.why) if self.why else self.board
        if not (moves := self._why(board) if self.why else self._way_on()):
            return Advice("gave-up", verdicts.out_of_techniques(self.words))
        answer = hints.instruction(self.words, moves[-1], self.voice)
        if any(isinstance(move, Choice) for move in moves):
            answer = joined(hints.a_choice(self.words), answer)
        advice = self._at_depth(Advice("hint", answer), board, moves)
        if self.depth == "answer" and not self.why:
            advice = self._with_what_it_unlocks(advice, moves)
        if self.all_moves:
            candidates = self.inquiry.blank.on(board)
            search = partial(next_moves.every_move, candidates, self.near, self.shading_only)
            every = self.inquiry.budget.optional("moves", search) or []
            return replace(advice, moves=tuple(self._steps(board, [move])[0] for move in every))
        return advice

    def _board_without(self, squares: Squares) -> Board:
        return self.inquiry.marked(leaving_out=squares | self._kept_quiet)

    def _with_what_it_unlocks(self, advice: Advice, moves: list[Move]) -> Advice:
        """Only an idea is said to unlock anything. A player with a routine move is not stuck."""
        if all(self.inquiry.catalogue.technique_of(move).is_routine for move in moves):
            return advice
        after = self.board.copy()
        after.mark(union(move.shade for move in moves), union(move.circle for move in moves))
        at_once, shaded = after.twin_of_circle & after.open, after.shaded
        after.make_routine_moves()
        unlocked = after.shaded & ~shaded
        said = hints.unlocked(self.words, at_once, unlocked & ~at_once)
        message = joined(advice.message, said)
        return replace(advice, unlocks=self.inquiry.places_of(unlocked), message=message)

    def _way_on(self) -> list[Move]:
        candidates = self.inquiry.blank.on(self.board)
        candidates.noted += (squares_of(note.ways) for note in self.notes.values())
        if self.shading_only:
            return next_moves.next_shade(candidates, self.near)
        if self.convention and not self.board.routine:
            for move in no_twin.find(candidates, self.board.open):
                return [move]
        return next_moves.next_step(candidates, self.near)

    def _why(self, board: Board) -> list[Move]:
        if is_free(self.inquiry.blank.on(board), self.why):
            shaded = self.why & self.board.shaded
            return [Choice(shaded=shaded, circled=self.why ^ shaded)]
        return self._argument(board, self.why)

    def _argument(self, board: Board, targets: Squares) -> list[Move]:
        candidates = self.inquiry.blank.on(board)
        if self._kept_quiet:
            return argument_avoiding(self._kept_quiet, candidates, targets, self.shading_only)
        return shortest_argument(candidates, targets, self.shading_only)

    def _plain_to_see(self, giving_up: str) -> Advice:
        """A rule that is broken on the board can be shown without any search."""
        notice = Advice("mistake", hints.a_rule_is_broken(self.words), 1, fewest=False)
        if self.depth == "check":
            return notice
        advice = self._pointing_at(self._breaches(), notice)
        if self.depth == "answer":
            return replace(advice, message=joined(advice.message, giving_up))
        return advice

    def _pointing_at(self, seen: list[Breach], notice: Advice) -> Advice:
        words, geometry = self.words, self.inquiry.grid.geometry
        squares = seen[0].involved
        focus = seen[0].behind(geometry) if isinstance(seen[0], Wall) else squares
        area = depths.area_around(geometry, squares, focus)
        advice = replace(notice, look_at=geometry.places_of(area))
        if self.depth == "nudge":
            return replace(advice, message=joined(notice.message, hints.look_at(words, area)))
        message = joined(notice.message, words.breach(seen[0]))
        return replace(advice, message=message, broken=self._rules(seen))

    def _mistake(self, wrong: Squares, are_fewest: bool) -> Advice:
        words = self.words
        if self.why:
            said = hints.wrong_mark(words, wrong)
        else:
            said = hints.wrong_count(words, count(wrong), are_fewest)
        notice = Advice("mistake", said, count(wrong), are_fewest)
        if self.depth == "check":
            return notice
        seen = self._breaches()
        if seen and self.depth != "answer":
            return self._pointing_at(seen, notice)
        # The mistake that the player can see on the board is the one to explain.
        targets = next((b.involved & wrong for b in seen if b.involved & wrong), wrong)
        board = self._board_without(wrong)
        moves = self._argument(board, targets)
        advice = replace(notice, message="")
        if self.depth == "answer":
            advice = replace(
                notice,
                message=hints.corrections(
                    words, wrong & self.board.shaded, wrong & self.board.circled
                ),
                mistakes=self.inquiry.places_of(wrong),
                broken=self._rules(seen),
            )
        if moves:
            advice = self._at_depth(advice, board, moves)
        return replace(advice, message=joined(notice.message, advice.message))

    def _at_depth(self, answer: Advice, board: Board, moves: list[Move]) -> Advice:
        """Adds as much of the moves as was asked for. Short of the full answer, a clue takes the
        place of the answer's message."""
        # Without the steps, a clue has to make sense on the board that the player sees.
        shown = moves if self.depth == "answer" else depths.visible_now(moves)
        geometry, key = board.grid.geometry, depths.key_move(shown, self.inquiry.catalogue)
        # With a mistake, the place to look is the wrong mark, wherever its argument begins.
        is_mistake = answer.status == "mistake"
        area = depths.area_of(geometry, moves[-1] if is_mistake else key, is_mistake)
        technique = self.inquiry.catalogue.technique_of(key)
        advice = replace(answer, look_at=geometry.places_of(area))
        if self.depth == "nudge":
            return replace(advice, message=hints.nudge(self.words, area, technique))
        evidence = depths.evidence_of(key)
        advice = replace(advice, technique=key.kind, evidence=geometry.places_of(evidence))
        if self.depth == "technique":
            clue = hints.clue(self.words, technique, evidence, board.shaded)
            return replace(advice, message=clue)
        return replace(advice, steps=self._steps(board, moves))

    def _steps(self, board: Board, moves: list[Move]) -> tuple[Step, ...]:
        return self.inquiry.recorder.steps(moves, board, self.voice, self.notes)

    def _breaches(self) -> list[Breach]:
        return list(islice(breaches(self.board), _MOST_BREACHES))

    def _rules(self, seen: list[Breach]) -> tuple[BrokenRule, ...]:
        return tuple(self.inquiry.recorder.broken_rule(each, self.board.shaded) for each in seen)
