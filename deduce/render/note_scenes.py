"""Pictures of notes, and of the steps that read them. Each beat gets one, with its one case."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from deduce.models.base import Place
from deduce.models.step import Beat, Note, Step
from deduce.render.scenes import Frame, Scene, marks_by, with_bridges
from techniques.core.bridges import AnyBridge
from techniques.core.squares import NOWHERE, count
from techniques.core.walls import region_behind


def with_notes(before: Scene, notes: Iterable[Note]) -> Scene:
    """The scene with each note's label on its squares, and with a band along each bridge."""
    scene, badges = before, dict[Place, str]()
    for note in notes:
        for way in note.ways:
            badges |= dict.fromkeys(way.shade or way.circle, note.label)
        bridge = before.narrator.reason_of(note.reason)
        if isinstance(bridge, AnyBridge) and bridge.ends:
            scene = replace(scene, bridges=scene.bridges + with_bridges(before, bridge).bridges)
    return replace(scene, badges=badges)


def overview(noted: Scene, beats: Sequence[Beat], cited: Iterable[Place]) -> Scene:
    """All that the beats speak of in one picture, for paper."""
    shades = {place for place in cited if noted.marks.get(place)}
    supposed = {place for beat in beats for place in beat.supposed.shade}
    spoken_of = {place for beat in beats for place in beat.squares} - set(noted.concluded)
    wall = tuple(sorted(shades | supposed)) if shades else ()
    return replace(noted, caption=beats[0].text, evidence=tuple(sorted(spoken_of)), wall=wall)


def concluding(noted: Scene, step: Step) -> Scene:
    made = marks_by(step)
    return replace(noted, marks={**noted.marks, **made}, concluded=tuple(made))


def beat_frame(noted: Scene, beat: Beat, cited: Iterable[Place]) -> Frame:
    """The beat's pencil marks, and the wall that they would close with the `cited` shades."""
    geometry, supposed = noted.narrator.geometry, beat.supposed
    shades = geometry.squares_at([*filter(noted.marks.get, cited), *supposed.shade])
    bridging = geometry.squares_at([place for line in noted.bridges for place in line.way])
    bridging &= geometry.squares_at(beat.squares)
    closed = geometry.without_loose_ends(shades, NOWHERE)
    is_one_loop = closed and count(closed & geometry.border) <= 2
    wall = closed or (geometry.without_loose_ends(shades, bridging) if bridging else NOWHERE)
    behind = region_behind(geometry, closed) if is_one_loop else NOWHERE
    scene = replace(
        noted,
        caption=beat.text,
        pencilled=dict.fromkeys(supposed.circle, False) | dict.fromkeys(supposed.shade, True),
        evidence=tuple(place for place in beat.squares if place not in noted.concluded),
        wall=geometry.places_of(wall),
        cut_off=tuple(p for p in geometry.places_of(behind) if not noted.marks.get(p)),
    )
    return Frame(beat.text, scene)
