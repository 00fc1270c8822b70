"""A panel is a heading with its frames: a note, a step, or a run of routine moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, product
from typing import Literal, NamedTuple

from deduce.models.base import Places
from deduce.models.step import Step, argument_of
from deduce.questions.hint.depths import area_of
from deduce.render import common, scenes
from deduce.render.frames import Frame, frames_of, grid_in
from deduce.render.outline import Section, Told
from deduce.render.scenes import Marks, Scene
from deduce.render.step_frames import move_of, note_frames, step_frames, with_note
from deduce.render.step_summaries import Summariser
from deduce.render.windows import tightly_round, whole_of
from deduce.wording import hints
from deduce.wording.plain_words import PlainWords
from techniques.core.wording_protocol import Voice


class Challenge(NamedTuple):
    """An idea before it is told, for a reader who wants to try it first."""

    frame: Frame
    """The position, and where to look."""
    goal: Marks


class Panel(NamedTuple):
    anchor: str
    label: str
    """Its step numbers, if it has any."""
    heading: str
    frames: Sequence[Frame]
    kind: Literal["position", "note", "idea", "routine"] = "position"
    lesson: str = ""
    """The technique's rule, at its first use."""
    challenge: Challenge | None = None
    """On the first panel of an idea, which may be a note that the idea needs."""
    starts_over: bool = False
    """Whether its position may lack marks that the panels before it had."""

    @property
    def numbered_heading(self) -> str:
        return f"{self.label}. {self.heading}" if self.label else self.heading


def after(before: Scene, *steps: Step) -> Scene:
    """The position with the steps' marks and notes."""
    for step in steps:
        for note in step.notes if argument_of(step) else ():
            before = with_note(before, note)
    return before.with_marks(scenes.marks_by(*steps))


def panels_of(before: Scene, step: Step, label: str, voice: Voice = Voice.DOING) -> list[Panel]:
    """A panel for each note that the step makes, and then its own."""
    panels, scene, argument = [], before, argument_of(step)
    for note, published in zip(argument.made, step.notes, strict=True) if argument else ():
        heading = before.language.say("A note to pencil in")
        frames = note_frames(scene, note, published)
        panels.append(Panel(f"note-{note.label}", "", heading, frames, "note"))
        scene = with_note(scene, published)
    panels.append(_own_panel(step, label, step_frames(scene, step, voice)))
    if not common.is_routine(step) and step.basis == "rules":
        panels[0] = panels[0]._replace(challenge=_challenge(before, step))
    return panels


def lone_panel(before: Scene, step: Step, label: str = "") -> Panel:
    """The step for a reader who has not seen the notes before it."""
    return _own_panel(step, label, step_frames(before, step, reads_notes=False))


def _own_panel(step: Step, label: str, frames: list[Frame]) -> Panel:
    heading = common.title_of(step, frames[0].scene.language)
    kind: Literal["routine", "idea"] = "routine" if common.is_routine(step) else "idea"
    return Panel(f"step-{label}", label, heading, frames, kind)


def where_to_look(before: Scene, step: Step, also: Places = ()) -> Scene | None:
    """The line or block where the step is, widened to hold `also` these squares unless that
    would take in most of the grid."""
    if (move := move_of(step, before)) is None:
        return None
    words = PlainWords(grid_in(before), before.language)
    area = area_of(words.geometry, move, at_conclusion=False)
    block = tightly_round([*words.geometry.places_of(area | move.squares), *also], before.puzzle)
    if also and block.area <= whole_of(before.puzzle).area / 2:
        area = words.geometry.squares_at(list(product(block.rows, block.columns)))
    return replace(before, area=words.geometry.places_of(area), caption=hints.look_at(words, area))


def _challenge(before: Scene, step: Step) -> Challenge | None:
    # A new note is where the idea starts, and may be far from the square that it settles.
    noted = tuple(place for note in step.notes for place in scenes.squares_of(note))
    scene = where_to_look(before, step, noted)
    return Challenge(Frame(scene), scenes.marks_by(step)) if scene else None


def summary_panel(before: Scene, section: Section, summariser: Summariser) -> Panel:
    """Steps that are not told one by one. In a run, each beat adds the marks up to its shades."""
    steps, say = section.steps, before.language.say
    shades = tuple(place for step in steps for place in step.shade)
    frames = frames_of(before, partial(summariser.beats, section), Voice.DOING)
    ends = [count for count, step in enumerate(steps, 1) if step.shade]
    ends = ends if section.told is Told.AS_A_RUN else []
    badges = scenes.numbered(steps[end - 1] for end in ends) if len(ends) > 1 else {}
    for index, frame in enumerate(frames):
        done = steps if frame is frames[-1] else steps[: ends[index]]
        spoken_of = frame.scene.evidence
        own = steps[ends[index] - 1].shade if index < len(ends) else spoken_of
        scene = replace(
            after(frame.scene, *done),
            framed=own,
            evidence=tuple(place for place in spoken_of if place not in own),
            badges={p: badges[p] for p in shades if p in badges and p in scenes.marks_by(*done)},
        )
        frames[index] = frame._replace(scene=scene, number=badges.get(own[0], "") if own else "")
    heading = say("The rest") if section.told is Told.AS_THE_REST else say("Following up")
    return Panel(f"step-{section.number}", section.numbers, heading, frames, "routine")


def cases_of(before: Scene, steps: Sequence[Step], voice: Voice) -> Iterator[Sequence[Frame]]:
    """The frames of a few steps, grouped so that routine moves in a row can share a picture."""
    for is_routine, group in groupby(enumerate(steps, 1), lambda pair: common.is_routine(pair[1])):
        told: list[Sequence[Frame]] = []
        for number, step in group:
            if is_routine and len(steps) > 1:
                badges = dict.fromkeys(scenes.marks_by(step), str(number))
                before = replace(before, badges={**before.badges, **badges})
            told += [panel.frames for panel in panels_of(before, step, str(number), voice)]
            before = after(before, step)
        before = replace(before, badges={})
        yield from [[frame for frames in told for frame in frames]] if is_routine else told
