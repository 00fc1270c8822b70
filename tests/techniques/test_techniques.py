"""Each technique fires where it should, and its moves agree with brute force."""

import inspect

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import deduce
from deduce.engine.options import level_rank, technique_named
from deduce.render.lessons import lesson_on
from techniques.catalogue import CATALOGUE
from techniques.core.grid import Grid
from techniques.core.search_context import Search
from techniques.core.squares import members
from techniques.core.technique import Method
from techniques.walls.connectivity import articulation_points, closers
from tests.support import oracle, strategies
from tests.support.engine import NAMED, candidates_for, steps_by

LINES = (oracle.FIXTURES / "technique-cases.txt").read_text().splitlines()
CASES = [line.split(" | ") for line in LINES if line and not line.startswith("//")]


def marks_of(steps):
    return {(p, True) for s in steps for p in s.shade} | {
        (p, False) for s in steps for p in s.circle
    }


@pytest.mark.parametrize(("name", "position", "expected"), CASES)
def test_case(name, position, expected):
    technique, puzzle = CATALOGUE.by_name[name], deduce.parse(position)
    steps = steps_by(technique, puzzle)
    found = marks_of(steps)
    told = {f"#r{r}c{c}" if shaded else f"(r{r}c{c})" for (r, c), shaded in found}
    assert told == set(expected.split()) - {"nothing"}
    if steps and technique.basis == "rules":
        solutions = oracle.solutions(puzzle.grid, puzzle.shaded, puzzle.circled)
        assert solutions and all(oracle.holds_in(step, solutions) for step in steps)
    if not technique.name.endswith("nested"):
        for view, move in oracle.views(puzzle):
            assert marks_of(steps_by(technique, view)) == {(move(p), mark) for p, mark in found}


@pytest.mark.parametrize("technique", list(CATALOGUE), ids=lambda technique: technique.name)
def test_catalogue_entry(technique, snapshot):
    fires = {expected != "nothing" for name, _, expected in CASES if name == technique.name}
    assert fires == {True, False}, "give it a case where it fires and one where it must not"
    for name in (technique.title, *technique.aliases):
        assert technique_named(CATALOGUE, name.upper()) is technique
    _, position, step, _ = lesson_on(technique)
    solutions = oracle.solutions(position.grid, position.shaded, position.circled)
    assert solutions and (technique.basis != "rules" or oracle.holds_in(step, solutions))
    assert step.text == snapshot


def test_levels_rise_along_the_catalogue():
    levels = [level_rank(technique.level) for technique in NAMED]
    assert levels == sorted(levels)


def test_a_wall_technique_shows_its_diagram_and_proof_above_its_code():
    for technique in CATALOGUE:
        if technique.method in (Method.WALL, Method.CLASH, Method.LONG):
            diagram, proof = inspect.getmodule(technique.move).__doc__.split("\n\n", 1)
            assert "->" in diagram and len(proof.split()) > 20


def test_every_move_on_any_right_position_follows_from_its_evidence_alone():
    techniques, used = [*NAMED, CATALOGUE.by_name["what-if"]], set()
    sources = strategies.puzzles() | st.sampled_from(strategies.SMALL_EXAMPLES)

    def check(position):
        for technique in techniques:
            for step in steps_by(technique, position)[:2]:
                used.add(technique)
                assert oracle.follows(position, step), step

    @settings(max_examples=200)
    @given(strategies.right_positions(sources))
    def check_at_random(drawn):
        check(drawn[0])

    check_at_random()
    for position in strategies.EXAMPLES:
        check(position)
    assert used == set(techniques)


@settings(max_examples=150)
@given(st.integers(2, 9), st.integers(2, 9), st.randoms(use_true_random=True))
def test_the_wall_test_agrees_with_networkx(height, width, rng):
    shaded = oracle.random_shading(rng, height, width, rng.randint(1, height * width))
    puzzle = deduce.Puzzle(grid=[[None] * width] * height, shaded=sorted(shaded))
    board = candidates_for(puzzle).board
    places, free = board.grid.geometry.places, board.open & ~board.beside_shade
    points = set(networkx.articulation_points(oracle.ground_graph(height, width, shaded)))
    expected = [square for square in members(free) if places[square] in points]
    assert members(closers(board, free)) == members(articulation_points(board, free)) == expected
    some = rng.getrandbits(height * width) & free
    assert articulation_points(board, some) == closers(board, some)
    for step in steps_by(CATALOGUE.by_name["connectivity"], puzzle):
        wall = {*step.because, *step.circle}
        pieces = networkx.connected_components(oracle.ground_graph(height, width, wall))
        assert set(step.cut_off) in [piece - shaded for piece in pieces]


@given(st.integers(2, 5), st.integers(2, 5), st.integers(1, 3), st.data())
def test_twins_at_a_distance_are_those_in_rows_and_then_in_columns(height, width, distance, data):
    row = st.lists(st.sampled_from([None, 0, 1]), min_size=width, max_size=width)
    rows = data.draw(st.lists(row, min_size=height, max_size=height))
    expected = [
        (r * width + c, (r + down) * width + c + across)
        for down, across in ((0, distance), (distance, 0))
        for r in range(height - down)
        for c in range(width - across)
        if rows[r][c] is not None and rows[r][c] == rows[r + down][c + across]
    ]
    assert Grid(rows).twins_apart(distance) == expected


@given(strategies.right_positions(st.sampled_from(strategies.SMALL_EXAMPLES)), st.data())
def test_knowing_a_solution_hides_no_move(drawn, data):
    position = data.draw(st.sampled_from([drawn[0], *strategies.EXAMPLES]))
    knowing = candidates_for(position)
    blind, still_open = Search(knowing.board), knowing.board.open
    for technique in CATALOGUE.of_method(Method.LONG):
        find = CATALOGUE.finders[technique]
        assert list(find(knowing, still_open)) == list(find(blind, still_open))
