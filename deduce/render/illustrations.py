"""Pictures for paper. The frames of one case share a board, cropped to what they speak of."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deduce.languages.language import joined
from deduce.models.base import Places
from deduce.render.frames import Frame
from deduce.render.scenes import Scene
from deduce.render.windows import cropped_to

_SHARED_CROP_GROWTH = 1.6
"""Cases are easier to compare on the same crop. They get it if none grows by more than this."""


class Illustration(NamedTuple):
    scene: Scene
    paragraphs: list[str]
    """A numbered beat is a paragraph by itself, and the others run on."""


def illustrations_of(frames: Sequence[Frame], cropped: bool = True) -> list[Illustration]:
    cases = _cases(frames)
    shown = [_merged([frame.scene for frame in case]) for case in cases]
    return [
        Illustration(scene, _paragraphs(case, scene))
        for case, scene in zip(cases, _cropped(shown) if cropped else shown, strict=True)
    ]


def _cases(frames: Sequence[Frame]) -> list[list[Frame]]:
    """A new board starts where a frame supposes something else, or after a case is complete. The
    frames that only draw the conclusion stay with the last case."""
    cases = [[frames[0]]]
    for index, frame in enumerate(frames[1:], 1):
        case = _merged([earlier.scene for earlier in cases[-1]])
        if case.cut_off or case.broken or case.bridges:
            goes_on = all(_adds_nothing(case, later.scene) for later in frames[index:])
        else:
            builds_on_it = frame.scene.pencilled.items() >= case.pencilled.items()
            goes_on = builds_on_it or _adds_nothing(case, frame.scene)
        if goes_on:
            cases[-1].append(frame)
        else:
            cases.append([frame])
    return cases


def _adds_nothing(case: Scene, scene: Scene) -> bool:
    return scene.pencilled.items() <= case.pencilled.items() and not (scene.wall or scene.broken)


def _merged(scenes: Sequence[Scene]) -> Scene:
    """One picture of them all. Its marks are those of the last scene with the most pencil, so a
    conclusion is never drawn over the case that it refutes."""
    fullest = max(reversed(scenes), key=lambda scene: len(scene.pencilled))

    def every(role: str) -> Places:
        return tuple(dict.fromkeys(place for scene in scenes for place in getattr(scene, role)))

    framed = every("framed")
    return replace(
        fullest,
        caption=joined(*(scene.caption for scene in scenes)),
        notes=scenes[-1].notes,
        notes_in_use=scenes[-1].notes_in_use,
        framed=framed,
        evidence=tuple(place for place in every("evidence") if place not in framed),
        wall=every("wall"),
        cut_off=every("cut_off"),
        broken=every("broken"),
        bridges=tuple(dict.fromkeys(line for scene in scenes for line in scene.bridges)),
    )


def _cropped(scenes: Sequence[Scene]) -> list[Scene]:
    puzzle = scenes[0].puzzle
    own = [cropped_to(scene.subject_and_wall, puzzle) for scene in scenes]
    shared = cropped_to([place for scene in scenes for place in scene.subject_and_wall], puzzle)
    if all(shared.area <= _SHARED_CROP_GROWTH * window.area for window in own):
        own = [shared] * len(scenes)
    return [replace(scene, window=window) for scene, window in zip(scenes, own, strict=True)]


def _paragraphs(frames: Sequence[Frame], scene: Scene) -> list[str]:
    paragraphs, follows_a_number = [""], False
    for frame in frames:
        if paragraphs[-1] and (frame.number or follows_a_number):
            paragraphs.append("")
        paragraphs[-1] = joined(paragraphs[-1], frame.text_beside(scene))
        follows_a_number = bool(frame.number)
    return paragraphs
