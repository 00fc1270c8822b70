"""Part-solved positions where the hint teaches one technique."""

from random import Random

from deduce.generator.draft import Draft
from deduce.generator.draft_streams import plain, planting
from deduce.generator.request import Request
from deduce.generator.trials import Trials
from deduce.questions.hint.next_moves import next_step
from techniques.catalogue import CATALOGUE
from techniques.core.board import Board
from techniques.core.squares import NOWHERE, count, just, members
from techniques.core.technique import Technique

_LEAST_MARKED_SHARE = 0.15


def drill_position(
    technique: Technique, request: Request, trials: Trials, random: Random
) -> tuple[Draft, Board] | None:
    if technique.is_routine:
        return _routine_position(technique, request, trials, random)
    planted = next(planting(technique, request.catalogue(), request, trials, random))
    draft = planted.draft
    # With fewer marks there is more to look through, as there would be in play.
    early = trials.board(draft)
    trials.stalls(early, CATALOGUE.before(technique).in_search)
    late = trials.board(draft)
    late.mark(draft.shaded & ~planted.cluster)
    late.make_routine_moves()
    for board in (early, late):
        is_begun = count(board.shaded) >= max(1, _LEAST_MARKED_SHARE * count(draft.shaded))
        if is_begun and _hint_on(board, trials) == technique.name:
            return draft, board
    return None


def _routine_position(
    technique: Technique, request: Request, trials: Trials, random: Random
) -> tuple[Draft, Board] | None:
    """Some shades are made, and then only the other kind of routine move."""
    draft = next(plain(request.catalogue(), request, trials, random))
    board, shades = trials.board(draft), members(draft.shaded)
    for square in random.sample(shades, min(len(shades), 2 + len(shades) // 8)):
        board.mark(just(square))
    board.mark(circle=board.beside_shade)
    if _hint_on(board, trials) != technique.name:
        board.mark(board.twin_of_circle & board.open)
    return (draft, board) if _hint_on(board, trials) == technique.name else None


def _hint_on(board: Board, trials: Trials) -> str | None:
    moves = next_step(trials.candidates(board, CATALOGUE), NOWHERE)
    return moves[0].kind if moves else None
