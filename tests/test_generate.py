from collections import Counter

import pytest

import deduce
from deduce.engine.symmetry import standard_form
from deduce.generator import search
from techniques.core.technique import LEVELS
from tests import oracle

PACK_COMMAND = (
    "generate --size 8 --level easy,medium,hard --count 50 --seed 1 "
    "--opening sandwich --format json"
)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [5, (4, 6)])
def test_one_solution_at_the_level(size, level):
    for puzzle in deduce.generate(size, level, count=2, seed=3):
        assert (puzzle.height, puzzle.width) == ((5, 5) if size == 5 else size)
        assert len(oracle.solutions(puzzle.grid)) == 1 and deduce.rate(puzzle).level == level


@pytest.mark.parametrize(
    "name", ["pair-plus-third", "connectivity", "offset-pair", "either-twin", "two-pairs"]
)
def test_a_drill_cannot_be_finished_without_its_technique(name):
    for puzzle in deduce.generate(7, needs=name, count=2):
        steps = deduce.explain(puzzle, without=[name], max_level=deduce.rate(puzzle).level).steps
        assert sum(len(step.shade) for step in steps) < len(deduce.check(puzzle).solutions[0])


def test_uses():
    assert all(
        "triple" in deduce.rate(p).counts for p in deduce.generate(6, uses="triple", count=3)
    )


def test_the_pack_is_what_its_command_makes(run):
    stored = (oracle.FIXTURES / "levels.jsonl").read_text()
    assert run(*PACK_COMMAND.split(), "--jobs", 2).stdout == stored


def test_the_pack():
    pack = list(deduce.read(oracle.FIXTURES / "levels.jsonl"))
    assert [deduce.rate(p).level for p in pack] == ["easy"] * 50 + ["medium"] * 50 + ["hard"] * 50
    assert len({standard_form(puzzle.grid)[:2] for puzzle in pack}) == 150
    assert all(deduce.hint(puzzle).technique == "sandwich" for puzzle in pack)
    shades = [(p, place) for p in pack for place in deduce.check(p).solutions[0]]
    by_place = Counter(place for _, place in shades)
    by_number = Counter(puzzle.label(*place) for puzzle, place in shades)
    assert len(by_place) == 64 and max(by_place.values()) < 100
    assert max(by_number.values()) < 1.3 * min(by_number.values())


def test_no_two_alike_even_when_there_are_few():
    made = []
    with pytest.raises(deduce.GenerationError, match="found only"):
        made.extend(deduce.generate((2, 3), "medium", count=500))
    assert len({standard_form(puzzle.grid)[:2] for puzzle in made}) == len(made) > 1


def test_a_search_that_fails_says_so(monkeypatch):
    monkeypatch.setattr(search, "_WORK", 20_000)
    with pytest.raises(deduce.GenerationError, match="no extreme 2x2"):
        next(deduce.generate(2, "extreme"))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"size": 101}, "2 to 100"),
        ({"level": "easy", "needs": "two pairs"}, "above the level"),
        ({"needs": "last-exit"}, "connectivity makes the same moves"),
        ({"opening": "connectivity"}, "empty grid"),
        ({"needs": "repeat"}, "every puzzle"),
        ({"level": "gentle"}, "no level"),
        ({"count": 0}, "at least 1"),
    ],
)
def test_an_impossible_request_is_refused_at_once(options, words):
    with pytest.raises(deduce.OptionError, match=words):
        deduce.generate(**options)
