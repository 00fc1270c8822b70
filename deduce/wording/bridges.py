"""The beats on a wall that runs across bridges."""

from collections.abc import Iterator, Sequence

from deduce.wording import notes
from deduce.wording.plain_words import PlainWords
from techniques.bridges.firm_bridges import bridge_for_cases, firm_bridges
from techniques.core.beats import Beat
from techniques.core.bridges import AnyBridge, BridgedWall
from techniques.core.squares import NOWHERE, Squares, count, just, members, union
from techniques.core.subarguments import Wall, shortest_wall
from techniques.core.walls import Walls


def beats_across(
    words: PlainWords, wall: BridgedWall, read: notes.Read, shade: Squares, circle: Squares
) -> Iterator[Beat]:
    """A noted bridge is only named. Any other is worked out here, with the supposed `shade`."""
    firm = firm_bridges(words.geometry, wall)
    last = bridge_for_cases(firm, wall)
    crossed: list[AnyBridge] = []
    shades = wall.squares
    for bridge in wall.bridges:
        if notes.is_noted_bridge(bridge, read):
            crossed.append(bridge)
        elif bridge != last:
            beats, left = list(notes.two_ways(words, bridge, read)), NOWHERE
            if bridge.blocked in bridge.ways and bridge not in firm:
                (left,) = (way for way in bridge.ways if way != bridge.blocked)
                beats.append(closing(words, bridge.blocked, shades, crossed, read, shade))
                text = words.say_counted(
                    "So {twins} is shaded.",
                    "So {twins} are shaded.",
                    count(left),
                    twins=words.names(left),
                )
                beats.append(Beat(text, left, left))
                beats[-2:] = _among_both_ways(words, beats[-2:], bridge)
            else:
                known = (wall.shaded, firm[bridge]) if bridge in firm else (shades, crossed)
                beats += notes.what_it_joins(words, bridge, *known, read, is_named=False)
                crossed.append(bridge)
            yield from (beat._replace(shade=beat.shade | shade, circle=circle) for beat in beats)
            shade, shades = shade | left, shades | left
    if last and last not in crossed:
        beats = list(notes.two_ways(words, last, read))
        cases = [closing(words, way, shades, crossed, read, shade) for way in last.ways]
        beats += _among_both_ways(words, cases, last)
    else:
        beats = [closing(words, wall.supposed, shades, crossed, read, shade)]
    yield from (beat._replace(shade=beat.shade | shade, circle=circle) for beat in beats)


def _among_both_ways(words: PlainWords, beats: list[Beat], bridge: AnyBridge) -> list[Beat]:
    """Pictures highlight both ways, so that their words have to say which twin is meant."""
    both = union(bridge.ways) if words.case_by_case else NOWHERE
    return [beat._replace(squares=beat.squares | both) for beat in beats]


def closing(
    words: PlainWords,
    last: Squares,
    shades: Squares,
    bridges: Sequence[AnyBridge],
    read: notes.Read,
    supposed: Squares,
    name: str = "",
) -> Beat:
    """The wall that the `last` shades complete, across whichever of the bridges it needs."""
    name, loops = name or words.names(last), _loops(words, last, shades, [])
    if not all(loops):
        loops = _loops(words, last, shades, bridges)
    on_it = union(loops)
    needed = [bridge for bridge in bridges if union(bridge.ways) & on_it or not all(loops)]
    wall = _wall_along(words, loops, last, supposed)
    if needed:
        text = words.say(
            "Across {bridges}, shading {squares} would complete {wall}.",
            bridges=notes.bridge_names(words, needed, read),
            squares=name,
            wall=wall,
        )
    else:
        text = words.say("Shading {squares} would complete {wall}.", squares=name, wall=wall)
    crossed = union(way for bridge in needed for way in bridge.ways)
    # A picture shows the bridges as such, and need not highlight them too.
    look_at = last if words.case_by_case else (last & on_it or last) | crossed
    drawn = (on_it if all(loops) else shades | last) & (shades | last)
    ways = tuple(bridge.ways for bridge in needed)
    return Beat(text, look_at, last, wall=drawn, bridges=ways)


def _loops(
    words: PlainWords, last: Squares, shades: Squares, bridges: Sequence[AnyBridge]
) -> list[Squares]:
    """The wall that closes with every bridge shaded its first way, and then with every one its
    second way. Either is empty if none closes."""
    loops = []
    for choice in (0, 1):
        others = (shades | union(bridge.ways[choice] for bridge in bridges)) & ~last
        built, loop = Walls(words.geometry).with_shaded(others), NOWHERE
        for square in members(last):
            if built.closers & just(square):
                loop = shortest_wall(built, square)
                break
            built.add(square)
        loops.append(loop)
    return loops


def _wall_along(words: PlainWords, loops: Sequence[Squares], last: Squares, known: Squares) -> str:
    """Where the wall runs, as exactly as can be said without knowing how its bridges are shaded."""
    one, other = (Wall(shaded=loop & ~last, supposed=loop & last) for loop in loops)
    place = words.either_wall(one, other, known) if all(loops) else ""
    return place or words.phrase("a wall that cuts the grid in two")
