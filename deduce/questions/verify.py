"""`verify`: whether a saved explanation proves what it says."""

from collections.abc import Sequence

from deduce.engine.board_setup import grid_of
from deduce.formats.puzzlink import link_to
from deduce.languages.language import Message, to_translate
from deduce.languages.lookup import Choice, language_named
from deduce.models.base import name_of
from deduce.models.results import Explanation, Repair
from deduce.models.step import Step
from deduce.models.verification import Verification
from deduce.proof.checker import check_proof, hidden_shades, loaded, rejection
from deduce.proof.flaws import FlawError, require
from deduce.runtime import limits
from deduce.sat.solutions import two_solutions, undecided_squares
from deduce.wording.decode_reason import typed_reason
from techniques.catalogue import CATALOGUE
from techniques.core.board import Board
from techniques.core.budget import Budget, OutOfBudgetError
from techniques.core.geometry import Geometry
from techniques.core.reasons import Move

_WORK_ON_THE_UNDECIDED = 1_000_000


def verify(explanation: Explanation | str | bytes, *, language: Choice = "en") -> Verification:
    """Re-proves an explanation, or its JSON, from the three rules. The wording is not checked.
    The message, or any error, is worded in `language`."""
    wording = language_named(language)
    if not isinstance(explanation, Explanation):
        with wording.wording_errors():
            explanation = loaded(explanation)
    try:
        message = wording.reworded(check_proof(explanation))
        _check_roles(explanation.steps, grid_of(explanation.puzzle).geometry)
        _check_side_claims(explanation)
    except FlawError as flaw:
        step, message = next(iter(flaw.path), None), wording.reworded(rejection(flaw))
        return Verification(id=explanation.id, status="rejected", step=step, message=message)
    return Verification(id=explanation.id, status="accepted", message=message)


def _check_roles(steps: Sequence[Step], geometry: Geometry, path: tuple[int, ...] = ()) -> None:
    """Each role must hold what the catalogue says it does. The proof has not relied on that."""
    for number, step in enumerate(steps, 1):
        _check_roles(step.links, geometry, (*path, number))
        try:
            move = step.reason and typed_reason(step.reason, CATALOGUE, geometry)
        except KeyError:
            # A later version may have more kinds and roles.
            continue
        except ValueError:
            move = None
        marks = geometry.squares_at(step.shade), geometry.squares_at(step.circle)
        if step.reason and not (isinstance(move, Move) and (move.shade, move.circle) == marks):
            raise FlawError(Message.of("its reason is for another step"), (*path, number))


def _check_side_claims(trace: Explanation) -> None:
    """What a trace states without steps. The SAT solver checks it, as it uses no technique."""
    require(
        trace.link in (None, link_to(trace.puzzle)), to_translate("its link is to another puzzle")
    )
    if trace.undecided:
        require(trace.status == "many-solutions", to_translate("no square of it is undecided"))
        _check_undecided(trace)
    if trace.repairs:
        is_broken = trace.status in ("many-solutions", "no-solution")
        require(is_broken, to_translate("it offers repairs without showing that it needs any"))
        budget = Budget(limits.DEFAULT_WORK)
        for repair in trace.repairs:
            _check_repair(trace, repair, budget)


def _check_undecided(trace: Explanation) -> None:
    board, claimed = Board(grid_of(trace.puzzle)), set(trace.undecided)
    geometry, hidden = board.grid.geometry, hidden_shades(trace)
    if all(hidden <= set(solution) for solution in trace.solutions):
        board.mark(geometry.squares_at(sorted(hidden)))
    if "undecided" in trace.stopped and claimed == set(trace.differences):
        return
    try:
        true = set(geometry.places_of(undecided_squares(board, Budget(_WORK_ON_THE_UNDECIDED))))
    except OutOfBudgetError:
        # On a grid this large, `explain` gives only the squares where its two solutions differ.
        true = claimed & set(geometry.places) | set(trace.differences)
    if wrong := claimed ^ true:
        raise FlawError(
            Message.of("it is wrong on whether {square} is undecided", square=name_of(min(wrong)))
        )


def _check_repair(trace: Explanation, repair: Repair, budget: Budget) -> None:
    puzzle, grid = trace.puzzle, grid_of(trace.puzzle)
    require(repair.changes, to_translate("one of its repairs changes nothing"))
    changes = {}
    for change in repair.changes:
        row, column = change.square
        on_the_grid = 0 < row <= puzzle.height and 0 < column <= puzzle.width
        require(
            on_the_grid, to_translate("{square} is off the grid"), square=name_of((row, column))
        )
        square = grid.geometry.square_at(row, column)
        is_new = square not in changes and change.number != grid.numbers[square]
        require(is_new, to_translate("one of its repairs changes nothing"))
        changes[square] = change.number
    board = Board(grid.renumbered(changes))
    board.mark(grid.geometry.squares_at(sorted(hidden_shades(trace))))
    try:
        solutions = two_solutions(board, budget)
    except OutOfBudgetError:
        raise FlawError(Message.of("its repairs take too much work to check")) from None
    require(
        len(solutions) == 1 and min(changes.values()) >= 0,
        to_translate("its repair at {square} does not leave exactly one solution"),
        square=name_of(repair.changes[0].square),
    )
