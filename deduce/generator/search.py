"""Makes one puzzle: mends a draft until its level's techniques finish it, and stirs it until
easier ones cannot."""

from contextlib import suppress
from random import Random

from deduce.engine.reasoner import Reasoner, first_move
from deduce.engine.repertoire import Repertoire, level_rank, repertoire_of
from deduce.generator.draft import Draft
from deduce.generator.request import Request
from deduce.sat.cores import smallest_refutation
from deduce.sat.counting import two_solutions
from techniques.catalogue import BY_NAME
from techniques.core.board import Board
from techniques.core.budget import Budget, OutOfBudgetError
from techniques.core.grid import Grid
from techniques.core.squares import Squares, members, set_of
from techniques.core.technique import LEVELS
from techniques.named import FOLLOW_UPS
from techniques.walls.connectivity import CONNECTIVITY
from techniques.what_if.chain import WHAT_IF
from techniques.what_if.nested import NESTED_WHAT_IF
from techniques.what_if.search import doomed_marks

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
        self.request, self.repertoire = request, repertoire_of(max_level=request.level)
        rank = level_rank(request.level)
        self.easier = repertoire_of(max_level=LEVELS[rank - 1]) if rank else None
        self.lacking = repertoire_of([request.needs], request.level) if request.needs else None
        self.crowding = bool(request.needs or request.uses) or request.opening not in (
            None,
            "sandwich",
        )
        squares = request.height * request.width
        # A tiny grid has little to search through.
        usual = min(_WORK + _WORK_A_SQUARE * squares, 5000 * squares**2)
        self.budget = Budget(work or (2 * usual if self.crowding else usual))
        self.deep = NESTED_WHAT_IF.name in (request.needs, request.uses)

    def _board(self, draft: Draft, blank: Squares = 0) -> Board:
        self.budget.spend(30 + len(draft.numbers))
        rows: list[list[int | None]] = [list(row) for row in draft.rows()]
        for square in members(blank):
            rows[square // draft.width][square % draft.width] = None
        return Board(Grid(rows), self.budget, smallest_refutation)

    def mend(self, draft: Draft) -> bool:
        """Wherever the solve stalls, renumbers a shade so that it goes on. True if it never did:
        a new number may undo an earlier step, so only a run without one counts."""
        board, sound = self._board(draft), True
        while _play(board, self.repertoire):
            sound, unfound = False, members(draft.shaded & board.open)
            square = draft.random.choice(unfound)
            if not draft.in_line_with(square) & board.circled:
                draft.redraw(square)
                break
            draft.redraw(square, among=board.circled)
            board.mark(1 << square, 0)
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
            too_easy = self.easier is not None and not _play(board, self.easier)
            if not too_easy and not self._finishes(board):
                draft.numbers = before
            elif not too_easy and self._fits(blank, draft):
                return True
        return False

    def _dig(self, draft: Draft, easier: Repertoire) -> None:
        """Gives a cluster of shades twins that easier techniques cannot circle without them. In a
        large grid there is nearly always an easy way round, unless it is taken away like this."""
        cluster = draft.cluster(draft.random.randint(2, _LARGEST_CLUSTER))
        board = self._board(draft, blank=set_of(cluster))
        _play(board, easier)
        for square in cluster:
            draft.redraw(square, avoiding=board.circled, crowding=self.crowding)

    def _finishes(self, board: Board) -> bool:
        if not _play(board, self.repertoire):
            return True
        return self.deep and len(two_solutions(board)) == 1

    def _fits(self, blank: Board, draft: Draft) -> bool:
        request = self.request
        if request.opening:
            find, contested = self.repertoire.named[BY_NAME[request.opening]], blank.contested()
            if not any(move.squares & contested for move in find(blank.copy(), contested)):
                return False
        if self.lacking and not _play(blank.copy(), self.lacking):
            return False
        return not request.uses or self._uses(blank, draft.shaded)

    def _uses(self, board: Board, solution: Squares) -> bool:
        reasoner = Reasoner(board, self.repertoire)
        while board.shaded != solution and (move := reasoner.next_move()):
            if move.technique.name == self.request.uses:
                return True
            self.budget.spend(3)
            board.mark(move.shade, move.circle)
        return False


def _play(board: Board, repertoire: Repertoire) -> Squares:
    """Plays as far as the repertoire goes, short of nested what-ifs. Returns what is contested."""
    by_walls = CONNECTIVITY in repertoire.allowed
    finders = [find for t, find in repertoire.named.items() if t not in FOLLOW_UPS]
    while True:
        board.settle(by_walls)
        if not (contested := board.contested()):
            return 0
        board.budget.spend(10 + contested.bit_count() // 4)
        if move := first_move(finders, board, contested):
            board.mark(move.shade, move.circle)
        elif WHAT_IF in repertoire.allowed and (doomed := doomed_marks(board, contested)):
            square, shaded = doomed[0]
            board.mark((not shaded) << square, shaded << square)
        else:
            return contested
