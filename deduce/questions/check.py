"""`check`: one solution, several, or none and why."""

from deduce.engine.candidates import first_moves
from deduce.engine.loop import propagate
from deduce.engine.mark_check import wrong_marks
from deduce.engine.options import budget_of
from deduce.languages.lookup import Choice, language_named
from deduce.models.puzzle import Puzzle
from deduce.models.results import Verdict
from deduce.questions.inquiry import Inquiry
from deduce.questions.outcomes import Finding
from deduce.sat.cores import small_conflict
from deduce.sat.solutions import two_solutions, undecided_squares
from deduce.wording import verdicts
from techniques.catalogue import CATALOGUE
from techniques.core.board import Board
from techniques.core.budget import OutOfBudgetError
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, union
from techniques.what_if.nested import simplest_link
from techniques.what_if.refutation import play_to_breach

_WORK_ON_THE_UNDECIDED = 1_000_000


def check(
    puzzle: Puzzle,
    *,
    work_limit: int | None = None,
    time_limit: float | None = None,
    repair: bool = False,
    language: Choice = "en",
) -> Verdict:
    """Says whether the puzzle has one solution, several or none. Its marks play no part.

    Unless it has one, `repair` also looks for the fewest changed numbers that would give it one.
    `language` is a code, such as "de", or the path of a gettext catalogue. It changes only words.
    """
    budget = budget_of(work_limit, time_limit)
    return verdict_for(Inquiry(puzzle, CATALOGUE, budget, language_named(language)), repair)


def verdict_for(inquiry: Inquiry, repair: bool = False) -> Verdict:
    try:
        finding = finding_on(inquiry, solutions_of(inquiry))
        finding = repaired(inquiry, finding) if repair else finding
    except OutOfBudgetError as limit:
        finding = Finding("gave-up", verdicts.limit_reached(inquiry.words, limit))
    verdict = Verdict(
        **inquiry.identity(),
        message=finding.message,
        status=finding.status,
        solutions=finding.solutions,
        differences=finding.differences,
        conflict=finding.conflict,
        steps=finding.steps,
        broken=finding.broken,
        undecided=finding.undecided,
        repairs=finding.repairs,
    )
    return inquiry.answer(verdict)


def repaired(inquiry: Inquiry, finding: Finding, marked: Board | None = None) -> Finding:
    """The finding with repairs, if it shows that the puzzle needs some."""
    if finding.status not in ("no-solution", "many-solutions"):
        return finding
    given = _given_shades(inquiry)
    if finding.solutions and given & ~inquiry.grid.geometry.squares_at(finding.solutions[0]):
        return finding  # A shade is wrong, and no change of a number is called for.
    from deduce.questions.repair.offers import with_repairs  # Most puzzles need none.

    return with_repairs(inquiry, finding, marked, given)


def solutions_of(inquiry: Inquiry, shaded: Squares = NOWHERE) -> list[Squares]:
    """Up to two solutions that have these shades. If quick techniques mark every square, that is
    proof enough and the SAT solver is not loaded."""
    hidden = NOWHERE if shaded else _given_shades(inquiry)
    if hidden and (solutions := solutions_of(inquiry, hidden)):
        return solutions
    return two_solutions(played_ahead(inquiry, shaded), inquiry.budget)


def _given_shades(inquiry: Inquiry) -> Squares:
    """In a picture, a shade that hides its number is part of the puzzle, if it can be right."""
    return NOWHERE if inquiry.puzzle.unsure is None else inquiry.hidden()


def undecided_in(inquiry: Inquiry, differences: Squares, shaded: Squares = NOWHERE) -> Squares:
    """Every square on which solutions differ. If that search is stopped, only the `differences`
    that are already known."""

    def search() -> Squares:
        return undecided_squares(played_ahead(inquiry, shaded), inquiry.budget)

    return inquiry.budget.optional("undecided", search, _WORK_ON_THE_UNDECIDED) or differences


def played_ahead(inquiry: Inquiry, shaded: Squares) -> Board:
    quick = inquiry.catalogue.holding_back(inquiry.catalogue.above("hard")).in_search
    candidates = inquiry.blank.on(board := Board(inquiry.grid), quick)
    board.mark(shaded)

    def pick() -> list[Move]:
        return first_moves(candidates.for_any_mark(what_ifs=False))

    propagate(candidates, pick, in_bulk=Board.make_direct_moves)
    return board


def finding_on(inquiry: Inquiry, solutions: list[Squares]) -> Finding:
    if not solutions:
        return _no_solution(inquiry)
    shown = tuple(map(inquiry.places_of, solutions))
    if len(solutions) == 1:
        return Finding("solved", verdicts.one_solution(inquiry.words), solutions=shown)
    differences, given = solutions[0] ^ solutions[1], _given_shades(inquiry)
    # The solutions have all of the given shades, unless no solution can.
    kept = NOWHERE if given & ~solutions[0] else given
    message = verdicts.many_solutions(inquiry.words, differences)
    if kept != given:
        board = Board(inquiry.grid)
        board.mark(given)
        wrong = wrong_marks(inquiry.blank, board)
        assert wrong
        message = verdicts.wrong_hidden_shades(inquiry.words, wrong.squares)
    return Finding(
        "many-solutions",
        message,
        solutions=shown,
        differences=inquiry.places_of(differences),
        undecided=inquiry.places_of(undecided_in(inquiry, differences, kept)),
    )


def _no_solution(inquiry: Inquiry) -> Finding:
    """The proof that there is none may use any technique, even one that is held back."""
    blank = inquiry.blank.on(inquiry.blank.board, inquiry.catalogue.holding_back(()))
    conflict = small_conflict(blank.board, inquiry.budget)
    links, breach = play_to_breach(blank.trial(blank.board.copy(conflict)), simplest_link)
    return Finding(
        "no-solution",
        verdicts.no_solution(inquiry.words, conflict),
        conflict=inquiry.places_of(conflict),
        steps=inquiry.recorder.links(links, NOWHERE),
        broken=inquiry.recorder.broken_rule(breach, union(link.shade for link in links)),
    )
