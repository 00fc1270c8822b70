"""Proves a player's note afresh from the marks on the board, to tell them why it holds."""

from collections.abc import Iterator

from deduce.engine.candidates import Candidates
from deduce.engine.notes import GivenNote, GivenNotes
from techniques.bridges.bridge_candidates import Spans
from techniques.bridges.firm_bridges import walls_joined
from techniques.core.bridges import AnyBridge
from techniques.core.notes import Fact, Note, Way, squares_of, ways_of
from techniques.core.reasons import Reason
from techniques.core.see_saws import SeeSawBridge
from techniques.core.squares import NOWHERE, count, first, just
from techniques.core.subarguments import PartMaker
from techniques.see_saws.components import see_saws_among, smallest_part
from techniques.walls.clashes import Clashes


def proved_note(candidates: Candidates, label: str, given: GivenNotes) -> Note | None:
    """None if no one idea shows it. A bridge may rest on the other bridges that are given."""
    clashes, board = Clashes.on(candidates), candidates.board
    fact = _fact_for(clashes, given[label])
    if not (isinstance(fact, AnyBridge) and given[label].ends):
        return Note(label, fact, {}) if fact else None
    others: dict[Reason, Note] = {}
    for name in sorted(given.keys() - {label}):
        if isinstance(other := _fact_for(clashes, given[name]), AnyBridge):
            others[other] = Note(name, other, {}, is_bridge=True)
    for across in [{}, *({other: note} for other, note in others.items()), others]:
        bridges = [bridge for bridge in across if isinstance(bridge, AnyBridge)]
        if len(walls_joined(board.grid.geometry, fact, board.shaded, bridges)) > 1:
            return Note(label, fact.changed(ends=given[label].ends), across, board.shaded)
    return None


def _fact_for(clashes: Clashes, note: GivenNote) -> Fact | None:
    facts = _facts_among(clashes, note)
    return next((fact for fact in facts if frozenset(ways_of(fact)) == note.ways), None)


def _facts_among(clashes: Clashes, note: GivenNote) -> Iterator[Fact]:
    board, squares = clashes.board, squares_of(note.ways)
    if not squares or squares & ~board.open:
        return
    one, parts = first(squares), PartMaker(board)
    if count(squares) == 2 and board.walls.closers_after(one) & squares:
        yield parts.wall(one, squares ^ just(one))
    for span in Spans(clashes, wide=True).all:
        if note.ways == {Way(way, NOWHERE) for way in span.ways}:
            yield span.as_part(parts, NOWHERE, NOWHERE)
    for ways in see_saws_among(clashes, squares):
        yield (see_saw := smallest_part(clashes, ways, squares, NOWHERE))
        yield SeeSawBridge(see_saw=see_saw)
