"""An illustrated walkthrough, apart from the format that it will be written in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deduce.errors import OptionError
from deduce.languages.language import Language, Message, joined, to_translate
from deduce.models.base import Places
from deduce.models.rating import Rating
from deduce.models.results import Explanation, language_of
from deduce.models.step import Beat, Note, Step
from deduce.render import common, note_scenes, scenes
from deduce.render.outline import Detail, Section, Told, outline
from deduce.render.scenes import Frame, Scene
from deduce.render.step_summaries import Summariser
from deduce.wording import ratings
from deduce.wording.names import level_name
from techniques.catalogue import CATALOGUE
from techniques.core.families import BRIDGES
from techniques.core.wording_protocol import Voice

RULES = to_translate(
    "Shade squares so that no number is unshaded twice in a row or column, no two shaded squares "
    "share a side, and the unshaded squares stay joined in one piece."
)
KEY = to_translate(
    "In the pictures, the squares that a step settles are framed, and those that show why are "
    "highlighted. Letters give the order in which squares are spoken of."
)
WALL_KEY = to_translate("Bars join the squares of a wall, and what it would cut off is hatched.")
BRIDGE_KEY = to_translate("A band with dots is a bridge.")
PENCIL_KEY = to_translate("Faint shades and dotted circles are only supposed.")
_MOST_SQUARES_DRAWN = 1_000_000


class Panel(NamedTuple):
    """A picture with its words."""

    anchor: str
    label: str
    """Its step numbers, if it has any."""
    heading: str
    text: str
    scene: Scene
    lesson: str = ""
    """The technique's rule, at its first use."""
    frames: tuple[Frame, ...] = ()
    """A what-if link by link, or the beats that follow the `text`."""
    opening: Scene | None = None
    """Where the frames are beats: the picture of the `text` alone. `scene` shows them all."""

    @property
    def numbered_heading(self) -> str:
        return f"{self.label}. {self.heading}" if self.label else self.heading


class Tutorial(NamedTuple):
    title: str
    facts: str
    introduction: list[str]
    panels: list[Panel]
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
    start = scenes.position(common.start_of(explanation), language, language.say("The puzzle."))
    shown = replace(start, evidence=explanation.conflict)
    if explanation.repairs:
        shown = scenes.with_suspects(start, explanation)
    panels = [Panel("puzzle", "", language.say("The puzzle"), opening, shown)]
    panels += _step_panels(explanation, sections, start)
    panels.append(_ending(explanation, start))
    title = common.name_of_puzzle(puzzle) or language.say("Hitori walkthrough")
    keys = keys_to(
        [panel.scene for panel in panels] + [f.scene for p in panels if p.opening for f in p.frames]
    )
    introduction.append(joined(*map(language.translated, keys)))
    return Tutorial(title, " \u00b7 ".join(facts), introduction, panels, explanation.link, language)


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


def keys_to(shown: list[Scene]) -> list[str]:
    """The messages that say how to read these pictures."""
    is_needed = {
        KEY: True,
        WALL_KEY: any(scene.wall for scene in shown),
        BRIDGE_KEY: any(scene.bridges for scene in shown),
        PENCIL_KEY: any(scene.pencilled for scene in shown),
    }
    return [key for key, needed in is_needed.items() if needed]


def _step_panels(
    explanation: Explanation, sections: list[Section], scene: Scene
) -> Iterator[Panel]:
    summariser, taught, known = Summariser(explanation), set(), dict[str, Note]()
    for section in sections:
        step = section.steps[0]
        after = replace(scene, marks={**scene.marks, **scenes.marks_by(*section.steps)})
        if section.told is Told.IN_FULL:
            technique = common.technique_of(step)
            rule = technique.rule if technique and step.technique not in taught else ""
            lesson = scene.language.translated(rule)
            taught.add(step.technique)
            *notes, own = panels_of(scene, step, section.numbers, known)
            yield from (*notes, own._replace(lesson=lesson))
        else:
            yield _summary_panel(summariser, section, after)
        scene = after


