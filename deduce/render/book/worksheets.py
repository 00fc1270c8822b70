"""One lesson with its drills, and their answers."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.languages.language import Language
from deduce.models.puzzle import Puzzle
from deduce.questions.check import check
from deduce.questions.hint.coach import hint
from deduce.render import scenes
from deduce.render.frames import grid_in
from deduce.render.illustrated_lessons import Variation, variation
from deduce.render.panels import Panel, lone_panel
from deduce.render.scenes import Scene
from deduce.wording.plain_words import PlainWords
from techniques.core.technique import Technique


class Drill(NamedTuple):
    position: Scene
    answer: Panel
    also: str
    """Where else the technique applies."""
    solution: Scene


class Worksheet(NamedTuple):
    lesson: Variation
    drills: list[Drill]


def worksheet_on(
    technique: Technique, positions: Sequence[Puzzle], language: Language
) -> Worksheet:
    """A worksheet from positions where the technique is the next hint."""
    drills = [_drill(number, position, language) for number, position in enumerate(positions, 1)]
    return Worksheet(variation(technique, language), drills)


def _drill(number: int, position: Puzzle, language: Language) -> Drill:
    start, found = (
        scenes.position(position, language),
        hint(position, all_moves=True, language=language),
    )
    step = found.steps[0]
    answer = lone_panel(start, step, str(number))
    # List the other squares that the technique settles, since a pupil who finds one is right too.
    # Not for a what-if, which could settle any square.
    alike = [move for move in found.moves if move.technique == step.technique and not step.links]
    others = scenes.marks_by(*alike).keys() - scenes.marks_by(step).keys()
    also = ""
    if others:
        words = PlainWords(grid_in(start), language)
        squares = words.some_of(words.geometry.squares_at(tuple(others)))
        also = language.say("The same technique also settles {squares}.", squares=squares)
    solution = position.with_marks(check(position).solutions[0])
    return Drill(start, answer, also, scenes.position(solution, language))
