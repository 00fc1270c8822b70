"""The notes that a reader has been given, and which of them each move can read.

Finders prove every move from the marks alone. Before a move is told, the notebook swaps each fact
in it that is worth remembering for a note, and makes that note if the reader does not have it yet.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import count as counting
from typing import NamedTuple

from deduce.engine.note_arguments import across_notes, by_a_see_saw
from techniques.bridges.firm_bridges import (
    as_bridged_wall,
    bridge_for_cases,
    firm_bridges,
    walls_joined,
)
from techniques.core.board import Board
from techniques.core.bridges import AnyBridge, Bridge, BridgedWall, pairs_that_bridge
from techniques.core.catalogue import Catalogue
from techniques.core.notes import Argument, Fact, Note, Way, letter, squares_of, ways_of
from techniques.core.reasons import Move, Reason
from techniques.core.search_context import Search
from techniques.core.see_saws import SeeSaw
from techniques.core.squares import NOWHERE, Squares, count, first, just, union
from techniques.core.subarguments import NoRoom, Wall
from techniques.core.suppositions import Supposition
from techniques.core.technique import LARGEST_NAMED
from techniques.core.walls import whole_wall
from techniques.see_saws.components import see_saws_among, smallest_part
from techniques.walls.clashes import Clashes


class GivenNote(NamedTuple):
    """A note that a caller says the reader has."""

    ways: frozenset[Way]
    ends: Squares
    """For a bridge, the shades that the reader was told it joins."""


GivenNotes = Mapping[str, GivenNote]
"""By their labels."""
_FactKey = tuple[bool, Squares]
"""Whether a fact is a bridge, and its squares."""


def facts_in(move: Move) -> set[_FactKey]:
    """The facts in a move that could outlast it as notes."""
    facts: set[_FactKey] = set()
    for part in move.walk() if isinstance(move, Supposition) else ():
        if isinstance(part, NoRoom):
            facts.add((True, part.pair))
        elif isinstance(part, AnyBridge | SeeSaw) or _says_not_both(part):
            assert isinstance(part, Fact)
            facts.add(_key_of(part))
    return {(is_bridge, squares) for is_bridge, squares in facts if not squares & move.squares}


def _key_of(fact: Fact) -> _FactKey:
    return isinstance(fact, AnyBridge), squares_of(ways_of(fact))


def _says_not_both(part: Reason) -> bool:
    return isinstance(part, Wall) and count(part.supposed) == 2


class Notebook:
    def __init__(
        self, start: Board, moves: Sequence[Move], catalogue: Catalogue, given: GivenNotes
    ) -> None:
        """For `moves` that are made one after another from the `start`, which is left as it is."""
        self._board, self._catalogue = start.copy(), catalogue
        self._search = Search(self._board)
        self._uses = Counter(fact for move in moves for fact in facts_in(move))
        self._notes: dict[frozenset[Way], Note] = {}
        self._labels = (label for label in map(letter, counting()) if label not in given)
        self._given = {note.ways: (label, note.ends) for label, note in given.items()}
        self._made: list[Note] = []
        for ways in self._given:
            self._adopt_if_a_see_saw(ways)

    def argument(self, move: Supposition, shaded: Squares, circled: Squares) -> Argument:
        """How to tell the next move, when the board has come to have these marks."""
        board, self._made = self._board, []
        board.mark(shaded & board.open, circled & board.open)
        is_expert = self._catalogue.technique_of(move).level != "hard"
        size = count(move.because & board.open & ~move.squares) - len(pairs_that_bridge(move))
        facts = [note.fact for note in self._unsettled()]
        told = by_a_see_saw(Clashes.on(self._search), move, facts, may_find_one=is_expert)
        told = told or across_notes(board, move, facts)

        def is_worth_noting(part: Reason, fact: Fact) -> bool:
            key = _, squares = _key_of(fact)
            if squares & move.squares:
                return False
            if size > LARGEST_NAMED:
                # Each bridge of a large move is taken out, and then counts as one square.
                return isinstance(fact, AnyBridge)
            if isinstance(part, Bridge):
                return False
            is_the_point = is_expert and part is told.parts[-1]
            return is_the_point or self._uses[key] > 1 or frozenset(ways_of(fact)) in self._given

        read = self._notes_for_parts(told, is_worth_noting)
        return Argument(told, read, tuple(self._made))

    def _notes_for_parts(
        self, reason: Reason, is_worth_noting: Callable[[Reason, Fact], bool]
    ) -> dict[Reason, Note]:
        """See-saws and the firm bridges of a bridged wall always get notes. Any other fact reads
        a note that exists, and gets a new one only if it `is_worth_noting`."""
        geometry, read = self._board.grid.geometry, dict[Reason, Note]()
        firm = firm_bridges(geometry, reason) if isinstance(reason, BridgedWall) else {}
        if isinstance(reason, BridgedWall) and (last := bridge_for_cases(firm, reason)) in firm:
            # Two plain cases are easier than a new note that rests on other bridges.
            firm = {b: firm[b] for b in firm if b != last or frozenset(ways_of(b)) in self._notes}
        for part in reason.parts:
            note = None
            if isinstance(part, SeeSaw):
                note = self._see_saw_over(*part.ways) or self._note(part)
            elif isinstance(part, AnyBridge):
                if part in firm and all(b in read and read[b].is_bridge for b in firm[part]):
                    assert isinstance(reason, BridgedWall)
                    note = self._bridge_note(
                        part, reason, {each: read[each] for each in firm[part]}
                    )
                if note is None and is_worth_noting(part, part):
                    note = self._note(part.changed(ends=NOWHERE, blocked=NOWHERE))
            elif isinstance(part, NoRoom) and (wall := as_bridged_wall(geometry, part)):
                (bridge,) = wall.bridges
                if frozenset(ways_of(bridge)) in self._notes or is_worth_noting(part, bridge):
                    note = self._bridge_note(bridge, wall, {})
            elif isinstance(part, Wall) and _says_not_both(part):
                one = just(first(part.supposed))
                note = self._see_saw_over(one, part.supposed ^ one)
                note = note or self._notes.get(frozenset(ways_of(part)))
                note = note or (self._note(part) if is_worth_noting(part, part) else None)
            read |= {part: note} if note else self._notes_for_parts(part, is_worth_noting)
        return read

    def _note(
        self, fact: Fact, across: Mapping[AnyBridge, Note] | None = None, shaded: Squares = NOWHERE
    ) -> Note:
        """The note with the fact's ways. It is made now unless the reader has it. A bridge joins
        walls of the `shaded` squares, perhaps only `across` other noted bridges."""
        ways = frozenset(ways_of(fact))
        if ways in self._given:
            label, ends = self._given[ways]
            as_told = fact.changed(ends=ends) if isinstance(fact, AnyBridge) else fact
            self._notes.setdefault(ways, Note(label, as_told, {}))
        elif ways not in self._notes:
            # The new note stands for the facts inside it, so they get no notes of their own.
            read = self._notes_for_parts(fact, lambda part, fact: False) | {**(across or {})}
            self._notes[ways] = Note(next(self._labels), fact, read, shaded)
            self._made.append(self._notes[ways])
        return self._notes[ways]

    def _unsettled(self) -> list[Note]:
        return [note for note in self._notes.values() if not note.squares & ~self._board.open]

    def _see_saw_over(self, one: Squares, other: Squares) -> Note | None:
        """A noted see-saw that has these two sets of squares on opposite sides."""
        for note in self._unsettled():
            for way in ways_of(note.fact) if isinstance(note.fact, SeeSaw) else ():
                if not (one & ~way.shade or other & ~way.circle):
                    return note
        return None

    def _bridge_note(
        self, bridge: AnyBridge, wall: BridgedWall, across: Mapping[AnyBridge, Note]
    ) -> Note | None:
        """For a firm bridge of the wall. None if its squares have a note already, which does not
        say that they join these walls."""
        geometry = self._board.grid.geometry
        shades = union(w.shades for w in walls_joined(geometry, bridge, wall.shaded, list(across)))
        ends = bridge.ends & shades
        note = self._note(bridge.changed(ends=ends, blocked=NOWHERE), across, wall.shaded)
        assert isinstance(note.fact, AnyBridge)
        noted = note.fact.ends | note.squares & geometry.border
        if note.fact.ends and not ends & ~whole_wall(geometry, noted, self._board.shaded):
            return note._replace(is_bridge=True)
        return None

    def _adopt_if_a_see_saw(self, ways: frozenset[Way]) -> None:
        """Proves a given see-saw afresh, so that any move may read it. Every other given note waits
        until a move proves the very same fact."""
        clashes, squares = Clashes.on(self._search), squares_of(ways)
        for one, other in see_saws_among(clashes, squares):
            if ways == {Way(one, other), Way(other, one)}:
                self._note(smallest_part(clashes, (one, other), squares, NOWHERE))
