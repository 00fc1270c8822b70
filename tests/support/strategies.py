"""Puzzles and positions for hypothesis. conftest.py makes every run the same."""

from hypothesis import assume
from hypothesis import strategies as st

import deduce
from techniques.catalogue import CATALOGUE
from tests.support import oracle


@st.composite
def puzzles(draw, largest=5):
    """Mostly solvable, often uniquely; sometimes with a slip, a blank or no plan at all."""
    rng = draw(st.randoms(use_true_random=True))
    return deduce.Puzzle(grid=oracle.random_grid(rng, largest))


@st.composite
def right_positions(draw, source=None):
    """A puzzle with some more right marks, and every solution of its numbers."""
    puzzle = draw(puzzles() if source is None else source)
    solutions = oracle.solutions(puzzle.grid)
    fitting = [s for s in solutions if set(puzzle.shaded) <= s and not set(puzzle.circled) & s]
    assume(fitting)
    solution = draw(st.sampled_from(fitting))
    every = oracle.places(puzzle.grid)
    known = draw(st.sets(st.sampled_from(every), max_size=len(every) // 2))
    circled = known - solution if draw(st.booleans()) else set()
    shaded, circled = known & solution | set(puzzle.shaded), circled | set(puzzle.circled)
    return puzzle.with_marks(sorted(shaded), sorted(circled)), solutions


EXAMPLES = [deduce.parse(technique.example) for technique in CATALOGUE]
SMALL_EXAMPLES = [puzzle for puzzle in EXAMPLES if puzzle.height * puzzle.width <= 25]
"""Random puzzles seldom have the rarer shapes, so positions grow from these too. The larger ones
have too many solutions to list."""
