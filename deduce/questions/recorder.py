"""From the engine's moves to the public steps."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NotRequired, TypedDict, cast

from pydantic import ConfigDict, TypeAdapter

from deduce.engine.notes import GivenNotes, Notebook
from deduce.languages.language import joined
from deduce.models import step
from deduce.models.base import Places
from deduce.models.step import Assumption, BrokenRule, Rule, Step
from deduce.wording import notes
from deduce.wording.plain_words import PlainWords
from deduce.wording.steps import beats_of, supposition
from techniques.core.beats import Beat
from techniques.core.board import Board, Mark
from techniques.core.bridges import AnyBridge, BridgedWall, pairs_that_bridge
from techniques.core.catalogue import Catalogue
from techniques.core.notes import Argument, Note, unread_parts, ways_of
from techniques.core.reasons import Move, Reason
from techniques.core.squares import NOWHERE, Squares, union
from techniques.core.subarguments import Breach, NoRoom, Repeat, Touch, Wall
from techniques.core.suppositions import Supposition
from techniques.core.technique import Basis, Method, Technique
from techniques.core.wording_protocol import Voice
from techniques.what_if.refutation import WhatIf

_RULES: dict[type[Breach], Rule] = {Touch: "touch", Repeat: "repeat", Wall: "cut-off"}


class _ReasonFields(TypedDict):
    kind: str
    roles: dict[str, Places]
    parts: NotRequired[list["_ReasonFields"]]


class _BeatFields(TypedDict):
    text: str
    squares: Places
    supposed: NotRequired[dict[str, Places]]


class _StepFields(TypedDict):
    """A `Step` before validation. One call validates all the steps of a walkthrough, which takes
    about half as long as making each by itself."""

    technique: str
    basis: Basis
    shade: Places
    circle: Places
    because: Places
    text: str
    wall: NotRequired[Places]
    cut_off: NotRequired[Places]
    assumption: NotRequired[Assumption | None]
    links: NotRequired[tuple[Step, ...]]
    broken: NotRequired[BrokenRule | None]
    reason: _ReasonFields
    bridges: NotRequired[Sequence[Places]]
    family: str
    beats: list[_BeatFields]
    notes: NotRequired[list[step.Note]]
    uses: NotRequired[list[str]]
    besides: NotRequired[Places]


_STEPS = TypeAdapter(tuple[Step, ...], config=ConfigDict(defer_build=True))


class Recorder:
    """Wherever a method takes `shaded`, that is what the reader sees shaded at that moment."""

    def __init__(self, catalogue: Catalogue, words: PlainWords) -> None:
        self._catalogue, self._words, self._geometry = catalogue, words, words.geometry
        self._places_of = words.geometry.places_of

    def steps(
        self,
        moves: Sequence[Move],
        start: Board,
        voice: Voice = Voice.DOING,
        given: GivenNotes | None = None,
    ) -> tuple[Step, ...]:
        """For moves that are made one after another. They make notes, and read those `given`."""
        words, steps, notebook = self._words.in_voice(voice), [], None
        shaded, circled, from_notes = start.shaded, start.circled, {}
        for index, move in enumerate(moves):
            argument = None
            if isinstance(move, Supposition):
                notebook = notebook or Notebook(start, moves, self._catalogue, given or {})
                argument = notebook.argument(move, shaded, circled)
                if argument.read:
                    from_notes[index] = argument
            steps.append(self._step(move, shaded, words, argument))
            shaded, circled = shaded | move.shade, circled | move.circle
        recorded = _STEPS.validate_python(steps)
        for index, told in from_notes.items():
            step.remember_argument(recorded[index], told)
        return recorded

    def links(self, moves: Sequence[Move], shaded: Squares) -> tuple[Step, ...]:
        """For moves that are only supposed. They make no notes, which would outlast the pencil."""
        words, links = self._words.in_voice(Voice.SUPPOSING), []
        for move in moves:
            links.append(self._step(move, shaded, words))
            shaded |= move.shade
        return _STEPS.validate_python(links)

    def _step(
        self, move: Move, shaded: Squares, words: PlainWords, argument: Argument | None = None
    ) -> _StepFields:
        technique, reason = self._catalogue.by_name[move.kind], self._reason(move)
        roles = reason["roles"]
        shade, circle = roles.get(move.shade_role, ()), roles.get(move.circle_role, ())
        because = roles.get(move.evidence_role) or self._places_of(move.because)
        if technique.is_routine and technique.tell:
            # Nine steps in ten are routine, and each is a single thought.
            text = joined(*cast("Iterable[str]", technique.tell(move, words)))
            beats: list[_BeatFields] = [{"text": text, "squares": because + shade + circle}]
        else:
            argument = argument or Argument(move)
            about = move.involved & ~shaded
            told = beats_of(argument, technique, words)
            beats = [self._beat(Beat(b, about) if isinstance(b, str) else b) for b in told]
            text = joined(*(beat["text"] for beat in beats))
        fields: _StepFields = {
            "technique": move.kind,
            "basis": technique.basis,
            "shade": shade,
            "circle": circle,
            "because": because,
            "text": text,
            "reason": reason,
            "family": technique.family.name,
            "beats": beats,
        }
        if move.part_types:
            self._add_parts(fields, move, technique, shaded)
        if argument and argument.read:
            self._add_notes(fields, argument, words)
        return fields

    def _beat(self, beat: Beat) -> _BeatFields:
        fields: _BeatFields = {"text": beat.text, "squares": self._places_of(beat.squares)}
        if beat.shade or beat.circle:
            fields["supposed"] = self._marks(beat.shade, beat.circle)
        return fields

    def _marks(self, shade: Squares, circle: Squares) -> dict[str, Places]:
        return {"shade": self._places_of(shade), "circle": self._places_of(circle)}

    def _add_parts(
        self, fields: _StepFields, move: Move, technique: Technique, shaded: Squares
    ) -> None:
        if isinstance(move, WhatIf):
            shaded |= move.supposed.shade
            fields["assumption"] = self._assumption(move.supposed)
            fields["links"] = self.links(move.links, shaded)
            shaded |= union(link.shade for link in move.links)
            fields["broken"] = self.broken_rule(move.breach, shaded)
        squares = behind = NOWHERE
        for part in move.breach.walk() if isinstance(move, WhatIf) else move.walk():
            if isinstance(part, Wall):
                squares, behind = squares | part.squares, behind | part.behind(self._geometry)
            elif isinstance(part, BridgedWall):
                # What it cuts off depends on how its bridges are shaded.
                squares |= part.squares
        if technique.method in (Method.LONG, Method.WHAT_IF):
            fields["bridges"] = list(map(self._places_of, pairs_that_bridge(move)))
        fields["wall"] = self._places_of(squares)
        fields["cut_off"] = self._places_of(behind & ~shaded)

    def _add_notes(self, fields: _StepFields, argument: Argument, words: PlainWords) -> None:
        move, read = argument.move, argument.read
        fields["notes"] = [self._note(note, words) for note in argument.made]
        fields["uses"] = _labels_of(read)
        fields["besides"] = self._places_of(_evidence_besides(move, read) & ~move.squares)
        proofs = (beat.text for note in fields["notes"] for beat in note.beats)
        fields["text"] = joined(*proofs, fields["text"])

    def _note(self, note: Note, words: PlainWords) -> step.Note:
        evidence = _evidence_besides(note.fact, note.read)
        if isinstance(note.fact, AnyBridge):
            evidence |= note.fact.ends
        return step.Note.model_validate(
            {
                "label": note.label,
                "ways": [self._marks(*way) for way in ways_of(note.fact)],
                "because": self._places_of(evidence),
                "uses": _labels_of(note.read),
                "reason": self._reason(note.fact),
                "beats": list(map(self._beat, notes.beats_of(words, note))),
            }
        )

    def _assumption(self, mark: Mark) -> Assumption:
        return Assumption(
            square=self._geometry.places[mark.square],
            mark="shaded" if mark.shaded else "circled",
            text=supposition(mark, self._words),
        )

    def broken_rule(self, breach: Breach, shaded: Squares) -> BrokenRule:
        behind = breach.behind(self._geometry) if isinstance(breach, Wall) else NOWHERE
        return BrokenRule(
            rule=_RULES[type(breach)],
            squares=self._places_of(breach.involved),
            cut_off=self._places_of(behind & ~shaded),
            text=self._words.breach(breach),
        )

    def _reason(self, reason: Reason) -> _ReasonFields:
        roles = {}
        for name in reason.roles:
            if squares := getattr(reason, name):
                roles[name] = self._places_of(squares)
        if not reason.part_types:
            return {"kind": reason.kind, "roles": roles}
        return {"kind": reason.kind, "roles": roles, "parts": list(map(self._reason, reason.parts))}


def _labels_of(read: Mapping[Reason, Note]) -> list[str]:
    return list(dict.fromkeys(note.label for note in read.values()))


def _evidence_besides(reason: Reason, read: Mapping[Reason, Note]) -> Squares:
    """What the reason still cites once notes stand for some of its parts."""
    cited = union(part.own_squares for part in unread_parts(reason, read))
    # A note says that its pair is a bridge, but not which walls this argument joins across it.
    cited |= union(part.involved for part in read if isinstance(part, NoRoom))
    return cited & ~union(note.squares for note in read.values())
