"""One puzzle of a book, with its help: where to start, the hardest point, and the solution."""

from typing import NamedTuple

from deduce.languages.language import Language
from deduce.models.base import name_of
from deduce.models.puzzle import Puzzle
from deduce.models.rating import Rating
from deduce.models.results import language_of
from deduce.models.step import Step
from deduce.questions.check import check
from deduce.questions.explain import explain
from deduce.render import common, scenes
from deduce.render.panels import Panel, lone_panel, where_to_look
from deduce.render.scenes import Scene
from deduce.runtime.safe_text import plain
from techniques.catalogue import CATALOGUE


class Entry(NamedTuple):
    number: int
    title: str
    rating: Rating
    puzzle: Scene
    solution: Scene
    needs: frozenset[str]
    """The techniques that it takes, routine ones aside."""
    opening: tuple[str, str] | None
    """Where to look first, and the title of the technique to look for."""
    hardest: Panel | None


def entry_for(number: int, rating: Rating) -> Entry:
    """The book's entry for a rated puzzle, which must have exactly one solution."""
    language, puzzle = language_of(rating), common.without_marks(rating.puzzle, rating.mistakes)
    start, needs = scenes.position(puzzle, language), {stage.technique for stage in rating.stages}
    solution = scenes.position(puzzle.with_marks(check(puzzle).solutions[0]), language)
    steps = _steps_for(puzzle, needs, rating, language)
    ideas = [index for index, step in enumerate(steps) if not common.is_routine(step)]
    opening = hardest = None
    if steps:
        opening = _opening(start, steps[0])
    if ideas:
        index = _hardest_of(ideas, steps, rating)
        before = start.with_marks(scenes.marks_by(*steps[:index]))
        hardest = lone_panel(before, steps[index], str(number))
        # Name the square too: in grey, and among many shades, its frame is hard to find.
        square = name_of((steps[index].shade + steps[index].circle)[0])
        heading = language.phrase(
            "{technique} at {square}", technique=hardest.heading, square=square
        )
        hardest = hardest._replace(heading=heading)
        needs |= {steps[ideas[0]].technique, steps[index].technique}
    return Entry(
        number, title_of(puzzle), rating, start, solution, frozenset(needs), opening, hardest
    )


def title_of(puzzle: Puzzle) -> str:
    """An id stands in for a title only if it reads like one: "Winter dawn", not "easy-8x8-1"."""
    name = puzzle.id if isinstance(puzzle.id, str) else ""
    is_a_title = " " in name.strip() or (name.isalpha() and not (name.isascii() and name.islower()))
    return plain(puzzle.title or (name if is_a_title else ""))


def _steps_for(
    puzzle: Puzzle, needs: set[str], rating: Rating, language: Language
) -> tuple[Step, ...]:
    """The short route by only the techniques in `needs`, so that the help uses none that the book
    has not taught. An extreme puzzle may use any technique, which keeps its what-ifs short.
    """
    only = () if rating.level == "extreme" else needs
    walk = explain(puzzle, route="short", only=only, language=language)
    if walk.status != "solved":
        walk = explain(puzzle, route="short", language=language)
    return walk.steps


def _opening(start: Scene, step: Step) -> tuple[str, str]:
    scene = where_to_look(start, step)
    assert scene
    return scene.caption, common.title_of(step, start.language)


def _hardest_of(ideas: list[int], steps: tuple[Step, ...], rating: Rating) -> int:
    """The index of the hardest step. Of equally hard ones, the first is where a player gets stuck.
    But an easy puzzle shows all its patterns from the start, so there the last is the one missed.
    """

    def hardness(index: int) -> tuple[int, int, bool, int]:
        step = steps[index]
        rank = CATALOGUE.rank[CATALOGUE.by_name[step.technique]]
        chain = len(step.because) if step.assumption else 0
        return rank, chain, index > 0, index if rating.level == "easy" else -index

    return max(ideas, key=hardness)
