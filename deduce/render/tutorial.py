"""An illustrated walkthrough, apart from the format that it will be written in."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from deduce.errors import OptionError
from deduce.languages.language import Language, Message, joined, to_translate
from deduce.models.base import Places
from deduce.models.rating import Rating
from deduce.models.results import Explanation, language_of
from deduce.render import common, scenes
from deduce.render.frames import Frame
from deduce.render.outline import Detail, Section, Told, outline
from deduce.render.panels import Panel, after, panels_of, summary_panel
from deduce.render.scenes import Scene
from deduce.render.step_summaries import Summariser
from deduce.wording import ratings
from deduce.wording.names import level_name
from techniques.catalogue import CATALOGUE

RULES = to_translate(
    "Shade squares so that no number is unshaded twice in a row or column, no two shaded squares "
    "share a side, and the unshaded squares stay joined in one piece."
)
KEY = to_translate(
    "In the pictures, the squares that a step settles are framed, and those that show why are "
    "highlighted."
)
WALL_KEY = to_translate("Bars join the squares of a wall, and what it would cut off is hatched.")
BRIDGE_KEY = to_translate("A band with dots is a bridge.")
PENCIL_KEY = to_translate("Faint shades and dotted circles are only supposed.")
NOTE_KEY = to_translate(
    "A letter marks the squares of a note: filled for one of its ways, and hollow for the other."
)
_MOST_SQUARES_DRAWN = 1_000_000


class Tutorial(NamedTuple):
    title: str
    facts: str
    introduction: list[str]
    panels: list[Panel]
    solution: Places | None
    """Its shades, if there is exactly one."""
    link: str | None
    language: Language


def tutorial_of(explanation: Explanation, rating: Rating | None, detail: Detail) -> Tutorial:
    puzzle, sections = explanation.puzzle, outline(explanation, detail)
    language = language_of(explanation)
    if len(sections) * puzzle.height * puzzle.width > _MOST_SQUARES_DRAWN:
        too_many = Message.of(
            "{count} pictures of a {size} grid are too many; ask for less detail (--detail key), "
            "or for text",
            count=len(sections),
            size=common.size_of(puzzle),
        )
        raise OptionError(too_many)
    facts = [language.phrase("{rows} by {columns}", rows=puzzle.height, columns=puzzle.width)]
    introduction = [language.translated(RULES), _terms_in(explanation)]
    opening = explanation.message
    if rating and rating.level:
        level = level_name(rating.level, language)
        facts.append(
            language.phrase("{level}, grade {grade:g} of 10", level=level, grade=rating.grade)
        )
        opening = opening if explanation.mistakes else _hardest_step_in(explanation) or opening
    start = scenes.position(common.start_of(explanation), language)
    shown = replace(start, evidence=explanation.conflict)
    if explanation.repairs:
        shown = scenes.with_suspects(start, explanation)
    panels = [_position("puzzle", language.say("The puzzle"), opening, shown)]
    panels += _step_panels(explanation, sections, start)
    panels.append(_ending(explanation, start))
    title = common.name_of_puzzle(puzzle) or language.say("Hitori walkthrough")
    keys = keys_to(frame.scene for panel in panels for frame in panel.frames)
    introduction.append(joined(*map(language.translated, keys)))
    solution = explanation.solutions[0] if explanation.status == "solved" else None
    return Tutorial(
        title, " \u00b7 ".join(facts), introduction, panels, solution, explanation.link, language
    )


def _hardest_step_in(explanation: Explanation) -> str:
    """Names the hardest technique of these very steps. A rating may name another of its level."""
    used = [t for t in map(common.technique_of, explanation.steps) if t and t.is_taught]
    if not used or (hardest := max(used, key=CATALOGUE.rank.__getitem__)).is_routine:
        return ""
    return ratings.hardest_used(language_of(explanation), hardest, used.count(hardest))


def _terms_in(explanation: Explanation) -> str:
    language = language_of(explanation)
    return joined(
        language.translated(common.NAMES_NOTE),
        language.translated(common.TWINS_NOTE),
        *common.terms_for(explanation.steps, language, [explanation.broken]),
        language.translated(common.SHORT_ROUTE_NOTE) if explanation.route == "short" else "",
    )


def keys_to(pictures: Iterable[Scene]) -> list[str]:
    """The messages that say how to read these pictures."""
    shown = list(pictures)
    is_needed = {
        KEY: True,
        WALL_KEY: any(scene.wall for scene in shown),
        BRIDGE_KEY: any(scene.bridges for scene in shown),
        PENCIL_KEY: any(scene.pencilled for scene in shown),
        NOTE_KEY: any(scene.notes for scene in shown),
    }
    return [key for key, needed in is_needed.items() if needed]


def _step_panels(
    explanation: Explanation, sections: list[Section], scene: Scene
) -> Iterator[Panel]:
    summariser, taught = Summariser(explanation), set()
    for section in sections:
        step = section.steps[0]
        if section.told is Told.IN_FULL:
            technique = common.technique_of(step)
            rule = technique.rule if technique and step.technique not in taught else ""
            taught.add(step.technique)
            *notes, own = panels_of(scene, step, section.numbers)
            yield from (*notes, own._replace(lesson=scene.language.translated(rule)))
        else:
            yield summary_panel(scene, section, summariser)
        scene = after(scene, *section.steps)


def _position(anchor: str, heading: str, text: str, scene: Scene) -> Panel:
    return Panel(anchor, "", heading, [Frame(replace(scene, caption=text))])


def _ending(explanation: Explanation, start: Scene) -> Panel:
    say = start.language.say
    if explanation.broken:
        text = common.dead_end(explanation.broken, start.language)
        return _position("end", say("No solution"), text, scenes.verdict_scenes(explanation)[-1])
    ended = start.with_marks(scenes.marks_by(*explanation.steps))
    tally = say("{clause}.", clause=common.tally_of(explanation))
    text = joined(explanation.closing, explanation.message, tally)
    if explanation.status == "gave-up":
        return _position("end", say("Unfinished"), text, ended)
    shades = {place: True for place, shaded in ended.marks.items() if shaded}
    solved = replace(start, marks=shades, framed=explanation.differences)
    heading = say("The solution") if explanation.status == "solved" else say("One of the solutions")
    return _position("end", heading, text, solved)
