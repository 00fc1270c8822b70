"""Words and small facts that every kind of output shares."""

from collections.abc import Iterable

from deduce.models.base import name_of
from deduce.models.hint import Hint
from deduce.models.puzzle import Puzzle
from deduce.models.results import Explanation
from deduce.models.step import Step
from deduce.runtime.plain import plain
from techniques.catalogue import BY_NAME
from techniques.what_if.telling import FORCED

WALL_NOTE = (
    "A wall is a run of shaded squares that touch at corners. One that reaches from edge to edge, "
    "or closes a loop, cuts the grid in two."
)
TWINS_NOTE = "Twins are equal numbers in one row or column."
NAMES_NOTE = (
    f"r1c2 is row 1, column 2. A circled square is one known to stay unshaded. {TWINS_NOTE}"
)


def name_of_puzzle(puzzle: Puzzle) -> str:
    """Its title, or else its id; empty if it has neither."""
    return plain(puzzle.title or ("" if puzzle.id is None else puzzle.id))


def size_of(puzzle: Puzzle) -> str:
    return f"{puzzle.height}x{puzzle.width}"


def title_of(step: Step) -> str:
    technique = BY_NAME.get(step.technique)
    return technique.title if technique else plain(step.technique)


def link_text(link: Step) -> str:
    """A link that is more than one rule's direct consequence is named as a lemma."""
    forced = BY_NAME.get(link.technique) in FORCED
    return link.text if forced else f"Lemma ({title_of(link).lower()}): {link.text}"


def why_wrong(hint: Hint) -> str:
    """Introduces the steps that give one of the wrong squares its right mark."""
    last = hint.steps[-1]
    square = next(place for place in last.shade + last.circle if place in hint.mistakes)
    marks = "it" if len(hint.mistakes) == 1 else "them"
    return f"Take {marks} back. Here is why, for {name_of(square)}:"


def speaks_of_walls(steps: Iterable[Step]) -> bool:
    return any("a wall" in step.text or speaks_of_walls(step.links) for step in steps)


def without_marks(puzzle: Puzzle, wrong: Iterable[tuple[int, int]]) -> Puzzle:
    dropped = set(wrong)
    return puzzle.with_marks(
        tuple(place for place in puzzle.shaded if place not in dropped),
        tuple(place for place in puzzle.circled if place not in dropped),
    )


def start_of(explanation: Explanation) -> Puzzle:
    """The position from which the steps run."""
    if explanation.status == "no-solution":
        return explanation.puzzle.with_marks()
    return without_marks(explanation.puzzle, explanation.mistakes)


def after(puzzle: Puzzle, steps: Iterable[Step]) -> Puzzle:
    shaded, circled = list(puzzle.shaded), list(puzzle.circled)
    for step in steps:
        shaded += step.shade
        circled += step.circle
    return puzzle.with_marks(tuple(shaded), tuple(circled))
