"""Frames as data for a script to step through, in the page or in a one-file walkthrough."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from deduce.languages.language import joined
from deduce.models.base import Place, Places
from deduce.models.step import Note
from deduce.render import common
from deduce.render.frames import Frame
from deduce.render.panels import Panel
from deduce.render.scenes import Scene, ends_of
from deduce.render.shared_svg_parts import SharedParts
from deduce.render.tutorial import NOTE_KEY
from deduce.render.windows import Window, tightly_round
from techniques.core.see_saws import SeeSaw

Change = tuple[int, int, str]
"""A row, a column and a mark, as in a saved game."""


class Slide(TypedDict):
    heading: str
    text: str
    spoken: str
    """The text for a screen reader, with the squares named. Empty if that is the same."""
    note: str
    parts: str
    supposing: bool
    squares: Places
    """What the words speak of."""
    views: list[Window]
    """What to keep in view: the whole argument, this beat with its wall, and just its squares."""
    routine: bool
    since: int
    made: int
    """The deck's `marks` from `since` up to `made` are on the board."""
    notes: list[str]
    """The labels of the notes on the board."""
    goal: NotRequired[list[Change]]
    """On the slide that leads in to an idea: the marks that the idea will make."""


class PencilledNote(TypedDict):
    """A note as the page keeps it, with the first and the last slide of its proof."""

    label: str
    ways: list[dict[str, Places]]
    ends: Places
    slide: int
    proved: int


class OutlineEntry(TypedDict):
    heading: str
    detail: str
    slide: int


class Deck:
    def __init__(self) -> None:
        self.slides: list[Slide] = []
        self.shared_parts = SharedParts()
        self._marks: dict[Place, bool] = {}
        self._earlier_marks: list[Change] = []
        self._notes: dict[str, PencilledNote] = {}
        self._explained = set[str]()
        self.outline: list[OutlineEntry] = []

    def add(self, heading: str, frame: Frame, argument: Places = (), note: str = "") -> Slide:
        scene, text, spoken = frame.scene, frame.text, frame.spoken
        self._marks |= scene.marks
        in_view = argument or scene.subject_and_wall, scene.subject_and_wall, scene.subject
        slide = Slide(
            heading=heading,
            text=text,
            spoken="" if spoken == text else spoken,
            note=note,
            parts=self.shared_parts.add(scene),
            supposing=bool(scene.pencilled),
            squares=() if scene.area else scene.subject,
            views=[tightly_round(places, scene.puzzle) for places in in_view],
            routine=False,
            since=len(self._earlier_marks),
            made=len(self._earlier_marks) + len(self._marks),
            notes=[shown.label for shown in scene.open_notes],
        )
        self.slides.append(slide)
        return slide

    def add_panel(self, panel: Panel, afterword: str = "") -> None:
        """A slide for each frame. The panel's lesson goes with the last, as its moral."""
        start = len(self.slides)
        argument = tuple(place for frame in panel.frames for place in frame.scene.subject_and_wall)
        for frame in panel.frames:
            lesson = panel.lesson if frame is panel.frames[-1] else ""
            slide = self.add(
                panel.numbered_heading, frame, argument, lesson or self._new_term(frame.scene)
            )
            slide["routine"] = panel.kind == "routine"
        slide["text"] = joined(slide["text"], afterword)
        slide["spoken"] = slide["spoken"] and joined(slide["spoken"], afterword)
        if panel.kind == "note":
            note = panel.frames[-1].scene.notes[-1]
            self._notes[note.label] = _as_pencilled(note, start, len(self.slides) - 1)

    def _new_term(self, scene: Scene) -> str:
        """What a word or a symbol of the picture means, if the deck has not said so yet."""
        for term in _terms_for(scene):
            if term not in self._explained:
                self._explained.add(term)
                return scene.language.translated(term)
        return ""

    def add_walkthrough(self, panels: Iterable[Panel]) -> list[int]:
        """Leads in to each idea with a slide that only says where to look, and outlines the ideas.
        Returns the number of each panel's first slide."""
        starts, lead_in, detail = [], None, ""
        for panel in panels:
            starts.append(len(self.slides))
            if panel.starts_over:
                self._earlier_marks += _changes(self._marks.items())
                self._marks = {}
            if panel.challenge:
                frame, goal = panel.challenge
                lead_in, heading = starts[-1], frame.scene.language.say("The next idea")
                self.add(heading, frame)["goal"] = _changes(goal.items())
                detail = frame.text
            if panel.kind in ("idea", "position"):
                slide = starts[-1] if lead_in is None else lead_in
                self.outline.append(
                    OutlineEntry(heading=panel.numbered_heading, detail=detail, slide=slide)
                )
                lead_in, detail = None, ""
            self.add_panel(panel)
        return starts

    def as_data(self) -> dict[str, object]:
        return {
            "slides": self.slides,
            "parts": self.shared_parts.markup(),
            "marks": self._earlier_marks + _changes(self._marks.items()),
            "notes": list(self._notes.values()),
            "outline": self.outline,
        }


def _terms_for(scene: Scene) -> list[str]:
    in_use = [note for note in scene.notes if note.label in scene.notes_in_use]
    is_needed = {
        common.SEE_SAW_NOTE: any(n.reason and n.reason.kind == SeeSaw.kind for n in in_use),
        common.WALL_NOTE: scene.wall,
        common.BRIDGE_NOTE: scene.bridges or any(map(ends_of, in_use)),
        NOTE_KEY: in_use,
    }
    return [term for term, needed in is_needed.items() if needed]


def _changes(marks: Iterable[tuple[Place, bool]]) -> list[Change]:
    return [(*place, "shaded" if is_shaded else "circled") for place, is_shaded in marks]


def _as_pencilled(note: Note, slide: int, proved: int) -> PencilledNote:
    ways = [way.model_dump() for way in note.ways]
    return PencilledNote(
        label=note.label, ways=ways, ends=ends_of(note), slide=slide, proved=proved
    )
