"""Endless supplies of drafts, each of which has one solution that its techniques can find."""

from collections.abc import Iterator
from itertools import count
from random import Random

from deduce.generator.constraints import Outline, Outlined
from deduce.generator.draft import Draft
from deduce.generator.plant_technique import Planted, Planter
from deduce.generator.request import Request
from deduce.generator.seed_patterns import knotted
from deduce.generator.trials import Trials
from techniques.core.catalogue import Catalogue
from techniques.core.technique import Technique
from techniques.walls import connectivity

_EASINGS = 40
_ATTEMPTS_A_NEW_KNOT = 4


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
        is_afresh = attempt % _ATTEMPTS_A_NEW_KNOT == 1 or _must_circle_all(request)
        known = None if is_afresh else knotted(technique, request, trials.budget, random)
        if planted := planter.plant(known or _fresh(request, random)):
            planted.draft.fixed = planted.cluster
            if trials.mend(planted.draft, catalogue):
                yield planted


def finishing(
    outline: Outline, request: Request, trials: Trials, random: Random
) -> Iterator[Draft]:
    """Where any level will do, a solve that takes more than named techniques is put up with."""
    outlined, catalogue = Outlined(outline, trials.budget, random), request.catalogue()
    while finished := outlined.finished():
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
        if (other := outlined.eased(draft.shaded & board.open, board.circled)) is None:
            break
        draft = other
    return None


def _fresh(request: Request, random: Random) -> Draft:
    return Draft.at_random(request.height, request.width, random, _must_circle_all(request))


def _must_circle_all(request: Request) -> bool:
    """A class that has not met connectivity should still be able to mark every square."""
    return bool(request.only) and connectivity.TECHNIQUE.name not in request.only
