"""Makes one puzzle: plants its hardest technique, renumbers shades until the allowed techniques
solve it, and then searches locally until it fits the whole request.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from deduce.generator.draft import Draft
from deduce.generator.draft_streams import finishing, plain, planting
from deduce.generator.drills import drill_position
from deduce.generator.local_search import LocalSearch
from deduce.generator.request import Request
from deduce.generator.trials import Trials
from techniques.catalogue import CATALOGUE
from techniques.core.budget import Budget, OutOfBudgetError
from techniques.core.squares import NOWHERE, Squares
from techniques.core.technique import Method, Technique

_WORK = 1_500_000
_WORK_A_SQUARE = 400
_WORK_ON_A_PEAK = 200_000
_WORK_A_SQUARE_ON_A_PEAK = 1_500


class Made(NamedTuple):
    rows: list[list[int]]
    shaded: Squares = NOWHERE
    circled: Squares = NOWHERE
    peak: str | None = None
    """The name of its hardest technique; None unless the pack should vary in that."""


def make(request: Request, index: int) -> Made | None:
    """The same request and index give the same puzzle. None if the search runs out of work."""
    trials = Trials(Budget(_work_for(request)))
    random = Random(f"{request.seed}/{request.level}/{index}")
    with suppress(OutOfBudgetError):
        if request.drill:
            return _drill(request, trials, random)
        for peak in _peaks(request, index):
            share = min(_WORK_ON_A_PEAK, _WORK_A_SQUARE_ON_A_PEAK * request.height * request.width)
            if made := trials.budget.within(share, partial(_puzzle, request, trials, random, peak)):
                return made
        return _puzzle(request, trials, random, None)
    return None


def _work_for(request: Request) -> int:
    squares = request.height * request.width
    # A tiny grid has little to search through.
    usual = min(_WORK + _WORK_A_SQUARE * squares, 5000 * squares**2)
    wishes = request.needs, request.uses, request.drill, request.grade, request.constraints
    return usual * (4 if any(wishes) else 2)


def _peaks(request: Request, index: int) -> list[Technique]:
    """The techniques to aim for as this puzzle's hardest: a first choice, and a fallback for when
    that runs out of work.

    The level's techniques take turns, so that a pack has variety. The long ones are left out, since
    they would make a pack slow; they appear only by chance or on request.
    """
    if request.needs or request.uses or request.grade or request.constraints:
        return []
    allowed = request.catalogue().named
    turns = [t for t in CATALOGUE.ideas if t in allowed and t.level == request.level]
    turns = [technique for technique in turns if technique.method is not Method.LONG]
    if request.opening:
        first = CATALOGUE.rank[CATALOGUE.by_name[request.opening]]
        turns = [technique for technique in turns if CATALOGUE.rank[technique] >= first]
    if len(turns) < 2:
        return []
    rounds, turn = divmod(index, len(turns))
    return [turns[turn], turns[(turn + 1 + rounds % (len(turns) - 1)) % len(turns)]]


def _puzzle(
    request: Request, trials: Trials, random: Random, peak: Technique | None
) -> Made | None:
    catalogue = request.catalogue().up_to(peak).in_search if peak else request.catalogue()
    wanted = peak or CATALOGUE.by_name.get(request.needs or request.uses or "")
    drafts: Iterator[Draft]
    if request.constraints:
        drafts = finishing(request.constraints, request, trials, random)
    elif wanted and wanted.level != "easy":
        drafts = (planted.draft for planted in planting(wanted, catalogue, request, trials, random))
    else:
        drafts = plain(catalogue, request, trials, random)
    local_search = LocalSearch(request, catalogue, trials, peak)
    draft = next(filter(local_search.make_fit, drafts), None)
    return Made(draft.rows(), peak=_peak_of(draft, request, trials, peak)) if draft else None


def _peak_of(draft: Draft, request: Request, trials: Trials, aim: Technique | None) -> str | None:
    if not _peaks(request, 0):
        return None
    met = [aim] if aim else [stage.technique for stage in trials.stages(draft)]
    return max(met, key=CATALOGUE.rank.__getitem__).name if met else None


def _drill(request: Request, trials: Trials, random: Random) -> Made:
    technique = CATALOGUE.by_name[request.drill or ""]
    while True:
        if found := drill_position(technique, request, trials, random):
            draft, board = found
            return Made(draft.rows(), board.shaded, board.circled)
