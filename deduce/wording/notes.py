"""The beats that prove a note: a see-saw, a bridge, or two squares that are not both shaded."""

from collections.abc import Iterator, Mapping, Sequence

from deduce.languages.language import joined
from deduce.wording.plain_words import PlainWords
from techniques.bridges.firm_bridges import JoinedWall, walls_joined
from techniques.core.beats import Beat
from techniques.core.bridges import AnyBridge, BentBridge, Bridge, TwoPairBridge
from techniques.core.notes import Note
from techniques.core.reasons import Reason
from techniques.core.see_saws import SeeSaw, SeeSawBridge
from techniques.core.squares import NOWHERE, Squares, count, first, just, members, union
from techniques.core.subarguments import Clash, Repeat, Touch, Wall
from techniques.core.walls import whole_wall

Read = Mapping[Reason, Note]
_LARGEST_SEEN_AT_ONCE = 4
"""The two ways of a see-saw this small are simply stated. Those of a larger one are followed."""


def is_noted_bridge(bridge: AnyBridge, read: Read) -> bool:
    return bridge in read and read[bridge].is_bridge


def name_of(words: PlainWords, note: Note) -> str:
    if isinstance(note.fact, SeeSaw):
        return words.phrase("see-saw {label}", label=note.label)
    if isinstance(note.fact, Wall) or not note.fact.ends:
        return words.phrase("note {label}", label=note.label)
    return words.phrase("bridge {label}", label=note.label)


def beats_of(words: PlainWords, note: Note) -> list[Beat]:
    fact, read = note.fact, note.read
    if isinstance(fact, SeeSaw):
        opening, *rest = see_saw_beats(words, fact, read)
    elif isinstance(fact, Wall):
        opening, rest = not_all_shaded(words, fact, read, words.the(fact.supposed)), []
    else:
        opening, *rest = two_ways(words, fact, read)
        across = [bridge for bridge in read if isinstance(bridge, AnyBridge)]
        rest += what_it_joins(words, fact, note.shaded, across, read) if fact.ends else []
    # Translators: A note's name, as in "Bridge A", and then the first sentence of its proof.
    text = words.say("{note}: {sentence}", note=name_of(words, note), sentence=opening.text)
    return [opening._replace(text=text), *rest]


def not_all_shaded(words: PlainWords, clash: Clash, read: Read, names: str) -> Beat:
    if isinstance(clash, Touch):
        text = words.say("{squares} cannot both be shaded: they share a side.", squares=names)
        return Beat(text, clash.neighbours)
    if note := read.get(clash):
        text = words.say(
            "By {note}, {squares} cannot both be shaded.", note=name_of(words, note), squares=names
        )
        return Beat(text, clash.supposed)
    wall = words.wall(clash)
    if count(clash.supposed) == 2:
        text = words.say("Shading both {squares} would complete {wall}.", squares=names, wall=wall)
    else:
        text = words.say(
            "Shading all of {squares} would complete {wall}.", squares=names, wall=wall
        )
    return Beat(text, clash.supposed, clash.supposed, wall=clash.squares)


def see_saw_beats(words: PlainWords, see_saw: SeeSaw, read: Read) -> Iterator[Beat]:
    yield from _pairs_need_shades(words, _ties_of(see_saw)[0])
    touches = [tie.neighbours for tie in see_saw.ties if isinstance(tie, Touch)]
    if len(touches) > 1:
        text = words.say("Those that share a side cannot both be shaded.")
        yield Beat(text, union(touches))
    elif touches:
        yield not_all_shaded(words, Touch(neighbours=touches[0]), read, words.each(touches[0]))
    for wall in see_saw.ties:
        if isinstance(wall, Wall):
            yield not_all_shaded(words, wall, read, words.each(wall.supposed))
    if words.case_by_case:
        yield from _each_way(words, see_saw)
        return
    if count(see_saw.squares) <= _LARGEST_SEEN_AT_ONCE:
        text = words.say(
            "That leaves two ways: shade just {one_way}, or just {other_way}.",
            one_way=words.briefly(see_saw.one_way),
            other_way=words.briefly(see_saw.other_way),
        )
        yield Beat(text, see_saw.squares)
        return
    start = just(first(see_saw.one_way))
    text = words.say(
        "So shading {start} goes on to shade just {others}.",
        start=words.briefly(start),
        others=_in_turn(words, see_saw, start, shaded=True),
    )
    yield Beat(text, see_saw.squares, *see_saw.ways)
    text = words.say(
        "Leaving it unshaded shades just the others: {others}.",
        others=_in_turn(words, see_saw, start, shaded=False),
    )
    yield Beat(text, see_saw.squares, see_saw.other_way, see_saw.one_way)


