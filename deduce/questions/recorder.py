"""From the engine's moves to the public steps."""

from collections.abc import Iterable

from deduce.models import step
from deduce.models.base import Place
from deduce.models.step import Assumption, BrokenRule, Rule, Step
from deduce.wording.plain_words import PlainWords
from deduce.wording.steps import supposition, text_of
from techniques.core.board import Mark
from techniques.core.bridges import BridgedWall, pairs_that_bridge
from techniques.core.catalogue import Catalogue
from techniques.core.reasons import Move, Reason
from techniques.core.squares import NOWHERE, Squares, union
from techniques.core.subarguments import Breach, Repeat, Touch, Wall
from techniques.core.technique import Family
from techniques.core.wording_protocol import Voice
from techniques.what_if.refutation import WhatIf

_RULES: dict[type[Breach], Rule] = {Touch: "touch", Repeat: "repeat", Wall: "cut-off"}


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
        return tuple(steps)

    def _step(self, move: Move, shaded: Squares, words: PlainWords) -> Step:
        technique, reason = self._catalogue.by_name[move.kind], self._reason(move)
        roles, places_of = reason.roles, self._places_of
        assumption, links, broken = None, tuple[Step, ...](), None
        if isinstance(move, WhatIf):
            shaded |= move.supposed.shade
            assumption = self._assumption(move.supposed)
            links = self.steps(move.links, shaded, Voice.SUPPOSING)
            shaded |= union(link.shade for link in move.links)
            broken = self.broken_rule(move.breach, shaded)
        wall, behind = self._walls_in(move) if move.part_types else (NOWHERE, NOWHERE)
        may_bridge = technique.family in (Family.LONG, Family.WHAT_IF)
        return Step(
            technique=move.kind,
            basis=technique.basis,
            shade=roles.get(move.shade_role, ()),
            circle=roles.get(move.circle_role, ()),
            because=roles.get(move.evidence_role) or places_of(move.because),
            text=text_of(move, technique, words),
            wall=places_of(wall),
            cut_off=places_of(behind & ~shaded),
            assumption=assumption,
            links=links,
            broken=broken,
            reason=reason,
            bridges=tuple(map(self._pair, pairs_that_bridge(move))) if may_bridge else (),
        )

    def _walls_in(self, move: Move) -> tuple[Squares, Squares]:
        """The squares of the walls that the move speaks of, and the squares that those cut off."""
        squares = behind = NOWHERE
        for part in move.breach.walk() if isinstance(move, WhatIf) else move.walk():
            if isinstance(part, Wall):
                squares, behind = squares | part.squares, behind | part.behind(self._geometry)
            elif isinstance(part, BridgedWall):
                # What it cuts off depends on how its bridges are shaded.
                squares |= part.squares
        return squares, behind

    def _pair(self, squares: Squares) -> tuple[Place, Place]:
        one, other = self._places_of(squares)
        return one, other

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

    def _reason(self, reason: Reason) -> step.Reason:
        roles = {}
        for name in reason.roles:
            if squares := getattr(reason, name):
                roles[name] = self._places_of(squares)
        parts = tuple(map(self._reason, reason.parts)) if reason.part_types else ()
        return step.Reason(kind=reason.kind, roles=roles, parts=parts)
