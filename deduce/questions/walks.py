"""The two routes through a puzzle, and what each shows about its solutions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from deduce.engine import choices
from deduce.engine.candidates import Candidates, first_move
from deduce.engine.loop import one_at_a_time, propagate
from deduce.engine.needless_ideas import pruned
from deduce.engine.policies import full_route_move
from deduce.engine.short_route import ShortRoute
from deduce.questions.check import finding_on, solutions_of
from deduce.questions.inquiry import Inquiry
from deduce.questions.outcomes import Finding
from deduce.wording import verdicts
from techniques.core.board import Board
from techniques.core.reasons import Move
from techniques.core.squares import first, just
from techniques.core.technique import Method
from techniques.loose import no_twin


class TooLongError(Exception):
    """A full walk has taken as many steps as it was allowed, and squares are still open."""


class FullWalk:
    """Marks every square. Its `moves` grow as it goes, so a walk that runs out of work has them."""

    route: Final = "full"

    def __init__(self, inquiry: Inquiry, convention: bool, most_steps: int | None) -> None:
        self._inquiry, self._convention, self._most_steps = inquiry, convention, most_steps
        self.moves: list[Move] = []

    def from_board(self, board: Board) -> Finding:
        inquiry, candidates = self._inquiry, self._inquiry.blank.on(board)
        proves_uniqueness = not (board.shaded or board.circled or self._convention)
        self._walk(candidates, self._next_move)
        if board.broken or candidates.impossible:
            return finding_on(inquiry, [])
        # Squares are still open here only if the puzzle is loose, or techniques are held back.
        closing = candidates.catalogue.of_method(Method.CLOSING)
        self._walk(candidates, lambda on: first_move(on.by(closing, board.open)))
        if not board.open and proves_uniqueness:
            return finding_on(inquiry, [board.shaded])
        if board.open and not candidates.on(board).forced():
            self._walk(candidates, choices.next_towards_a_full_board)
        if board.open:
            return Finding("gave-up", verdicts.out_of_techniques(inquiry.words))
        return _counted_afresh(inquiry, board)

    def _walk(self, candidates: Candidates, policy: Callable[[Candidates], Move | None]) -> None:
        def pick() -> Move | None:
            if len(self.moves) == self._most_steps:
                raise TooLongError
            return policy(candidates)

        propagate(candidates, one_at_a_time(pick), self.moves.extend)

    def _next_move(self, candidates: Candidates) -> Move | None:
        """The convention, where it is asked for, comes before every idea."""
        if self._convention and not candidates.board.routine:
            for move in no_twin.find(candidates, candidates.board.open):
                return move
        return full_route_move(candidates)


class ShortWalk:
    """Ends with the last shade. Its `moves` grow as it goes, like those of a full walk."""

    route: Final = "short"

    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        self.moves: list[Move] = []
        self._rounds: list[Sequence[Move]] = []

    def from_board(self, board: Board) -> Finding:
        inquiry, start = self._inquiry, board.copy()
        candidates = inquiry.blank.on(board)
        route = ShortRoute(candidates)
        propagate(candidates, route.pick, self._record)
        all_forced = board.is_solved()
        if all_forced:
            self.moves = pruned(start, self._rounds, inquiry.catalogue)
        elif board.broken or not solutions_of(inquiry):
            return finding_on(inquiry, [])
        elif not candidates.forced() & board.contested():
            propagate(candidates, partial(route.pick, choices.next_towards_a_shade), self._record)
        if not board.is_solved():
            return Finding("gave-up", verdicts.out_of_techniques(inquiry.words))
        if start.shaded or start.circled or not all_forced:
            finding = _counted_afresh(inquiry, board)
        else:
            # Every solution has these shades, so another could only add to them.
            spare = board.open & ~board.unshadable
            others = [board.shaded | just(first(spare))] if spare else []
            finding = finding_on(inquiry, [board.shaded, *others])
        closing = verdicts.nothing_repeats(inquiry.words) if board.open else ""
        return replace(finding, closing=closing)

    def _record(self, moves: Sequence[Move]) -> None:
        self._rounds.append(moves)
        self.moves += moves


Walk = FullWalk | ShortWalk


def _counted_afresh(inquiry: Inquiry, solved: Board) -> Finding:
    """For a walk that used marks or choices, and so has not shown that there is one solution."""
    others = [other for other in solutions_of(inquiry) if other != solved.shaded]
    return finding_on(inquiry, [solved.shaded, *others[:1]])
