"""Endless supplies of drafts, each of which has one solution that its techniques can find."""

from collections.abc import Iterator
from itertools import count
from random import Random

from deduce.generator.draft import Draft
from deduce.generator.knots import knotted
from deduce.generator.outline import Outline, Outlined
from deduce.generator.planting import Planted, Planter
from deduce.generator.request import Request
from deduce.generator.trials import Trials
from techniques.core.catalogue import Catalogue
from techniques.core.technique import Technique
from techniques.walls import connectivity

_EASINGS = 40


def plain(
    catalogue: Catalogue, request: Request, trials: Trials, random: Random
) -> Iterator[Draft]:
    while True:
        if trials.mend(draft := _fresh(request, random), catalogue):
            yield draft


def planting(
    technique: Technique, catalogue: Catalogue, request: Request, trials: Trials, random: Random
) -> Iterator[Planted]:
    """Each has a place where the technique is the easiest way on; for `needs`, the only one."""
    planter = Planter(trials, catalogue, technique, alone=bool(request.needs))
    for attempt in count():
        known = None if attempt % 4 == 3 else knotted(technique, request, trials.budget, random)
        if planted := planter.plant(known or _fresh(request, random)):
            planted.draft.fixed = planted.cluster
            if trials.mend(planted.draft, catalogue):
                yield planted


def finishing(
    outline: Outline, request: Request, trials: Trials, random: Random
) -> Iterator[Draft]:
    """Where any level will do, a solve that takes more than named techniques is put up with."""
    outlined, catalogue = Outlined(outline, trials.budget), request.catalogue()
    while finished := outlined.finished(random):
        if draft := _eased(finished, outlined, catalogue, trials):
            yield draft
        elif not (request.level or request.only):
            yield finished


def _eased(draft: Draft, outlined: Outlined, catalogue: Catalogue, trials: Trials) -> Draft | None:
    for _ in range(_EASINGS):
        # The solver favours some numbers, which would give the shades away.
        if trials.mend(draft := draft.redrawn(), catalogue):
            return draft
        trials.stalls(board := trials.board(draft), catalogue)
        if (other := outlined.eased(draft, draft.shaded & board.open, board.circled)) is None:
            break
        draft = other
    return None


def _fresh(request: Request, random: Random) -> Draft:
    untaught = request.only and connectivity.TECHNIQUE.name not in request.only
    return Draft.at_random(request.height, request.width, random, circles_all=bool(untaught))
