"""Ways into the engine that the public API does not offer."""

from deduce.questions.inquiry import Inquiry
from techniques.catalogue import CATALOGUE

NAMED = list(CATALOGUE.named)
IDEAS = [technique.name for technique in NAMED if not technique.is_routine]


def candidates_for(position, catalogue=CATALOGUE):
    inquiry = Inquiry(position, catalogue)
    return inquiry.blank.on(inquiry.marked())


def steps_by(technique, position):
    """Every move that the technique offers there, as a step."""
    inquiry, candidates = Inquiry(position, CATALOGUE), candidates_for(position)
    moves = CATALOGUE.finders[technique](candidates, candidates.board.open)
    return [inquiry.recorder.steps([move], candidates.board)[0] for move in moves]


def with_links(steps):
    for step in steps:
        yield step
        yield from with_links(step.links)