def _each_way(words: PlainWords, see_saw: SeeSaw) -> Iterator[Beat]:
    """A picture for each way. That of a large see-saw is built up, a shade at a time."""
    one, other = see_saw.ways
    if count(see_saw.squares) <= _LARGEST_SEEN_AT_ONCE:
        text = words.say("That leaves two ways. One shades {squares}.", squares=words.each(one))
        yield Beat(text, see_saw.squares, one, other)
        text = words.say("The other way shades {squares}.", squares=words.each(other))
        yield Beat(text, see_saw.squares, other, one)
        return
    (twins, clashes), shades = _ties_of(see_saw), [start := just(first(one))]
    yield Beat(words.say("Suppose {square} is shaded.", square=words.the(start)), start, start)
    kept = NOWHERE
    for shade in shades:
        for square in map(just, members(_tied_to(shade, clashes) & other & ~kept)):
            kept |= square
            if forced := _tied_to(square, twins) & one & ~union(shades):
                shades.append(forced)
                text = kept_and_shaded(words, square, forced)
                yield Beat(text, square | forced, union(shades), kept)
    yield Beat(words.say("That settles them all, and is one way."), one, one, other)
    text = words.say("If the first one stays unshaded instead, every mark is the other way round.")
    yield Beat(text, other, other, one)


def kept_and_shaded(words: PlainWords, kept: Squares, twins: Squares) -> str:
    return words.say_counted(
        "So {kept} stays unshaded, and {twins} is shaded.",
        "So {kept} stays unshaded, and {twins} are shaded.",
        count(twins),
        kept=words.the(kept),
        twins=words.twins_of(kept, twins),
    )


def _ties_of(see_saw: SeeSaw) -> tuple[list[Squares], list[Squares]]:
    """Its pairs of twins, and its pairs that clash."""
    twins = [tie.twins for tie in see_saw.ties if isinstance(tie, Repeat)]
    clashes = [
        tie.involved & see_saw.squares for tie in see_saw.ties if not isinstance(tie, Repeat)
    ]
    return twins, clashes


def _tied_to(squares: Squares, ties: list[Squares]) -> Squares:
    return union(tie for tie in ties if tie & squares) & ~squares


def _pairs_need_shades(words: PlainWords, pairs: list[Squares]) -> Iterator[Beat]:
    name_of_pair = words.pair if words.case_by_case else words.briefly
    for index in range(0, len(pairs), 2):
        pair, *other = map(name_of_pair, told := pairs[index : index + 2])
        if words.case_by_case and other:
            text = words.say(
                "One of {pair} must be shaded, and so must one of {other_pair}.",
                pair=pair,
                other_pair=other[0],
            )
        elif words.case_by_case:
            text = words.say("One of {pair} must be shaded.", pair=pair)
        elif index and other:
            text = words.say("Likewise {pair}, and {other_pair}.", pair=pair, other_pair=other[0])
        elif index:
            text = words.say("Likewise {pair}.", pair=pair)
        elif other:
            text = words.say(
                "One of the twins {pair} is shaded, as is one of {other_pair}.",
                pair=pair,
                other_pair=other[0],
            )
        else:
            text = words.say("One of the twins {pair} is shaded.", pair=pair)
        yield Beat(text, union(told))


def _in_turn(words: PlainWords, see_saw: SeeSaw, start: Squares, shaded: bool) -> str:
    """The shades that a mark on the `start` forces, in the order in which they follow."""
    twins, clashes = _ties_of(see_saw)
    settled, latest, names = start, start, []
    while latest:
        latest = _tied_to(latest, clashes if shaded else twins) & ~settled
        settled, shaded = settled | latest, not shaded
        names += [words.briefly(just(square)) for square in members(latest if shaded else NOWHERE)]
    return words.language.listed(names)


def two_ways(words: PlainWords, bridge: AnyBridge, read: Read) -> Iterator[Beat]:
    """Why the bridge must be shaded in one of its two ways."""
    squares = union(bridge.ways)
    if note := read.get(bridge):
        yield Beat(either_way(words, note, *bridge.ways), squares)
    elif isinstance(bridge, Bridge):
        yield Beat(words.say("One of {pair} must be shaded.", pair=words.pair(squares)), squares)
    elif isinstance(bridge, BentBridge):
        text = words.say(
            "Either {bend} is shaded, or {arms} are.",
            bend=words.the(bridge.bend),
            arms=words.twins_of(bridge.bend, bridge.arms),
        )
        yield Beat(text, squares)
    elif isinstance(bridge, SeeSawBridge):
        if note := read.get(bridge.see_saw):
            yield Beat(either_way(words, note, *bridge.ways), squares)
        else:
            yield from see_saw_beats(words, bridge.see_saw, read)
    elif isinstance(bridge, TwoPairBridge):
        yield from _pairs_need_shades(words, [bridge.pair, bridge.other_pair])
        for clash in bridge.clashes:
            both = clash.involved & (bridge.pair | bridge.other_pair)
            yield not_all_shaded(words, clash, read, words.each(both))
        text = words.say(
            "That leaves two ways: shade {one_way}, or else {other_way}.",
            one_way=words.names(bridge.one_way),
            other_way=words.names(bridge.other_way),
        )
        yield Beat(text, squares)


