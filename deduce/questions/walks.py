"""The two routes through a puzzle, and what each shows about its solutions."""

from collections.abc import Sequence
from functools import partial

from deduce.engine import loose
from deduce.engine.loop import one_at_a_time, propagate
from deduce.engine.pruning import pruned
from deduce.engine.reasoner import Reasoner
from deduce.engine.short_route import ShortRoute
from deduce.engine.what_ifs import most_useful_what_if
from deduce.questions.check import finding_on, gave_up, solutions_of
from deduce.questions.inquiry import Fields, Inquiry
from deduce.wording import verdicts
from techniques.core.board import Board
from techniques.core.reasons import Move
from techniques.core.squares import first, just
from techniques.loose import no_twin


class FullWalk:
    """Marks every square. Its `moves` grow as it goes, so that they outlast a limit."""

    route = "full"

    def __init__(self, inquiry: Inquiry, convention: bool) -> None:
        self._inquiry, self._convention = inquiry, convention
        self.moves: list[Move] = []

    def from_board(self, board: Board, most: int | None = None) -> Fields:
        """Empty if it takes more than `most` steps."""
        inquiry, reasoner = self._inquiry, self._inquiry.blank.on(board)
        proves_uniqueness = not (board.shaded or board.circled or self._convention)
        too_long = None if most is None else lambda: len(self.moves) >= most and board.open
        walk = partial(propagate, reasoner, record=self.moves.extend, until=too_long)
        walk(one_at_a_time(partial(self._next_move, reasoner)))
        if board.broken or reasoner.impossible:
            return finding_on(inquiry, [])
        if not board.open and proves_uniqueness:
            return finding_on(inquiry, [board.shaded])
        if board.open and not (too_long and too_long()) and not reasoner.on(board).forced():
            walk(one_at_a_time(partial(loose.finishing_move, reasoner)))
        if too_long and too_long():
            return {}
        if board.open and board.is_solved():
            return gave_up(verdicts.cannot_circle_the_rest(inquiry.words))
        if board.open:
            return gave_up(verdicts.out_of_techniques(inquiry.words))
        return _counted_afresh(inquiry, board)

    def _next_move(self, reasoner: Reasoner) -> Move | None:
        board = reasoner.board
        early = [*reasoner.catalogue.routine, no_twin.find] if self._convention else ()
        return (
            (reasoner.first_move(early, board.open) if early else None)
            or reasoner.named_move()
            or most_useful_what_if(reasoner, board.contested())
            or reasoner.leftover()
        )


class ShortWalk:
    """Ends with the last shade. Its `moves` outlast a limit too."""

    route = "short"

    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        self.moves: list[Move] = []
        self._rounds: list[Sequence[Move]] = []

    def from_board(self, board: Board, most: int | None = None) -> Fields:
        """It is never too long, since there is nothing shorter."""
        inquiry, start = self._inquiry, board.copy()
        reasoner = inquiry.blank.on(board)
        route = ShortRoute(reasoner)
        propagate(reasoner, route.pick, self._record)
        all_forced = board.is_solved()
        if all_forced:
            self.moves = pruned(start, self._rounds, inquiry.catalogue)
        elif board.broken or not solutions_of(inquiry):
            return finding_on(inquiry, [])
        elif not reasoner.forced() & board.contested():
            choosing = partial(route.pick, partial(loose.next_towards_a_shade, reasoner))
            propagate(reasoner, choosing, self._record)
        if not board.is_solved():
            return gave_up(verdicts.out_of_techniques(inquiry.words))
        closing = {"closing": verdicts.nothing_repeats(inquiry.words)} if board.open else {}
        if start.shaded or start.circled or not all_forced:
            return closing | _counted_afresh(inquiry, board)
        # Every solution has these shades, so another could only add to them.
        spare = board.open & ~board.unshadable
        others = [board.shaded | just(first(spare))] if spare else []
        return closing | finding_on(inquiry, [board.shaded, *others])

    def _record(self, moves: Sequence[Move]) -> None:
        self._rounds.append(moves)
        self.moves += moves


Walk = FullWalk | ShortWalk


def _counted_afresh(inquiry: Inquiry, solved: Board) -> Fields:
    others = [other for other in solutions_of(inquiry) if other != solved.shaded]
    return finding_on(inquiry, [solved.shaded, *others[:1]])
