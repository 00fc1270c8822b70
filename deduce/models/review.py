"""The review of a game."""

from typing import Literal

from deduce.models.base import Model, Place, Places
from deduce.models.results import Verdict
from deduce.models.step import Step

Origin = Literal["player", "hint", "trial"]
MarkVerdict = Literal["wrong", "routine", "free", "idea", "leap"]
CountsAs = Literal["found", "hinted", "mistake"]
MomentKind = Literal["best", "mistake", "trial", "pause", "stop", "leap", "hint", "finish"]


class ReviewedMark(Model):
    """A shade or a circle, judged from the right marks that stood before it."""

    move: int
    """Counted from 1."""
    square: Place
    mark: Literal["shaded", "circled"]
    origin: Origin
    verdict: MarkVerdict
    technique: str | None
    """The hardest one in its steps."""
    counts_as: CountsAs | None
    """Null for most marks: an idea counts once, and a slip or a trial is no mistake."""
    pause: float | None
    """The seconds before it, if that was much longer than the player usually took."""
    steps: tuple[Step, ...]
    """They end by giving the square its right mark. A routine or a free mark has none."""


class Moment(Model):
    """A point in a game that is worth a second look."""

    kind: MomentKind
    move: int
    title: str
    question: str
    """For a player who wants to try the position first. It does not give the move away."""
    text: str
    square: Place | None
    """The square that the move marked."""
    shaded: Places
    circled: Places
    """These two are the position that the steps start from: the right marks that stood then."""
    technique: str | None
    family: str | None
    steps: tuple[Step, ...]


class FamilyTally(Model):
    """How often the player found a family's ideas, had one from a hint, or passed one by while
    stuck."""

    family: str
    found: int
    hinted: int
    missed: int


class Review(Verdict):
    """A game, looked back on. As for `check`, the `status` is that of its puzzle, and only one
    that is `solved`, with exactly one solution, has marks and moments."""

    finished: bool = False
    """Whether the player's shades are the solution."""
    marks: tuple[ReviewedMark, ...] = ()
    moments: tuple[Moment, ...] = ()
    families: tuple[FamilyTally, ...] = ()