def either_way(words: PlainWords, note: Note, one_way: Squares, other_way: Squares) -> str:
    return words.say(
        "{note} shades {one_way}, or else {other_way}.",
        note=name_of(words, note),
        one_way=words.each(one_way),
        other_way=words.each(other_way),
    )


def what_it_joins(
    words: PlainWords,
    bridge: AnyBridge,
    shades: Squares,
    earlier: Sequence[AnyBridge],
    read: Read,
    is_named: bool = True,
) -> Iterator[Beat]:
    """Which walls both ways of the bridge join, of those that the `shades` and the `earlier`
    bridges make. Unless it `is_named`, the reader has not yet been told that it is a bridge."""
    geometry, squares, listed = words.geometry, union(bridge.ways), words.language.listed
    walls = walls_joined(geometry, bridge, shades, earlier)
    one, other = ([_ends_of(words, way, wall, shades) for wall in walls] for way in bridge.ways)
    in_walls = union(wall.shades for wall in walls)
    touched = geometry.diagonal_to(squares) & in_walls
    about = squares | touched
    shared = [[end for end in a if end in b] for a, b in zip(one, other, strict=True)]
    for way, of_each_wall in () if all(shared) else zip(bridge.ways, (one, other), strict=True):
        own_ends = geometry.diagonal_to(way) & touched
        text = words.say(
            "Shading {way} would touch {ends}.",
            way=words.each(way),
            ends=words.ends([end for ends in of_each_wall for end in ends], own_ends),
        )
        if not words.case_by_case:
            yield Beat(text, way | geometry.diagonal_to(way) & about, way)
            continue
        if way == bridge.ways[0]:
            text = joined(words.say("Which walls would each way join?"), text)
        yield Beat(text, squares | own_ends, way, wall=way | own_ends)
    landmarks = []
    for a, b, common, whole in zip(one, other, shared, walls, strict=True):
        landmarks += [*common, *a, *b][:1]
        if a and b and not common:
            (name, wall), (other_name, other_wall) = next(iter(a.items())), next(iter(b.items()))
            ends = listed([name, other_name])
            across = () if wall == other_wall else tuple(each.ways for each in earlier)
            crossing = union(way for ways in across for way in ways)
            between = geometry.without_loose_ends(whole.shades, squares | crossing)
            if not across:
                text = words.say("{ends} are joined already.", ends=ends)
            else:
                text = words.say(
                    "{ends} are joined already, across {bridges}.",
                    ends=ends,
                    bridges=bridge_names(words, earlier, read),
                )
            yield Beat(text, about | crossing, wall=between, bridges=across)
    if is_named:
        text = words.say("Either way, this bridge joins {ends}.", ends=listed(landmarks))
    else:
        text = words.say(
            "So {squares} are a bridge, which joins {ends}.",
            squares=words.names(squares),
            ends=listed(landmarks),
        )
    yield Beat(text, about, wall=touched, bridges=(bridge.ways,))


def _ends_of(
    words: PlainWords, way: Squares, wall: JoinedWall, shades: Squares
) -> dict[str, Squares]:
    """The names of the shades and edges at which a way of a bridge touches the wall. With each are
    the shades that it is joined to without any bridge."""
    geometry = words.geometry
    ends = {
        words.names(just(end)): whole_wall(geometry, just(end), shades)
        for end in members(geometry.diagonal_to(way) & wall.shades)
    }
    for square in members(way & geometry.border) if wall.has_border else ():
        ends[words.edge(just(square))] = whole_wall(geometry, shades & geometry.border, shades)
    return ends


def bridge_names(words: PlainWords, bridges: Sequence[AnyBridge], read: Read) -> str:
    """As in "bridges A and C and the bridge at r4c2". One with no label is named by its place."""
    listed, counted = words.language.listed, words.language.phrase_counted
    labels, places, names = [], NOWHERE, []
    for bridge in bridges:
        if is_noted_bridge(bridge, read):
            labels.append(read[bridge].label)
        else:
            places |= just(first(union(bridge.ways)))
    if labels:
        labels.sort(key=lambda label: (len(label), label))
        names.append(
            counted("bridge {labels}", "bridges {labels}", len(labels), labels=listed(labels))
        )
    if places:
        at = words.listed(places)
        names.append(counted("the bridge at {at}", "the bridges at {at}", count(places), at=at))
    return listed(names)
