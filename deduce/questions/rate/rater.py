"""`rate`: a score and a level, with the reasons for them."""

from deduce.engine.boards import blank_board, budget_of, marked_board
from deduce.engine.reasoner import Reasoner, chain_size
from deduce.engine.recording import counts_of
from deduce.engine.repertoire import repertoire_of
from deduce.engine.symmetry import standard_form
from deduce.models.puzzle import Puzzle
from deduce.models.rating import Rating, Stage
from deduce.questions.check import gave_up, identity, solutions_of
from deduce.questions.explain import mistakes_notice
from deduce.questions.rate import scale
from deduce.questions.rate.stages import Stall, stalls
from techniques.catalogue import RANK
from techniques.core.board import Board
from techniques.core.budget import OutOfBudgetError
from techniques.core.grid import Grid
from techniques.core.squares import Square, Squares, members, set_of
from techniques.core.technique import Move


def rate(
    puzzle: Puzzle, *, work_limit: int | None = None, time_limit: float | None = None
) -> Rating:
    """Rates what is left of the puzzle after its right marks."""
    blank = blank_board(puzzle, budget_of(work_limit, time_limit))
    try:
        solutions = solutions_of(blank)
        if len(solutions) == 1:
            return _rating(puzzle, blank, solutions[0])
    except OutOfBudgetError as limit:
        return Rating(**identity(puzzle), status="gave-up", message=gave_up(limit)["message"])
    return Rating(
        **identity(puzzle),
        status="many-solutions" if solutions else "no-solution",
        message=f"Not rated: the puzzle has {'more than one' if solutions else 'no'} solution.",
    )


def _rating(puzzle: Puzzle, blank: Board, solution: Squares) -> Rating:
    marked = marked_board(blank, puzzle)
    wrong = marked.shaded & ~solution | marked.circled & solution
    board = marked_board(blank, puzzle, leaving_out=wrong)
    places_of = blank.grid.geometry.places_of
    # What-ifs are found by heuristics that depend on the way up, so one way up is used for all.
    standard, sources = _standard_board(board)
    met = list(stalls(standard, repertoire_of()))
    done, to_do = board.shaded.bit_count(), (solution & board.open).bit_count()
    stages = [
        Stage(
            technique=stall.technique.name,
            difficulty=round(scale.stall_difficulty(stall), 2),
            ways=stall.ways,
            progress=round((stall.shades_before - done) / to_do, 2),
            squares=places_of(set_of(sources[square] for square in members(stall.squares))),
        )
        for stall in met
    ]
    moves = _moves_to_last_shade(board, solution)
    techniques = [stall.technique for stall in met] or [move.technique for move in moves]
    hardest = max(techniques, key=RANK.__getitem__, default=None)
    notice = f"{mistakes_notice(blank, wrong)} " if wrong else ""
    return Rating(
        **identity(puzzle),
        status="solved",
        message=notice + _why(met, to_do),
        score=scale.score_of(met),
        level=hardest.level if hardest else "easy",
        hardest=hardest.name if hardest else None,
        counts=counts_of([move.technique.name for move in moves]),
        openings=stages[0].ways if stages else None,
        bottleneck=max(stages, key=lambda stage: stage.difficulty, default=None),
        effort=sum(map(_effort, moves)),
        stages=tuple(stages),
        mistakes=places_of(wrong),
    )


def _standard_board(board: Board) -> tuple[Board, list[Square]]:
    squares = range(len(board.grid.numbers)) if board.shaded | board.circled else ()
    marks = [(board.shaded >> s & 1) + 2 * (board.circled >> s & 1) for s in squares]
    form = standard_form(board.grid.rows, marks)
    standard = Board(Grid(form.rows()), board.budget, board.guide)
    standard.mark(*(set_of(s for s, m in enumerate(form.marks) if m == code) for code in (1, 2)))
    return standard, form.sources


def _moves_to_last_shade(board: Board, solution: Squares) -> list[Move]:
    reasoner, moves = Reasoner(board, repertoire_of()), []
    while board.shaded != solution and (move := reasoner.next_move()):
        moves.append(move)
        board.mark(move.shade, move.circle)
    return moves


def _effort(move: Move) -> int:
    chain = chain_size(move) if move.technique.is_search else 0
    return 1 + scale.step_difficulty(move.technique, chain)


def _why(met: list[Stall], shades_to_do: int) -> str:
    if not met:
        return "Easy: only routine moves are left." if shades_to_do else "Easy: it is solved."
    tightest = max(met, key=scale.stall_difficulty)
    technique = max((stall.technique for stall in met), key=RANK.__getitem__)
    needed = sum(stall.technique is technique for stall in met)
    size = f" (over {tightest.chain} open squares at its worst)" if tightest.chain else ""
    ways = "only 1 square" if tightest.ways == 1 else f"{tightest.ways} squares"
    times = "once" if needed == 1 else f"{needed} times"
    return (
        f"{technique.level.capitalize()}: its hardest technique is {technique.title.lower()}"
        f"{size}, needed {times}. At the hardest point, {ways} can be marked."
    )