def _summary_panel(summariser: Summariser, section: Section, after: Scene) -> Panel:
    geometry, say = after.narrator.geometry, after.language.say
    sentences, highlights = summariser.pictured(section)
    scene = replace(
        after,
        caption=joined(*summariser.plain(section)),
        concluded=geometry.places_of(highlights.framed) or tuple(scenes.marks_by(*section.steps)),
        evidence=geometry.places_of(highlights.highlighted),
        badges={geometry.places[square]: badge for square, badge in highlights.letters.items()},
    )
    heading = say("The rest") if section.told is Told.AS_THE_REST else say("Following up")
    return Panel(f"step-{section.number}", section.numbers, heading, joined(*sentences), scene)


def panels_of(
    before: Scene, step: Step, label: str, known: dict[str, Note], voice: Voice = Voice.DOING
) -> list[Panel]:
    """A panel for each note that the step makes, which is added to those `known`, and then its own.
    Where notes or bridges are involved, each beat has a picture."""
    # A lettered picture of a bridge would use the letters that notes have.
    if not (step.uses or step.family == BRIDGES.name):
        return [step_panel(before, step, label, voice)]

    def beat_by_beat(
        anchor: str, heading: str, beats: Sequence[Beat], cited: Places, labels: Iterable[str]
    ) -> Panel:
        noted = note_scenes.with_notes(before, filter(None, map(known.get, labels)))
        if not step.uses and (move := before.narrator.move_of(step)):
            noted = scenes.with_bridges(noted, move)
        ended = noted if anchor.startswith("note") else note_scenes.concluding(noted, step)
        frames = [note_scenes.beat_frame(noted, beat, cited) for beat in beats[:-1]]
        opening, *rest = *frames, note_scenes.beat_frame(ended, beats[-1], cited)
        scene = note_scenes.overview(ended, beats, cited)
        return Panel(anchor, "", heading, opening.text, scene, "", tuple(rest), opening.scene)

    panels, heading = [], before.language.say("A note to pencil in")
    for note in step.notes:
        known[note.label] = note
        labels = *note.uses, note.label
        panels.append(beat_by_beat(f"note-{note.label}", heading, note.beats, note.because, labels))
    heading = common.title_of(step, before.language)
    cited = step.because if step.besides is None else step.besides
    own = beat_by_beat(f"step-{label}", heading, step.beats, cited, step.uses)
    return [*panels, own._replace(label=label)]


def step_panel(before: Scene, step: Step, label: str, voice: Voice = Voice.DOING) -> Panel:
    """The step by itself. It is worded from its reason, and so needs no notes."""
    scene, frames = scenes.with_step(before, step), tuple(scenes.chain_frames(before, step))
    text = before.narrator.step(step, voice)
    heading = common.title_of(step, before.language)
    return Panel(f"step-{label}", label, heading, text, scene, frames=frames)


def _ending(explanation: Explanation, start: Scene) -> Panel:
    say = start.language.say
    if explanation.broken:
        text = common.dead_end(explanation.broken, start.language)
        return Panel("end", "", say("No solution"), text, scenes.verdict_scenes(explanation)[-1])
    marks = {**start.marks, **scenes.marks_by(*explanation.steps)}
    tally = say("{clause}.", clause=common.tally_of(explanation))
    text = joined(explanation.closing, explanation.message, tally)
    if explanation.status == "gave-up":
        return Panel("end", "", say("Unfinished"), text, replace(start, marks=marks, caption=text))
    shades = {place: True for place, shaded in marks.items() if shaded}
    caption = say("A solution.")
    solved = replace(start, marks=shades, concluded=explanation.differences, caption=caption)
    heading = say("The solution") if explanation.status == "solved" else say("One solution")
    return Panel("end", "", heading, text, solved)
