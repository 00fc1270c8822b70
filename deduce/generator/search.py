"""Makes one puzzle: mends a draft until its level's techniques finish it, and stirs it until
easier ones cannot."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from deduce.engine.loop import one_at_a_time, propagate
from deduce.engine.options import level_rank, restricted
from deduce.engine.reasoner import Reasoner
from deduce.generator.draft import Draft
from deduce.generator.request import Request
from deduce.sat.counting import two_solutions
from techniques.catalogue import CATALOGUE
from techniques.core.board import Board
from techniques.core.budget import Budget, OutOfBudgetError
from techniques.core.catalogue import Catalogue
from techniques.core.grid import Grid
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, count, just, members, set_of
from techniques.core.technique import LEVELS, Level
from techniques.walls import connectivity
from techniques.what_if import nested, plain
from techniques.what_if.chains import refuted_marks

_WORK = 1_500_000
_WORK_A_SQUARE = 400
_STIRS_A_SHADE = 6
_MOST_STIRRED = 3
_DIGGING_SHARE = 0.7
_LARGEST_CLUSTER = 8


def make_grid(request: Request, index: int, work: int | None = None) -> list[list[int]] | None:
    """The same request and index give the same grid. None if the search runs out of work."""
    random = Random(f"{request.seed}/{request.level}/{index}")
    search = _Search(request, work)
    with suppress(OutOfBudgetError):
        while True:
            draft = Draft(request.height, request.width, random)
            while not search.mend(draft):
                pass
            if search.wander(draft):
                return draft.rows()
    return None


class _Search:
    def __init__(self, request: Request, work: int | None) -> None:
        self.request, self.catalogue = request, _up_to(request.level)
        rank = level_rank(request.level)
        self.easier = _up_to(LEVELS[rank - 1]) if rank else None
        self.lacking = _up_to(request.level, request.needs) if request.needs else None
        self.crowding = bool(request.needs or request.uses) or request.opening not in (
            None,
            "sandwich",
        )
        squares = request.height * request.width
        # A tiny grid has little to search through.
        usual = min(_WORK + _WORK_A_SQUARE * squares, 5000 * squares**2)
        self.budget = Budget(work or (2 * usual if self.crowding else usual))
        self.deep = nested.TECHNIQUE.name in (request.needs, request.uses)

    def _board(self, draft: Draft, blank: Squares = NOWHERE) -> Board:
        self.budget.spend(30 + len(draft.numbers))
        rows: list[list[int | None]] = [list(row) for row in draft.rows()]
        for square in members(blank):
            rows[square // draft.width][square % draft.width] = None
        return Board(Grid(rows))

    def mend(self, draft: Draft) -> bool:
        """Wherever the solve stalls, renumbers a shade so that it goes on. True if it never did:
        a new number may undo an earlier step, so only a run without one counts."""
        board, sound = self._board(draft), True
        while self._stalls(board, self.catalogue):
            sound, unfound = False, members(draft.shaded & board.open)
            square = draft.random.choice(unfound)
            if not draft.in_line_with(square) & board.circled:
                draft.redraw(square)
                break
            draft.redraw(square, among=board.circled)
            board.mark(just(square))
        return sound

    def wander(self, draft: Draft) -> bool:
        """Renumbers a few shades at a time, keeping the draft within its level, until it fits."""
        shades, random = members(draft.shaded), draft.random
        for _ in range(_STIRS_A_SHADE * len(shades)):
            before = draft.numbers.copy()
            if self.easier and random.random() < _DIGGING_SHARE:
                self._dig(draft, self.easier)
            else:
                for square in random.choices(shades, k=random.randint(1, _MOST_STIRRED)):
                    draft.redraw(square, crowding=self.crowding)
            blank = self._board(draft)
            board = blank.copy()
            too_easy = self.easier is not None and not self._stalls(board, self.easier)
            if not too_easy and not self._finishes(board):
                draft.numbers = before
            elif not too_easy and self._fits(blank, draft):
                return True
        return False

    def _dig(self, draft: Draft, easier: Catalogue) -> None:
        """Gives a cluster of shades twins that easier techniques cannot circle without them. In a
        large grid there is nearly always an easy way round, unless it is taken away like this."""
        cluster = draft.cluster(draft.random.randint(2, _LARGEST_CLUSTER))
        board = self._board(draft, blank=set_of(cluster))
        self._stalls(board, easier)
        for square in cluster:
            draft.redraw(square, avoiding=board.circled, crowding=self.crowding)

    def _finishes(self, board: Board) -> bool:
        if not self._stalls(board, self.catalogue):
            return True
        return self.deep and len(two_solutions(board, self.budget)) == 1

    def _fits(self, blank: Board, draft: Draft) -> bool:
        request = self.request
        if request.opening:
            find = self.catalogue.named[CATALOGUE.by_name[request.opening]]
            if not self._on(blank, self.catalogue).first_move([find], blank.contested()):
                return False
        if self.lacking and not self._stalls(blank.copy(), self.lacking):
            return False
        return not request.uses or self._uses(blank, draft.shaded)

    def _uses(self, board: Board, solution: Squares) -> bool:
        reasoner, used = self._on(board, self.catalogue), set[str]()

        def record(moves: Sequence[Move]) -> None:
            self.budget.spend(2)
            used.update(move.kind for move in moves)

        def done() -> bool:
            return board.shaded == solution or self.request.uses in used

        propagate(reasoner, one_at_a_time(reasoner.next_move), record, until=done)
        return self.request.uses in used

    def _on(self, board: Board, catalogue: Catalogue) -> Reasoner:
        return Reasoner(board, catalogue, self.budget)

    def _stalls(self, board: Board, catalogue: Catalogue) -> Squares:
        """Plays as far as the catalogue goes, short of nested what-ifs. Returns what is left
        contested."""
        reasoner = self._on(board, catalogue)
        by_walls = catalogue.allows(connectivity.TECHNIQUE)

        def next_move() -> Move | None:
            if not (contested := board.contested()):
                return None
            self.budget.spend(9 + count(contested) // 4)
            return reasoner.named_move()

        in_bulk = Board.make_direct_moves if by_walls else Board.make_routine_moves
        while True:
            propagate(reasoner, one_at_a_time(next_move), in_bulk=in_bulk)
            contested = board.contested()
            # That some what-if exists is enough here, so none is argued.
            refuted = (
                refuted_marks(reasoner, contested) if catalogue.allows(plain.TECHNIQUE) else []
            )
            if not refuted:
                return contested
            board.mark(shade=refuted[0].circle, circle=refuted[0].shade)


def _up_to(level: Level, *without: str) -> Catalogue:
    return restricted(CATALOGUE, without, level).in_search
