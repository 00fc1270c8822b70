"""`explain`: every step, from the player's right marks to the end."""

from collections.abc import Iterable
from functools import partial

from deduce.engine.loop import one_at_a_time, propagate
from deduce.engine.loose import finishing_move
from deduce.engine.marks import wrong_marks
from deduce.engine.options import budget_of, restricted
from deduce.engine.reasoner import Reasoner
from deduce.models.puzzle import Puzzle
from deduce.models.results import Explanation
from deduce.questions.check import finding_on, gave_up, solutions_of
from deduce.questions.inquiry import Fields, Inquiry
from deduce.wording import verdicts
from deduce.wording.steps import summary_of
from techniques.catalogue import CATALOGUE
from techniques.core.budget import OutOfBudgetError
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares
from techniques.core.technique import Level
from techniques.loose import no_twin


def explain(
    puzzle: Puzzle,
    *,
    without: Iterable[str] = (),
    max_level: Level | None = None,
    convention: bool = False,
    work_limit: int | None = None,
    time_limit: float | None = None,
) -> Explanation:
    """Walks through the puzzle, always by the cheapest technique that applies.

    `without` and `max_level` hold techniques back. `convention` circles numbers that have no twin
    from the start, which never counts towards uniqueness.
    """
    catalogue = restricted(CATALOGUE, without, max_level)
    return explanation_for(
        Inquiry(puzzle, catalogue, budget_of(work_limit, time_limit)), convention
    )


def explanation_for(inquiry: Inquiry, convention: bool = False) -> Explanation:
    moves: list[Move] = []
    wrong: Squares | None = NOWHERE
    try:
        if inquiry.puzzle.shaded or inquiry.puzzle.circled:
            wrong = wrong_marks(inquiry.blank, inquiry.marked())
        if wrong is None:
            finding = finding_on(inquiry, [])
        else:
            finding = _walk(inquiry, inquiry.blank.on(inquiry.marked(wrong)), convention, moves)
    except OutOfBudgetError as limit:
        finding = gave_up(verdicts.limit_reached(inquiry.words, limit))
    wrong = wrong or NOWHERE
    if "steps" not in finding:
        shaded = inquiry.grid.geometry.squares_at(inquiry.puzzle.shaded) & ~wrong
        finding["steps"] = inquiry.recorder.steps(moves, shaded)
    finding["message"] = verdicts.after_mistakes(inquiry.words, wrong, finding["message"])
    names = [step.technique for step in finding["steps"]]
    return Explanation(
        **inquiry.identity(),
        **finding,
        mistakes=inquiry.places_of(wrong),
        summary=summary_of(names, inquiry.catalogue, inquiry.words.language),
    )


def _walk(inquiry: Inquiry, reasoner: Reasoner, convention: bool, moves: list[Move]) -> Fields:
    """Adds to `moves` as it goes, so that they outlast a limit."""
    board = reasoner.board
    proves_uniqueness = not (board.shaded or board.circled or convention)
    next_move = partial(_by_convention, reasoner) if convention else reasoner.next_move
    propagate(reasoner, one_at_a_time(next_move), moves.extend)
    if board.broken or reasoner.impossible:
        return finding_on(inquiry, [])
    if not board.open and proves_uniqueness:
        return finding_on(inquiry, [board.shaded])
    if board.open and not reasoner.on(board).forced():
        propagate(reasoner, one_at_a_time(partial(finishing_move, reasoner)), moves.extend)
    if board.open and board.is_solved():
        return gave_up(verdicts.cannot_circle_the_rest(inquiry.words))
    if board.open:
        return gave_up(verdicts.out_of_techniques(inquiry.words))
    others = [other for other in solutions_of(inquiry) if other != board.shaded]
    return finding_on(inquiry, [board.shaded, *others[:1]])


def _by_convention(reasoner: Reasoner) -> Move | None:
    early = [*reasoner.catalogue.routine, no_twin.find]
    return reasoner.first_move(early, reasoner.board.open) or reasoner.next_move()
