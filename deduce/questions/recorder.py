"""From the engine's moves to the public steps."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from pydantic import ConfigDict, TypeAdapter

from deduce.models.base import Places
from deduce.models.step import Assumption, BrokenRule, Rule, Step
from deduce.wording.plain_words import PlainWords
from deduce.wording.steps import supposition, text_of
from techniques.core.board import Mark
from techniques.core.bridges import BridgedWall, pairs_that_bridge
from techniques.core.catalogue import Catalogue
from techniques.core.reasons import Move, Reason
from techniques.core.squares import NOWHERE, Squares, union
from techniques.core.subarguments import Breach, Repeat, Touch, Wall
from techniques.core.technique import Basis, Family, Technique
from techniques.core.wording_protocol import Voice
from techniques.what_if.refutation import WhatIf

_RULES: dict[type[Breach], Rule] = {Touch: "touch", Repeat: "repeat", Wall: "cut-off"}


class _ReasonFields(TypedDict):
    kind: str
    roles: dict[str, Places]
    parts: list["_ReasonFields"]


class _StepFields(TypedDict):
    """A `Step` before validation. One call validates all the steps of a walkthrough, which takes
    about half as long as making each by itself."""

    technique: str
    basis: Basis
    shade: Places
    circle: Places
    because: Places
    text: str
    wall: Places
    cut_off: Places
    assumption: Assumption | None
    links: tuple[Step, ...]
    broken: BrokenRule | None
    reason: _ReasonFields
    bridges: Sequence[Places]


_STEPS = TypeAdapter(tuple[Step, ...], config=ConfigDict(defer_build=True))


class Recorder:
    """Wherever a method takes `shaded`, that is what the reader sees shaded at that moment."""

    def __init__(self, catalogue: Catalogue, words: PlainWords) -> None:
        self._catalogue, self._words, self._geometry = catalogue, words, words.geometry
        self._places_of = words.geometry.places_of

    def steps(
        self, moves: Iterable[Move], shaded: Squares, voice: Voice = Voice.DOING
    ) -> tuple[Step, ...]:
        """For moves that are made one after another."""
        words, steps = self._words.in_voice(voice), []
        for move in moves:
            steps.append(self._step(move, shaded, words))
            shaded |= move.shade
        return _STEPS.validate_python(steps)

    def _step(self, move: Move, shaded: Squares, words: PlainWords) -> _StepFields:
        technique, reason = self._catalogue.by_name[move.kind], self._reason(move)
        roles = reason["roles"]
        fields: _StepFields = {
            "technique": move.kind,
            "basis": technique.basis,
            "shade": roles.get(move.shade_role, ()),
            "circle": roles.get(move.circle_role, ()),
            "because": roles.get(move.evidence_role) or self._places_of(move.because),
            "text": text_of(move, technique, words),
            "wall": (),
            "cut_off": (),
            "assumption": None,
            "links": (),
            "broken": None,
            "reason": reason,
            "bridges": (),
        }
        if move.part_types:
            self._add_parts(fields, move, technique, shaded)
        return fields

    def _add_parts(
        self, fields: _StepFields, move: Move, technique: Technique, shaded: Squares
    ) -> None:
        if isinstance(move, WhatIf):
            shaded |= move.supposed.shade
            fields["assumption"] = self._assumption(move.supposed)
            fields["links"] = self.steps(move.links, shaded, Voice.SUPPOSING)
            shaded |= union(link.shade for link in move.links)
            fields["broken"] = self.broken_rule(move.breach, shaded)
        squares = behind = NOWHERE
        for part in move.breach.walk() if isinstance(move, WhatIf) else move.walk():
            if isinstance(part, Wall):
                squares, behind = squares | part.squares, behind | part.behind(self._geometry)
            elif isinstance(part, BridgedWall):
                # What it cuts off depends on how its bridges are shaded.
                squares |= part.squares
        if technique.family in (Family.LONG, Family.WHAT_IF):
            fields["bridges"] = list(map(self._places_of, pairs_that_bridge(move)))
        fields["wall"] = self._places_of(squares)
        fields["cut_off"] = self._places_of(behind & ~shaded)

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
        parts = list(map(self._reason, reason.parts)) if reason.part_types else []
        return {"kind": reason.kind, "roles": roles, "parts": parts}
