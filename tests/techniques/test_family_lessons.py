"""Each family's lesson is true: its example works, and its near miss really misses."""

import re

import pytest

import deduce
from deduce.languages.language import ENGLISH
from deduce.render.lessons import example_of, variations_of
from techniques.catalogue import CATALOGUE
from techniques.family_lessons import FAMILY_LESSONS

each_lesson = pytest.mark.parametrize("lesson", FAMILY_LESSONS.values(), ids=list(FAMILY_LESSONS))


def test_every_technique_that_is_taught_is_a_variation_that_says_how_to_find_it():
    taught = [technique for technique in CATALOGUE if technique.is_taught]
    variations = [t for lesson in FAMILY_LESSONS.values() for t in variations_of(lesson.family)]
    assert sorted(t.name for t in variations) == sorted(t.name for t in taught)
    assert len({technique.look_for for technique in taught} - {""}) == len(taught)


@each_lesson
def test_the_example_is_a_right_move_in_a_whole_puzzle(lesson):
    _, position, step, _ = example_of(lesson, ENGLISH)
    (solution,) = deduce.check(position).solutions
    assert step.family == lesson.family.name and min(position.height, position.width) >= 6
    assert {*position.shaded, *step.shade} <= set(solution)
    assert not {*position.circled, *step.circle} & set(solution)


@each_lesson
def test_a_near_miss_breaks_no_rule(lesson):
    miss = lesson.near_miss
    position = deduce.parse(miss.position)
    pencilled = position.with_marks(
        [*position.shaded, *miss.shade], [*position.circled, *miss.circle]
    )
    hint = deduce.hint(pencilled, depth="technique")
    assert not hint.broken
    # A chain that stops proves nothing either way. Every other near miss shows the true shades.
    assert (hint.status == "mistake") == (lesson.family.name == "chains")
    named = {(int(r), int(c)) for r, c in re.findall(r"r(\d)c(\d)", miss.text)}
    assert named <= set(miss.squares)
    for number, row, column in re.findall(r"(\d),? at r(\d)c(\d)", miss.text):
        assert position.label(int(row), int(column)) == number


@each_lesson
def test_the_command_teaches_a_family(run, lesson):
    taught = " ".join(run("techniques", lesson.family.name).stdout.split())
    parts = [lesson.family.idea, lesson.spotting, lesson.near_miss.text]
    parts += (technique.look_for for technique in variations_of(lesson.family))
    assert [part for part in parts if part not in taught] == []


def test_json_for_a_name_that_is_also_a_techniques_is_still_that_technique(run):
    lines = {
        n: run("techniques", n, "-f", "json").stdout for n in ("bridges", "either-twin", "chains")
    }
    assert [text.count("\n") for text in lines.values()] == [1, 1, 6]
