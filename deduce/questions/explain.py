"""`explain`: every step, from the player's right marks to the end."""

from collections.abc import Iterable, Iterator

from deduce.engine.boards import blank_board, budget_of, marked_board
from deduce.engine.loose import finishing_moves
from deduce.engine.marks import wrong_marks
from deduce.engine.reasoner import Reasoner, first_move
from deduce.engine.recording import step_of, summary_of
from deduce.engine.repertoire import Repertoire, repertoire_of
from deduce.models.puzzle import Puzzle
from deduce.models.results import Explanation
from deduce.models.step import Step
from deduce.questions.check import (
    OUT_OF_TECHNIQUES,
    Finding,
    finding_on,
    gave_up,
    identity,
    solutions_of,
)
from techniques.core import words
from techniques.core.board import Board
from techniques.core.budget import OutOfBudgetError
from techniques.core.squares import Squares
from techniques.core.technique import Level, Move
from techniques.loose.no_twin import NO_TWIN
from techniques.named import FOLLOW_UPS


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
    repertoire = repertoire_of(without, max_level)
    blank = blank_board(puzzle, budget_of(work_limit, time_limit))
    steps: list[Step] = []
    wrong: Squares | None = 0
    try:
        if puzzle.shaded or puzzle.circled:
            wrong = wrong_marks(blank, marked_board(blank, puzzle))
        if wrong is None:
            finding = finding_on(blank, [])
        else:
            board = marked_board(blank, puzzle, leaving_out=wrong)
            finding = _walk(blank, board, repertoire, convention, steps)
    except OutOfBudgetError as limit:
        finding = gave_up(limit)
    finding.setdefault("steps", tuple(steps))
    if wrong:
        finding["message"] = f"{mistakes_notice(blank, wrong)} {finding['message']}"
    return Explanation(
        **identity(puzzle),
        **finding,
        mistakes=blank.grid.geometry.places_of(wrong or 0),
        summary=summary_of([step.technique for step in finding["steps"]]),
    )


def mistakes_notice(blank: Board, wrong: Squares) -> str:
    where = words.some_of(blank.grid, wrong)
    if wrong.bit_count() == 1:
        return f"The mark at {where} is wrong, so this starts without it."
    return f"The marks at {where} are wrong, so this starts without them."


def _walk(
    blank: Board, board: Board, repertoire: Repertoire, convention: bool, steps: list[Step]
) -> Finding:
    """Adds to `steps` as it goes, so that they outlast a limit."""
    proves_uniqueness = board.open == blank.open and not convention
    reasoner = Reasoner(board, repertoire)
    _record(
        board, _by_convention(reasoner) if convention else iter(reasoner.next_move, None), steps
    )
    if board.broken or reasoner.impossible:
        return finding_on(blank, [])
    if not board.open and proves_uniqueness:
        return finding_on(blank, [board.shaded])
    if board.open and not Reasoner(board, repertoire).forced():
        _record(board, finishing_moves(board, repertoire), steps)
    if board.open and board.is_solved():
        return gave_up("every shade is found, but the techniques allowed cannot circle the rest")
    if board.open:
        return gave_up(OUT_OF_TECHNIQUES)
    others = [other for other in solutions_of(blank) if other != board.shaded]
    return finding_on(blank, [board.shaded, *others[:1]])


def _record(board: Board, moves: Iterable[Move], steps: list[Step]) -> None:
    for move in moves:
        board.budget.spend(1)
        steps.append(step_of(board.grid, move.argued(board)))
        board.mark(move.shade, move.circle)


def _by_convention(reasoner: Reasoner) -> Iterator[Move]:
    board, early = reasoner.board, [technique.find for technique in (*FOLLOW_UPS, NO_TWIN)]
    while not board.broken and (
        move := first_move(early, board, board.open) or reasoner.next_move()
    ):
        yield move
