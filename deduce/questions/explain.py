"""`explain`: the steps from the player's right marks to the end."""

from collections.abc import Iterable
from typing import get_args

from deduce.engine.mark_check import wrong_marks
from deduce.engine.options import budget_of, restricted
from deduce.errors import OptionError
from deduce.languages.lookup import Choice, language_named
from deduce.models.puzzle import Puzzle
from deduce.models.results import Explanation, Route
from deduce.questions.check import finding_on, repaired
from deduce.questions.inquiry import Inquiry
from deduce.questions.outcomes import Finding
from deduce.questions.walks import FullWalk, ShortWalk, TooLongError, Walk
from deduce.sat.mistakes import WrongMarks
from deduce.wording import verdicts
from deduce.wording.steps import summary_of
from techniques.catalogue import CATALOGUE
from techniques.core.budget import OutOfBudgetError
from techniques.core.squares import NOWHERE, Squares
from techniques.core.technique import Level

LONG_WALK = 30
"""With more steps than this on the full route, `auto` takes the short one."""


def explain(
    puzzle: Puzzle,
    *,
    without: Iterable[str] = (),
    max_level: Level | None = None,
    convention: bool = False,
    work_limit: int | None = None,
    time_limit: float | None = None,
    route: Route = "full",
    only: Iterable[str] = (),
    repair: bool = False,
    language: Choice = "en",
) -> Explanation:
    """Walks through the puzzle, always by the easiest techniques that apply.

    The `full` route marks every square, and the `short` one has only the steps that a shade rests
    on. `auto` is the full route if that takes at most 30 steps. `without`, `only` and `max_level`
    hold techniques back. `convention` circles numbers that have no twin from the start, which
    never counts towards uniqueness. `repair` and `language` are as for `check`.
    """
    if route not in get_args(Route):
        raise OptionError(f"the route must be one of {', '.join(get_args(Route))}")
    catalogue = restricted(CATALOGUE, without, max_level, only)
    inquiry = Inquiry(
        puzzle, catalogue, budget_of(work_limit, time_limit), language_named(language)
    )
    return explanation_for(inquiry, convention, route, repair)


def explanation_for(
    inquiry: Inquiry, convention: bool = False, route: Route = "full", repair: bool = False
) -> Explanation:
    most_steps = LONG_WALK if route == "auto" else None
    walk: Walk = (
        ShortWalk(inquiry) if route == "short" else FullWalk(inquiry, convention, most_steps)
    )
    wrong = NOWHERE
    try:
        is_marked = inquiry.puzzle.shaded or inquiry.puzzle.circled
        found = wrong_marks(inquiry.blank, inquiry.marked()) if is_marked else WrongMarks(NOWHERE)
        if found is None:
            finding = finding_on(inquiry, [])
        else:
            wrong = found.squares
            try:
                finding = walk.from_board(inquiry.marked(wrong))
            except TooLongError:
                walk = ShortWalk(inquiry)
                finding = walk.from_board(inquiry.marked(wrong))
        finding = repaired(inquiry, finding, inquiry.marked()) if repair else finding
    except OutOfBudgetError as limit:
        finding = Finding("gave-up", verdicts.limit_reached(inquiry.words, limit))
    return inquiry.answer(_explanation(inquiry, finding, walk, wrong))


def _explanation(inquiry: Inquiry, finding: Finding, walk: Walk, wrong: Squares) -> Explanation:
    """Without a solution, the steps are the proof of that, and the walk is left out."""
    steps, is_walked = finding.steps, finding.status != "no-solution"
    if is_walked:
        steps = inquiry.recorder.steps(walk.moves, inquiry.marked(wrong))
    names = [step.technique for step in steps]
    return Explanation(
        **inquiry.identity(),
        message=verdicts.after_mistakes(inquiry.words, wrong, finding.message),
        status=finding.status,
        solutions=finding.solutions,
        differences=finding.differences,
        conflict=finding.conflict,
        steps=steps,
        broken=finding.broken,
        undecided=finding.undecided,
        repairs=finding.repairs,
        mistakes=inquiry.places_of(wrong),
        summary=summary_of(names, inquiry.catalogue, inquiry.words.language),
        route=walk.route if is_walked else "full",
        closing=finding.closing,
    )
