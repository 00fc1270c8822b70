"""`rate`: a score and a level, with the reasons for them."""

from deduce.engine.loop import one_at_a_time, propagate
from deduce.engine.options import budget_of
from deduce.engine.reasoner import Reasoner
from deduce.engine.symmetry import standard_form
from deduce.models.puzzle import Puzzle
from deduce.models.rating import Rating, Stage
from deduce.questions.check import gave_up, solutions_of
from deduce.questions.inquiry import Inquiry
from deduce.questions.rate import scale
from deduce.questions.rate.stages import StageMet, chain_size, stages_met
from deduce.wording import ratings, verdicts
from deduce.wording.steps import counts_of
from techniques.catalogue import CATALOGUE
from techniques.core.board import Board
from techniques.core.budget import OutOfBudgetError
from techniques.core.grid import Grid
from techniques.core.reasons import Move
from techniques.core.squares import Square, Squares, count, members, set_of

_SHADED, _CIRCLED = 1, 2


def rate(
    puzzle: Puzzle, *, work_limit: int | None = None, time_limit: float | None = None
) -> Rating:
    """Rates what is left of the puzzle after its right marks."""
    return rating_for(Inquiry(puzzle, CATALOGUE, budget_of(work_limit, time_limit)))


def rating_for(inquiry: Inquiry) -> Rating:
    try:
        solutions = solutions_of(inquiry)
        if len(solutions) == 1:
            return _rating(inquiry, solutions[0])
    except OutOfBudgetError as limit:
        return Rating(**inquiry.identity(), **gave_up(verdicts.limit_reached(inquiry.words, limit)))
    return Rating(
        **inquiry.identity(),
        status="many-solutions" if solutions else "no-solution",
        message=ratings.not_rated(inquiry.words.language, len(solutions)),
    )


def _rating(inquiry: Inquiry, solution: Squares) -> Rating:
    marked, catalogue = inquiry.marked(), inquiry.catalogue.in_search
    wrong = marked.shaded & ~solution | marked.circled & solution
    board = inquiry.marked(leaving_out=wrong)
    # What-ifs are found by heuristics that depend on the way up, so one way up is used for all.
    standard, sources = _standard_board(board)
    met = stages_met(Reasoner(standard, catalogue, inquiry.budget))
    done, to_do = count(board.shaded), count(solution & board.open)
    stages = [
        Stage(
            technique=stage.technique.name,
            difficulty=round(scale.stage_difficulty(stage), 2),
            ways=stage.ways,
            progress=round((stage.shades_before - done) / to_do, 2),
            squares=inquiry.places_of(set_of(sources[square] for square in members(stage.squares))),
        )
        for stage in met
    ]
    moves = _moves_to_last_shade(inquiry.blank.on(board, catalogue), solution)
    techniques = [stage.technique for stage in met] or map(catalogue.technique_of, moves)
    hardest = max(techniques, key=catalogue.rank.__getitem__, default=None)
    return Rating(
        **inquiry.identity(),
        status="solved",
        message=verdicts.after_mistakes(inquiry.words, wrong, _why(inquiry, met, to_do)),
        score=scale.score_of(met),
        level=hardest.level if hardest else "easy",
        hardest=hardest.name if hardest else None,
        counts=counts_of([move.kind for move in moves], catalogue),
        openings=stages[0].ways if stages else None,
        bottleneck=max(stages, key=lambda stage: stage.difficulty, default=None),
        effort=sum(
            1 + scale.step_difficulty(catalogue.technique_of(m), chain_size(m)) for m in moves
        ),
        stages=tuple(stages),
        mistakes=inquiry.places_of(wrong),
    )


def _standard_board(board: Board) -> tuple[Board, list[Square]]:
    codes = dict.fromkeys(members(board.shaded), _SHADED)
    codes |= dict.fromkeys(members(board.circled), _CIRCLED)
    marks = [codes.get(square, 0) for square in range(len(board.grid.numbers))] if codes else []
    form = standard_form(board.grid.rows, marks)
    standard = Board(Grid(form.rows()))
    standard.mark(
        shade=set_of(square for square, code in enumerate(form.marks) if code == _SHADED),
        circle=set_of(square for square, code in enumerate(form.marks) if code == _CIRCLED),
    )
    return standard, form.sources


def _moves_to_last_shade(reasoner: Reasoner, solution: Squares) -> list[Move]:
    moves: list[Move] = []
    pick = one_at_a_time(reasoner.next_move)
    propagate(reasoner, pick, moves.extend, until=lambda: reasoner.board.shaded == solution)
    return moves


def _why(inquiry: Inquiry, met: list[StageMet], shades_to_do: int) -> str:
    language = inquiry.words.language
    if not met:
        return ratings.no_idea_needed(language, shades_to_do)
    tightest = max(met, key=scale.stage_difficulty)
    hardest = max((stage.technique for stage in met), key=inquiry.catalogue.rank.__getitem__)
    times = sum(stage.technique is hardest for stage in met)
    return ratings.why_so_hard(language, hardest, times, tightest.chain, tightest.ways)
