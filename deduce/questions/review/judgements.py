"""Judges each mark of a game, and says what it counts as."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from statistics import median

from deduce.models.review import CountsAs, MarkVerdict
from deduce.questions.hint.depths import key_move
from deduce.questions.inquiry import Inquiry
from deduce.questions.review.history import History, Made, Position
from deduce.questions.review.proofs import Prover
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, count, just, union
from techniques.core.technique import Technique

PLAIN_LEVELS = ("easy", "medium", "hard")
_MOST_SHADES_KEPT_IN_MIND = 2
"""Between a plain idea and the mark. A harder idea is a find only if there is none."""
_SHORTEST_PAUSE, _USUAL_GAPS_IN_A_PAUSE = 20, 4
"""A pause lasts at least so many seconds, and so many times the player's usual time for a mark."""


@dataclass
class Judged:
    made: Made
    known: Position
    """The right marks that stood before it."""
    verdict: MarkVerdict
    proof: list[Move] = field(default_factory=list)
    counts_as: CountsAs | None = None
    is_progress: bool = False
    """Whether it needs an idea, is made for the first time, and is or leads to a new shade."""


class JudgedGame:
    def __init__(self, inquiry: Inquiry, history: History, solution: Squares) -> None:
        self.inquiry, self.history, self.solution = inquiry, history, solution
        self.words = inquiry.words
        self.never_circles = all(made.is_shade or made.origin == "hint" for made in history.made)
        self.prover = Prover(inquiry, solution, self.never_circles)
        self.marks: list[Judged] = []
        made_before = mistaken = NOWHERE
        for index, made in enumerate(history.made):
            inquiry.budget.spend(1)
            self.marks.append(mark := self._judged(made))
            if mark.verdict == "wrong":
                # Undo and Redo can bring the same mistake back.
                if not mistaken & just(made.square) and self._is_a_mistake(index):
                    mark.counts_as, mistaken = "mistake", mistaken | just(made.square)
                continue
            if mark.proof and not made_before & just(made.square):
                contested = self.prover.after_routine(mark.known).contested()
                mark.is_progress = bool(contested & just(made.square))
            made_before |= just(made.square)
        self._first_of_move = {mark.made.move: mark for mark in reversed(self.marks)}
        self._count_ideas()

    def ideas_in(self, proof: list[Move]) -> list[Move]:
        return [move for move in proof if not self.inquiry.catalogue.technique_of(move).is_routine]

    def technique_in(self, proof: list[Move]) -> Technique:
        """The hardest."""
        return self.inquiry.catalogue.technique_of(key_move(proof, self.inquiry.catalogue))

    def unlocked_by(self, mark: Judged) -> int:
        """How many other shades follow from it by routine moves, and did not before."""
        board, square = self.prover.after_routine(mark.known).copy(), just(mark.made.square)
        before = board.shaded | square
        board.mark(square & self.solution, square & ~self.solution)
        board.make_routine_moves()
        return count(board.shaded & ~before)

    @cached_property
    def own_leaps(self) -> list[Judged]:
        leaps = (mark for mark in self.marks if mark.verdict == "leap" and mark.is_progress)
        return [mark for mark in leaps if mark.made.origin == "player"]

    @cached_property
    def trial_starts(self) -> list[Judged]:
        starts, is_in_a_trial = [], False
        for number, turn in enumerate(self.history.turns, 1):
            if turn.origin != "trial":
                is_in_a_trial = False
            elif not is_in_a_trial and number in self._first_of_move:
                starts.append(self._first_of_move[number])
                is_in_a_trial = True
        return starts

    @cached_property
    def after_pauses(self) -> list[Judged]:
        """The marks that came after a pause, the longest first."""
        firsts = self._first_of_move.values()
        timed = [(mark.made.pause, mark) for mark in firsts if mark.made.pause is not None]
        usual = median(pause for pause, _ in timed) if len(timed) > 2 else 0
        least = max(_SHORTEST_PAUSE, _USUAL_GAPS_IN_A_PAUSE * usual)
        timed.sort(key=lambda pair: (-pair[0], pair[1].made.move))
        return [mark for pause, mark in timed if pause >= least]

    @property
    def longest_pause(self) -> float:
        return self.after_pauses[0].made.pause or 0

    def missed(self) -> list[Technique]:
        """The easiest idea at each point where routine moves had run out, and the player then went
        wrong, leapt, began a trial or paused, and did not use its family."""
        mistakes = [mark for mark in self.marks if mark.counts_as == "mistake"]
        points = [*mistakes, *self.own_leaps, *self.trial_starts, *self.after_pauses]
        found: dict[object, Technique] = {}
        for mark in sorted(points, key=lambda mark: mark.made.move):
            is_sound = mark.made.before == mark.known and mark.made.origin != "hint"
            if not (is_sound and self.prover.is_stuck(mark.known)):
                continue
            is_own = mark.verdict != "wrong" and mark.made.origin == "player"
            used = map(self.inquiry.catalogue.technique_of, mark.proof if is_own else [])
            for idea in self.ideas_in(self.prover.next_idea(mark.known, just(mark.made.square))):
                technique = self.inquiry.catalogue.technique_of(idea)
                if all(other.family is not technique.family for other in used):
                    found[idea.kind, idea.because] = technique
        return list(found.values())

    def _judged(self, made: Made) -> Judged:
        square, known = just(made.square), made.before.right_by(self.solution)
        if self._is_wrong(made):
            known = known.with_mark(made.square, "open")
            return Judged(made, known, "wrong", self.prover.proof(known, square))
        if not square & self.prover.after_routine(known).open:
            return Judged(made, known, "routine")
        if not made.is_shade and not self.inquiry.grid.twins[made.square] & ~known.shaded:
            return Judged(made, known, "free")
        proof = self.prover.proof(known, square)
        is_one_idea = len(self.ideas_in(proof)) == 1 and self.technique_in(proof).is_named
        return Judged(made, known, "idea" if is_one_idea else "leap", proof)

    def _count_ideas(self) -> None:
        """An idea counts once, however many marks it gives, and so does a move of many marks."""
        counted: set[object] = set()
        for mark in self.marks:
            made = mark.made
            if not mark.is_progress or made.origin == "trial":
                continue
            key = key_move(mark.proof, self.inquiry.catalogue)
            same: set[object] = {(key.kind, key.because), made.move}
            if counted.isdisjoint(same) and (made.origin == "hint" or self._is_a_find(mark)):
                mark.counts_as = "hinted" if made.origin == "hint" else "found"
                counted |= same

    def _is_a_find(self, mark: Judged) -> bool:
        """There is no telling how a player came to a leap, or to a mark far from its idea."""
        unmarked = union(move.shade for move in mark.proof) & ~just(mark.made.square)
        is_plain = self.technique_in(mark.proof).level in PLAIN_LEVELS
        most = _MOST_SHADES_KEPT_IN_MIND if is_plain else 0
        return mark.verdict == "idea" and count(unmarked) <= most

    def _is_a_mistake(self, index: int) -> bool:
        """A wrong mark is none if it was thrown away with a trial. Nor is a slip: one that was put
        right soon, with at most one right mark made meanwhile."""
        made, turns = self.history.made[index], self.history.turns
        if made.origin == "trial":
            later = enumerate(islice(turns, made.move, None), made.move + 1)
            trial_ends = next((number for number, turn in later if turn.origin != "trial"), None)
            return trial_ends is not None and (made.taken_back or trial_ends + 1) > trial_ends
        if made.taken_back is None:
            return True
        following = self.history.made[index + 1 : index + 3]
        meanwhile = [other for other in following if other.move < made.taken_back]
        start, end = (turns[move - 1].seconds for move in (made.move, made.taken_back))
        has_lasted = start is not None and end is not None and end - start >= _SHORTEST_PAUSE
        return has_lasted or len(meanwhile) > 1 or any(map(self._is_wrong, meanwhile))

    def _is_wrong(self, made: Made) -> bool:
        return made.is_shade != bool(just(made.square) & self.solution)
