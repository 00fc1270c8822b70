"""Walkthroughs and verdicts agree with brute force, and keep to their options."""

import pytest
from hypothesis import given, settings

import deduce
from deduce.render.text import explanation_text
from techniques.catalogue import CATALOGUE
from tests.support import oracle, strategies
from tests.support.engine import IDEAS


def test_the_reference_walkthrough():
    explanation = deduce.explain(deduce.parse(oracle.REFERENCE))
    assert explanation.summary == "1 sandwich, 5 repeats, 8 circlings"
    assert [(step.technique, step.shade, step.circle) for step in explanation.steps[:3]] == [
        ("sandwich", (), ((5, 2),)),
        ("twin-shading", ((3, 2),), ()),
        ("neighbour-circling", (), ((2, 2), (3, 1), (3, 3), (4, 2))),
    ]


@pytest.mark.parametrize("name", ["reference", "what-if", "nested", "loose", "no-solution"])
def test_walkthrough(name, snapshot):
    assert explanation_text(deduce.explain(oracle.fixture(f"{name}.txt"))) == snapshot


def test_explain_and_check_agree_with_brute_force():
    statuses = set()

    @settings(max_examples=300)
    @given(strategies.puzzles())
    def check(puzzle):
        every = oracle.solutions(puzzle.grid)
        explanation, verdict = deduce.explain(puzzle), deduce.check(puzzle)
        expected = ("no-solution", "solved", "many-solutions")[min(len(every), 2)]
        assert explanation.status == verdict.status == expected
        assert deduce.verify(explanation.model_dump_json()).status == "accepted"
        statuses.add(expected)
        for result in (explanation, verdict):
            shown = set(map(frozenset, result.solutions))
            assert shown <= set(every) and len(shown) == min(len(every), 2)
        if every:
            check_steps(puzzle, explanation.steps, every)

    check()
    assert len(statuses) == 3


def check_steps(puzzle, steps, left):
    squares = set(oracle.places(puzzle.grid))
    forced = {p for p in squares if len({p in solution for solution in left}) == 1}
    for step in steps:
        fitting = [solution for solution in left if oracle.holds_in(step, [solution])]
        if step.basis == "rules":
            assert fitting == left
        else:
            assert fitting and not forced & squares
            assert step.basis != "choice" or fitting != left
        left = fitting
        assert set(step.shade + step.circle) <= squares
        squares -= set(step.shade + step.circle)
    assert not squares


def test_a_conflict_has_no_square_to_spare():
    def only(grid, squares):
        return [
            [n if (r, c) in squares else None for c, n in enumerate(row, 1)]
            for r, row in enumerate(grid, 1)
        ]

    verdicts = [deduce.check(puzzle) for puzzle in oracle.random_puzzles(5, 200, largest=4)]
    impossible = [verdict for verdict in verdicts if verdict.status == "no-solution"]
    assert len(impossible) > 10
    for verdict in impossible:
        grid, conflict = verdict.puzzle.grid, set(verdict.conflict)
        assert not oracle.solutions(only(grid, conflict))
        assert all(oracle.solutions(only(grid, conflict - {square})) for square in conflict)


def test_what_ifs_alone_finish_every_puzzle():
    named = IDEAS
    searched = 0
    for puzzle in oracle.random_puzzles(6, 80):
        explanation = deduce.explain(puzzle, without=named)
        assert explanation.status == deduce.check(puzzle).status
        assert deduce.verify(explanation).status == "accepted"
        if explanation.status != "no-solution":
            assert not {step.technique for step in explanation.steps} & set(named)
        searched += any(step.links for step in explanation.steps)
    assert searched > 20


def test_a_what_if_has_no_idle_link():
    for name in ("what-if.txt", "nested.txt"):
        what_ifs = [s for s in deduce.explain(oracle.fixture(name)).steps if s.links]
        assert what_ifs
        for step in what_ifs:
            used = {*step.broken.squares, *(p for link in step.links for p in link.because)}
            assert all(set(link.shade + link.circle) <= used for link in step.links)


def test_a_capped_level_gives_up_and_keeps_its_steps():
    explanation = deduce.explain(oracle.fixture("what-if.txt"), max_level="expert")
    assert explanation.status == "gave-up" and explanation.steps
    assert not any(step.links for step in explanation.steps)


def test_without_triple_the_sandwich_steps_in():
    puzzle = deduce.parse("111/234/342")
    assert deduce.explain(puzzle).steps[0].technique == "triple"
    assert deduce.explain(puzzle, without=["adjacent triplet"]).steps[0].technique == "sandwich"


def test_limits_give_up_with_the_steps_so_far():
    puzzle = deduce.parse(oracle.REFERENCE)
    cut_short = deduce.explain(puzzle, work_limit=5)
    assert (cut_short.status, cut_short.steps) == ("gave-up", deduce.explain(puzzle).steps[:5])
    assert "time limit" in deduce.explain(puzzle, time_limit=1e-9).message
    for question in (deduce.check, deduce.hint, deduce.rate):
        assert question(oracle.fixture("nested.txt"), work_limit=1).status == "gave-up"


def test_the_convention_never_counts_towards_uniqueness():
    loose = deduce.explain(deduce.parse("123/231/312"), convention=True)
    assert (loose.status, loose.summary) == ("many-solutions", "1 convention")


@given(strategies.puzzles())
def test_the_convention_changes_no_verdict(puzzle):
    explanation = deduce.explain(puzzle, convention=True)
    assert explanation.status == deduce.check(puzzle).status
    assert deduce.verify(explanation).status == "accepted"


def test_a_wrong_mark_is_named_first_and_left_out():
    puzzle = deduce.parse(oracle.REFERENCE).with_marks([(3, 2), (2, 4)], [(5, 2)])
    explanation = deduce.explain(puzzle)
    assert explanation.mistakes == ((2, 4),) and explanation.status == "solved"
    assert explanation_text(explanation).startswith("The mark at r2c4 is wrong")
    assert sum(len(step.shade + step.circle) for step in explanation.steps) == 23
    assert deduce.verify(explanation).status == "accepted"


@pytest.mark.parametrize(
    "options",
    [{"without": ["sandwitch"]}, {"without": ["repeat"]}, {"max_level": "x"}, {"work_limit": 0}],
)
def test_wrong_options(options):
    with pytest.raises(deduce.OptionError):
        deduce.explain(deduce.parse(oracle.REFERENCE), **options)


def test_a_full_route_held_to_easy_techniques_marks_every_square_of_an_easy_puzzle():
    closed = 0
    for puzzle in list(deduce.read(oracle.FIXTURES / "levels.jsonl"))[:50:5]:
        walk = deduce.explain(puzzle, max_level="easy")
        assert walk.status == "solved" and deduce.verify(walk).status == "accepted"
        assert sum(len(step.shade + step.circle) for step in walk.steps) == 64
        assert {CATALOGUE.by_name[step.technique].level for step in walk.steps} == {"easy"}
        assert {step.basis for step in walk.steps} == {"rules"}
        closed += walk.steps[-1].technique == "the-rest"
        assert "the-rest" not in [step.technique for step in deduce.explain(puzzle).steps]
    assert closed > 5


@pytest.mark.parametrize("seconds", [0, -0.5, float("inf"), float("nan")])
def test_a_time_limit_must_be_a_positive_number(seconds):
    with pytest.raises(deduce.OptionError, match="above 0"):
        deduce.explain(oracle.fixture("reference.txt"), time_limit=seconds)
