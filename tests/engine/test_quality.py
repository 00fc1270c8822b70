"""An explanation can be sound and still poor. Each test here pins one way of being better."""

import random
from itertools import combinations, takewhile

import pytest

import deduce
from deduce.render.common import after
from deduce.sat import cores, refutation_guide
from techniques.catalogue import CATALOGUE
from techniques.core.squares import count, just, members
from tests.support import oracle
from tests.support.engine import candidates_for, steps_by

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
    for puzzle in PACK[100:]:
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
            count(cores.small_conflict(candidates.board, candidates.budget))
            for candidates in map(candidates_for, impossible)
        )

    slips = (
        deduce.Puzzle(grid=[*p.grid[:3], (p.grid[3][1], *p.grid[3][1:]), *p.grid[4:]]) for p in PACK
    )
    impossible = [puzzle for puzzle in slips if deduce.check(puzzle).status == "no-solution"]
    improved = total_size()
    monkeypatch.setattr(cores, "_PATIENCE", 0)
    assert improved < total_size()


def test_no_fewer_shades_would_make_a_wall_through_the_gap():
    rng, every = random.Random(1), set(oracle.places([[0] * 6] * 6))
    for _ in range(40):
        shaded = sorted(oracle.random_shading(rng, 6, 6, 24))
        position = deduce.Puzzle(grid=[[None] * 6] * 6, shaded=shaded)
        for step in steps_by(CATALOGUE.by_name["connectivity"], position):
            fewer = combinations(shaded, len(step.because) - 1)
            assert all(oracle.joined(every - {*step.circle, *wall}) for wall in fewer)


def test_of_two_pairs_that_settle_a_square_the_one_with_less_to_look_at_is_used():
    def evidence(position):
        return {step.circle: len(step.because) for step in steps_by(either_twin, position)}

    either_twin, savings = CATALOGUE.by_name["either-twin"], []
    for puzzle in PACK:
        position = puzzle.with_marks(deduce.check(puzzle).solutions[0][::2])
        chosen = evidence(position)
        for number in range(1, 9):
            grid = [[n if n == number else None for n in row] for row in puzzle.grid]
            alone = evidence(deduce.Puzzle(grid=grid, shaded=position.shaded))
            savings += [alone[square] - chosen[square] for square in chosen.keys() & alone.keys()]
    assert min(savings) == 0 < max(savings)


def test_the_improving_pass_makes_deep_steps_smaller(monkeypatch):
    def total_size():
        contested = members(candidates_for(position).board.contested())[::2]
        leads = (
            refutation_guide.smallest_refutation(candidates_for(position), just(s))
            for s in contested
        )
        return sum(count(lead.scope) for lead in leads)

    walk = deduce.explain(oracle.fixture("what-if-12x12.txt"))
    position = after(walk.puzzle, list(takewhile(lambda step: not step.links, walk.steps)))
    improved = total_size()
    monkeypatch.setattr(cores.Cores, "improved", lambda self, wrong, core: core)
    assert improved < total_size()
