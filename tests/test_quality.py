"""An explanation can be sound and still poor. Each test here pins one way of being better."""

import pytest

import deduce
from deduce.sat import cores
from techniques.catalogue import CATALOGUE
from techniques.core.squares import count
from tests import oracle
from tests.engine import reasoner_for, steps_by

PACK = list(deduce.read(oracle.FIXTURES / "levels.jsonl"))


def test_why_takes_the_shorter_of_two_arguments_on_the_same_board():
    # r1c3 is the twin of a circle, and the third of a pair too.
    position = deduce.parse("1 2 5 3 5 5/2 3 4 1 6 7/3 4 (5) 2 7 1")
    assert [step.technique for step in deduce.hint(position, why=(1, 3)).steps] == ["twin-shading"]


def test_why_takes_a_short_line_over_a_what_if_that_needs_no_other_step():
    hint = deduce.hint(deduce.parse(oracle.REFERENCE), why=(3, 2))
    assert [step.technique for step in hint.steps] == ["sandwich", "twin-shading"]


def test_why_never_needs_more_steps_than_the_walkthrough_did():
    for puzzle in PACK[::25]:
        steps = deduce.explain(puzzle).steps
        for number, step in enumerate(steps[:8], 1):
            assert len(deduce.hint(puzzle, why=(step.shade + step.circle)[0]).steps) <= number


def test_a_hint_is_named_after_its_hardest_step():
    mixed = 0
    for puzzle in PACK[100::5]:
        for square in deduce.check(puzzle).solutions[0]:
            hint = deduce.hint(puzzle, why=square)
            used = {CATALOGUE.by_name[step.technique] for step in hint.steps}
            if ideas := [technique for technique in used if not technique.is_routine]:
                assert hint.technique == max(ideas, key=CATALOGUE.rank.get).name
                mixed += len(ideas) > 1
    assert mixed > 10


@pytest.mark.parametrize("name", ["connectivity", "either-twin", "two-pairs"])
def test_the_shortest_wall_is_offered_first(name):
    varied = 0
    for puzzle in PACK[100::3]:
        shades = deduce.check(puzzle).solutions[0]
        position = puzzle.with_marks(shades[::2])
        sizes = [
            (len(set(step.because) - set(position.shaded)), len(step.because))
            for step in steps_by(CATALOGUE.by_name[name], position)
        ]
        assert sizes == sorted(sizes)
        varied += len(set(sizes)) > 1
    assert varied > 2


def test_the_improving_pass_makes_conflicts_smaller(monkeypatch):
    def total_size():
        return sum(
            count(cores.small_conflict(reasoner.board, reasoner.budget))
            for reasoner in map(reasoner_for, impossible)
        )

    slips = (
        deduce.Puzzle(grid=[*p.grid[:3], (p.grid[3][1], *p.grid[3][1:]), *p.grid[4:]]) for p in PACK
    )
    impossible = [puzzle for puzzle in slips if deduce.check(puzzle).status == "no-solution"]
    improved = total_size()
    monkeypatch.setattr(cores, "_PATIENCE", 0)
    assert improved < total_size()
