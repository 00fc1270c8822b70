"""The beats of an argument that supposes some shades, from either twin up to the last bridge."""

from collections.abc import Iterator, Mapping, Sequence

from deduce.wording import notes
from deduce.wording.bridges import beats_across, closing
from deduce.wording.plain_words import PlainWords
from techniques.bridges.firm_bridges import as_bridged_wall
from techniques.core.beats import Beat
from techniques.core.bridges import BridgedWall
from techniques.core.notes import Note
from techniques.core.reasons import Reason
from techniques.core.see_saws import FailedWay
from techniques.core.squares import NOWHERE, Squares, count
from techniques.core.subarguments import Breach, Consequence, NoRoom, Repeat, Touch, Wall
from techniques.core.suppositions import Supposition
from techniques.core.wording_protocol import Voice
from techniques.see_saws.see_saw import SeeSawMove


class Teller:
    """Tells one argument, and keeps track of the marks that are supposed at each beat."""

    def __init__(self, words: PlainWords, move: Supposition, read: Mapping[Reason, Note]) -> None:
        self._words, self._move, self._read = words, move, read
        self._shade, self._circle = move.supposed, NOWHERE

    def beats(self) -> Iterator[Beat]:
        move, words = self._move, self._words
        if in_brief := list(self._in_brief()):
            yield from in_brief
        elif isinstance(move, SeeSawMove):
            yield from self._see_saw(move)
        else:
            yield from self._suppose()
            yield from self._chain(move.parts)
        if not (move.shade and move.supposed):
            yield Beat(words.conclusion(move), move.squares)
            return
        text = words.say(
            "So one of those {numbers} stays unshaded.", numbers=words.numbers(move.supposed)
        )
        yield Beat(text, move.supposed)
        others, how_many = words.names(move.shade), count(move.shade)
        if words.voice is Voice.SUPPOSING:
            text = words.say_counted(
                "{others} is a twin of each, so it is shaded.",
                "{others} are twins of each, so they are shaded.",
                how_many,
                others=others,
            )
        else:
            text = words.say_counted(
                "{others} is a twin of each, so shade it.",
                "{others} are twins of each, so shade them.",
                how_many,
                others=others,
            )
        yield Beat(text, move.supposed | move.shade)

    def _beat(
        self,
        text: str,
        squares: Squares,
        also_shaded: Squares = NOWHERE,
        clash: Reason | None = None,
    ) -> Beat:
        wall = clash.squares if isinstance(clash, Wall) and clash not in self._read else NOWHERE
        return Beat(text, squares, self._shade | also_shaded, self._circle, wall)

    def _suppose(self) -> Iterator[Beat]:
        if supposed := self._move.supposed:
            text = self._words.say_counted(
                "Suppose {squares} is shaded.",
                "Suppose {squares} are shaded.",
                count(supposed),
                squares=self._words.the(supposed),
            )
            yield self._beat(text, supposed)

    def _in_brief(self) -> Iterator[Beat]:
        """The beats of an argument so short that it needs no "Suppose"; none for any other."""
        move, words, (ending, *more) = self._move, self._words, self._move.parts
        if isinstance(move, SeeSawMove):
            yield from self._see_saw_in_brief(move)
        elif more:
            return
        elif isinstance(ending, Touch | Wall):
            yield notes.not_all_shaded(words, ending, self._read, words.the(move.supposed))
        elif move.circle and (across := self._across_notes(ending)):
            wall, read = across
            name = words.the(move.supposed)
            yield closing(
                words, move.supposed, wall.squares, wall.bridges, read, move.supposed, name
            )
        elif isinstance(ending, NoRoom) and move.circle:
            pair = ending.pair
            yield Beat(words.say("One of {pair} must be shaded.", pair=words.pair(pair)), pair)
            yield from self._either(
                [
                    (case.shaded, words.one_of(case.shaded, pair), case.clash)
                    for case in ending.cases
                ]
            )

    def _across_notes(self, ending: Reason) -> tuple[BridgedWall, notes.Read] | None:
        """The ending as a bridged wall, with its notes, if all its bridges are noted."""
        if isinstance(ending, BridgedWall) and all(
            notes.is_noted_bridge(b, self._read) for b in ending.bridges
        ):
            return ending, self._read
        if isinstance(ending, NoRoom) and (note := self._read.get(ending)):
            wall = as_bridged_wall(geometry := self._words.geometry, ending)
            # A supposed shade that touches the pair closes a different wall with each twin, and
            # one picture of both walls could not be read.
            if self._words.case_by_case and geometry.diagonal_to(ending.pair) & self._shade:
                return None
            return (wall, {wall.bridges[0]: note}) if wall else None
        return None

    def _either(self, cases: Sequence[tuple[Squares, str, Reason]]) -> Iterator[Beat]:
        """Why the supposed square clashes in both cases. Each has its shades, and their name."""
        words, square = self._words, self._move.supposed
        if wall := self._same_wall([clash for _, _, clash in cases]):
            text = words.say(
                "Either way, shading {square} too would complete {wall}.",
                square=words.the(square),
                wall=wall,
            )
            yield self._beat(text, cases[0][0] | cases[1][0] | square)
            return
        names = words.the(square), words.names(square)
        for (shaded, twin, clash), name in zip(cases, names, strict=True):
            if isinstance(clash, Wall):
                text = words.say(
                    "If it is {twin}, shading {square} too would complete {wall}.",
                    twin=twin,
                    square=name,
                    wall=words.wall(clash),
                )
                yield self._beat(text, shaded | square, shaded)._replace(wall=clash.squares)
            else:
                text = words.say(
                    "If it is {twin}, {square} is beside a shade.", twin=twin, square=name
                )
                yield Beat(text, shaded | square, shaded)

    def _same_wall(self, clashes: Sequence[Reason]) -> str:
        """One phrase for the walls of two cases, if they differ only in the cases' own shades."""
        one, other = clashes
        if self._words.case_by_case:
            return ""
        if isinstance(one, Wall) and isinstance(other, Wall) and one.shaded == other.shaded:
            return self._words.either_wall(one, other)
        return ""

    def _chain(self, parts: Sequence[Reason]) -> Iterator[Beat]:
        for part in parts:
            if isinstance(part, Consequence):
                yield from self._consequence(part)
            elif across := self._across_notes(part):
                yield from beats_across(self._words, *across, self._shade, self._circle)
            elif isinstance(part, NoRoom):
                yield from self._no_room(part)
            elif isinstance(part, BridgedWall):
                yield from beats_across(self._words, part, self._read, self._shade, self._circle)
            elif isinstance(part, Breach):
                yield self._breach(part)

    def _consequence(self, consequence: Consequence) -> Iterator[Beat]:
        words, kept, clash = self._words, consequence.kept, consequence.clash
        if words.case_by_case and isinstance(clash, Wall) and clash not in self._read:
            yield from self._kept_by_a_wall(consequence, clash)
            return
        if note := self._read.get(clash):
            text = words.say(
                "Then {kept} stays unshaded, by {note}.",
                kept=words.names(kept),
                note=notes.name_of(words, note),
            )
        elif isinstance(clash, Wall):
            text = words.say(
                "Then {kept} stays unshaded, or it would complete {wall}.",
                kept=words.names(kept),
                wall=words.wall(clash),
            )
        else:
            text = words.say(
                "Then {kept} stays unshaded.", kept=words.neighbour(kept, consequence.cause)
            )
        self._circle |= kept
        yield self._beat(text, consequence.cause | kept)
        self._shade |= consequence.twins
        text = words.say_counted(
            "So {twins} is shaded.",
            "So {twins} are shaded.",
            count(consequence.twins),
            twins=words.twins_of(kept, consequence.twins),
        )
        yield self._beat(text, kept | consequence.twins)

    def _kept_by_a_wall(self, consequence: Consequence, wall: Wall) -> Iterator[Beat]:
        """For pictures, where the wall that would close is a case of its own."""
        words, kept, twins = self._words, consequence.kept, consequence.twins
        text = words.say(
            "Shading {kept} too would complete {wall}.", kept=words.the(kept), wall=words.wall(wall)
        )
        yield self._beat(text, consequence.cause | kept, kept, wall)
        self._shade, self._circle = self._shade | twins, self._circle | kept
        yield self._beat(notes.kept_and_shaded(words, kept, twins), kept | twins)

    def _breach(self, breach: Breach) -> Beat:
        words = self._words
        if isinstance(breach, Repeat):
            text = words.say("But they are twins.")
            return self._beat(text, breach.twins)
        if isinstance(breach, Touch):
            text = words.say(
                "But {squares} would share a side.", squares=words.each(breach.neighbours)
            )
            return self._beat(text, breach.neighbours)
        squares = words.each(breach.supposed)
        if note := self._read.get(breach):
            text = words.say(
                "But by {note}, {squares} cannot both be shaded.",
                note=notes.name_of(words, note),
                squares=squares,
            )
        elif count(breach.supposed) == 2:
            text = words.say(
                "But {squares} would complete {wall}.", squares=squares, wall=words.wall(breach)
            )
        else:
            text = words.say("But those shades would complete {wall}.", wall=words.wall(breach))
        return self._beat(text, breach.supposed, clash=breach)

    def _no_room(self, no_room: NoRoom) -> Iterator[Beat]:
        words, pair = self._words, no_room.pair
        yield self._beat(
            words.say("But one of {pair} must be shaded.", pair=words.pair(pair)), pair
        )
        if wall := self._same_wall([case.clash for case in no_room.cases]):
            yield self._beat(
                words.say("Either would complete {wall}.", wall=wall), pair | self._shade
            )
            return
        for case in no_room.cases:
            twin = words.one_of(case.shaded, pair)
            if note := self._read.get(case.clash):
                text = words.say(
                    "{twin} is ruled out by {note}.", twin=twin, note=notes.name_of(words, note)
                )
            elif isinstance(case.clash, Wall):
                wall = words.wall(case.clash)
                text = words.say("{twin} would complete {wall}.", twin=twin, wall=wall)
            else:
                other = words.names(case.clash.neighbours & ~case.shaded)
                text = words.say("{twin} is beside {other}.", twin=twin, other=other)
            squares = case.clash.involved & (self._shade | pair)
            yield self._beat(text, squares, case.shaded, case.clash)

    def _see_saw_in_brief(self, move: SeeSawMove) -> Iterator[Beat]:
        words, note = self._words, self._read.get(move.see_saw)
        outcomes = [part for failure in move.failures for part in failure.outcome]
        if note is None or move.own:
            return
        name = notes.name_of(words, note)
        if not outcomes:
            text = words.say(
                "By {note}, {squares} cannot both be shaded.",
                note=name,
                squares=words.the(move.supposed),
            )
            yield Beat(text, move.supposed)
        elif move.circle and len(outcomes) == 2 and all(isinstance(o, Touch) for o in outcomes):
            beside = move.failures[0].shaded | move.failures[1].shaded
            text = words.say(
                "{square} is beside both {squares}, and {note} shades one of them.",
                square=words.the(move.circle),
                squares=words.each(beside),
                note=name,
            )
            yield Beat(text, move.circle | beside)
        elif move.circle and all(isinstance(part, Touch | Wall) for part in outcomes):
            one, other = (failure.shaded for failure in move.failures)
            yield Beat(notes.either_way(words, note, one, other), one | other)
            cases = zip((one, other), map(words.each, (one, other)), outcomes, strict=True)
            yield from self._either(list(cases))

    def _see_saw(self, move: SeeSawMove) -> Iterator[Beat]:
        words = self._words
        if note := self._read.get(move.see_saw):
            name, proof = notes.name_of(words, note), []
        else:
            name = words.phrase("this see-saw")
            proof = list(notes.see_saw_beats(words, move.see_saw, self._read))
        # The pictures of a see-saw's proof suppose marks of their own, so they come first.
        supposing = list(self._suppose())
        yield from proof + supposing if words.case_by_case else supposing + proof
        for failure in move.failures:
            self._shade, self._circle = move.supposed | failure.shaded, failure.unshaded
            self._shade &= ~failure.unshaded
            is_first = failure is move.failures[0]
            yield self._beat(self._way(failure, name, is_first), failure.shaded | failure.unshaded)
            yield from self._chain(failure.outcome)
        if move.own:
            yield Beat(words.say("That leaves the other way."), move.own)

    def _way(self, failure: FailedWay, name: str, is_first: bool) -> str:
        words = self._words
        squares = words.briefly(failure.shaded | failure.unshaded)
        if is_first and failure.shaded:
            return words.say("One way of {note} shades {squares}.", note=name, squares=squares)
        if is_first:
            return words.say(
                "One way of {note} leaves {squares} unshaded.", note=name, squares=squares
            )
        if failure.shaded:
            return words.say("The other way shades {squares}.", squares=squares)
        return words.say("The other way leaves {squares} unshaded.", squares=squares)
