"""Takes the short route: only the moves that a shade rests on.

A circle on a contested square shades its twins at once, and a circle on any other square leads
nowhere, so only contested squares are circled. A later idea can still make an earlier one needless,
and `needless_ideas.py` drops those once the route is complete.
"""

from collections.abc import Callable

from deduce.engine.candidates import Candidates
from deduce.engine.policies import short_route_idea
from deduce.engine.routine import TOP_LEFT, thread_from
from techniques.core.reasons import Move


class ShortRoute:
    def __init__(self, candidates: Candidates) -> None:
        self._candidates = candidates
        self._eye = TOP_LEFT
        """Where the reader last looked."""
        self._thread_is_done = False

    def pick(self, next_idea: Callable[[Candidates], Move | None] | None = None) -> list[Move]:
        """For the loop: a thread of routine moves, or else one idea, by default the most useful."""
        candidates = self._candidates
        moves = [] if self._thread_is_done else thread_from(candidates.board, self._eye)
        self._thread_is_done = bool(moves)
        if not moves:
            idea = next_idea(candidates) if next_idea else short_route_idea(candidates, self._eye)
            moves = [idea] if idea else []
        if moves:
            self._eye = moves[-1].squares
        return moves
