"""`check`: one solution, several, or none and why."""

from typing import NotRequired, TypedDict

from deduce.engine.boards import blank_board, budget_of
from deduce.engine.reasoner import Reasoner
from deduce.engine.recording import broken_rule_of, step_of
from deduce.engine.repertoire import repertoire_of
from deduce.formats.puzzlink import link_to
from deduce.models.base import Places
from deduce.models.puzzle import Puzzle
from deduce.models.results import Status, Verdict
from deduce.models.step import BrokenRule, Step
from deduce.sat.cores import small_conflict
from deduce.sat.counting import two_solutions
from techniques.core import words
from techniques.core.board import Board
from techniques.core.budget import OutOfBudgetError
from techniques.core.squares import Squares
from techniques.what_if.nested import lemma
from techniques.what_if.telling import play_to_breach

OUT_OF_TECHNIQUES = "the techniques allowed cannot take this puzzle any further"


def check(
    puzzle: Puzzle, *, work_limit: int | None = None, time_limit: float | None = None
) -> Verdict:
    """Says whether the puzzle has one solution, several or none. Its marks play no part."""
    blank = blank_board(puzzle, budget_of(work_limit, time_limit))
    try:
        finding = finding_on(blank, solutions_of(blank))
    except OutOfBudgetError as limit:
        finding = gave_up(limit)
    return Verdict(**identity(puzzle), **finding)


class Identity(TypedDict):
    """The fields that tie a result to its puzzle."""

    id: str | int | None
    link: str | None
    puzzle: Puzzle


class Finding(TypedDict):
    """The other fields of a verdict."""

    status: Status
    message: str
    solutions: NotRequired[tuple[Places, ...]]
    differences: NotRequired[Places]
    conflict: NotRequired[Places]
    steps: NotRequired[tuple[Step, ...]]
    broken: NotRequired[BrokenRule]


def identity(puzzle: Puzzle) -> Identity:
    return Identity(id=puzzle.id, link=link_to(puzzle), puzzle=puzzle)


def gave_up(reason: object) -> Finding:
    return Finding(status="gave-up", message=f"Gave up: {reason}.")


def solutions_of(blank: Board) -> list[Squares]:
    """Up to two. Techniques that mark every square are a proof, and then no solver is needed."""
    board = blank.copy()
    reasoner = Reasoner(board, repertoire_of(max_level="hard"))
    while board.open and not board.broken and (move := reasoner.named_move()):
        board.budget.spend(1)
        board.mark(move.shade, move.circle)
        board.settle()
    return two_solutions(board)


def finding_on(blank: Board, solutions: list[Squares]) -> Finding:
    if not solutions:
        return _no_solution(blank)
    grid = blank.grid
    shown = tuple(map(grid.geometry.places_of, solutions))
    if len(solutions) == 1:
        return Finding(
            status="solved", solutions=shown, message="The puzzle has exactly one solution."
        )
    differences = solutions[0] ^ solutions[1]
    return Finding(
        status="many-solutions",
        solutions=shown,
        differences=grid.geometry.places_of(differences),
        message="The puzzle has more than one solution. Two of them differ at "
        f"{words.some_of(grid, differences)}.",
    )


def _no_solution(blank: Board) -> Finding:
    grid, conflict = blank.grid, small_conflict(blank)
    links, breach = play_to_breach(blank.copy(conflict), lemma)
    return Finding(
        status="no-solution",
        conflict=grid.geometry.places_of(conflict),
        steps=tuple(step_of(grid, link, words.SUPPOSING) for link in links),
        broken=broken_rule_of(grid, breach),
        message=f"The puzzle has no solution. The numbers at {words.some_of(grid, conflict, 30)} "
        "cannot all be satisfied; if it was copied, look for a slip among them.",
    )
