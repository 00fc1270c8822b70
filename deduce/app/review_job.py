"""The page's review: the library's, with what it takes to try each moment again."""

import json
from typing import Any

import deduce
from deduce.app.job_results import Reply, reply_about
from deduce.app.page_jobs import deck_for
from deduce.models.base import Place
from deduce.models.hint import Aim, Depth
from deduce.models.puzzle import Puzzle
from deduce.models.results import language_of
from deduce.models.review import Moment, Review
from deduce.questions.hint.coach import Coach
from deduce.questions.inquiry import Inquiry
from deduce.render.common import is_routine
from deduce.render.reviews import position_at, voice_of
from deduce.wording.decode_reason import typed_reason
from techniques.catalogue import CATALOGUE
from techniques.core.reasons import Move
from techniques.core.wording_protocol import Voice
from techniques.family_lessons import FAMILY_LESSONS

_DEPTHS: tuple[Depth, ...] = ("nudge", "technique", "answer")


def review(puzzle: Puzzle, *, with_hints: bool, **options: Any) -> Reply:
    """Leaves out the steps of the marks, which the page does not show. `with_hints`, each moment
    has `hints`: an answer like that of `page/hint` for each depth. A mark has the `title` of its
    technique, and a moment or a tally has the `lesson` on its family."""
    found = deduce.review(puzzle, **options)
    data = found.model_dump(exclude={"puzzle": True, "marks": {"__all__": {"steps"}}})
    translated = language_of(found).translated
    for mark in data["marks"]:
        mark["title"] = mark["technique"] and translated(CATALOGUE.by_name[mark["technique"]].title)
    for entry in (*data["moments"], *data["families"]):
        lesson = FAMILY_LESSONS.get(entry["family"])
        entry["lesson"] = lesson and lesson.technique
    for moment, shown in zip(found.moments, data["moments"], strict=True):
        shown["goal"], shown["was_missed"] = _goal_of(moment), _was_missed(found, moment)
        shown["hints"] = _hints_at(found, moment) if with_hints and moment.steps else []
    return reply_about(found, json.dumps(data))


def _goal_of(moment: Moment) -> list[Place]:
    """The squares on which a right mark shows that the player has seen the moment's move: those of
    its last idea and of the steps after it."""
    if moment.kind == "mistake" and moment.square:
        return [moment.square]
    goal: list[Place] = []
    is_all_routine = all(map(is_routine, moment.steps))
    for step in reversed(moment.steps):
        goal += [*step.shade, *step.circle]
        if is_all_routine or not is_routine(step):
            break
    return goal


def _was_missed(found: Review, moment: Moment) -> bool:
    """Whether it has an idea that the player did not find in the game."""
    finds = {mark.move for mark in found.marks if mark.counts_as == "found"}
    was_found = moment.kind in ("best", "pause") and moment.move in finds
    return not was_found and not all(map(is_routine, moment.steps))


def _hints_at(found: Review, moment: Moment) -> list[dict[str, object]]:
    inquiry = Inquiry(position_at(found, moment), CATALOGUE, language=language_of(found))
    reasons = (step.reason for step in moment.steps if step.reason)
    typed = (typed_reason(reason, CATALOGUE, inquiry.grid.geometry) for reason in reasons)
    moves, voice = [move for move in typed if isinstance(move, Move)], voice_of(found)
    aim: Aim = "shade" if voice is Voice.SHADING_ONLY else "move"
    hints = [Coach(inquiry, depth, aim=aim).hint_at(moves) for depth in _DEPTHS]
    return [
        deck_for(hint, voice).as_data() | {"hint": hint.model_dump(exclude={"puzzle"})}
        for hint in hints
    ]
