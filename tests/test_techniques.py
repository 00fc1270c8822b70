import random

import networkx
import pytest

import deduce
from deduce.engine.boards import blank_board, marked_board
from deduce.engine.recording import step_of
from deduce.engine.repertoire import level_rank, repertoire_of, technique_named
from deduce.render.lessons import lesson_on
from techniques.catalogue import BY_NAME, CATALOGUE
from techniques.core.squares import members
from techniques.named import NAMED
from techniques.walls.connectivity import articulation_points
from tests import oracle

LINES = (oracle.FIXTURES / "technique-cases.txt").read_text().splitlines()
CASES = [line.split(" | ") for line in LINES if line and not line.startswith("//")]


def steps_by(technique, puzzle):
    board = marked_board(blank_board(puzzle), puzzle)
    find = repertoire_of().named.get(technique, technique.find)
    return [step_of(board.grid, move.argued(board)) for move in find(board, board.open)]


def marks_of(steps):
    return {(p, True) for s in steps for p in s.shade} | {
        (p, False) for s in steps for p in s.circle
    }


@pytest.mark.parametrize(("name", "position", "expected"), CASES)
def test_case(name, position, expected):
    technique, puzzle = BY_NAME[name], deduce.parse(position)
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


@pytest.mark.parametrize("technique", CATALOGUE, ids=lambda technique: technique.name)
def test_catalogue_entry(technique, snapshot):
    fires = {expected != "nothing" for name, _, expected in CASES if name == technique.name}
    assert fires == {True, False}, "give it a case where it fires and one where it must not"
    for name in (technique.title, *technique.aliases):
        assert technique_named(name.upper()) is technique
    _, position, step = lesson_on(technique)
    solutions = oracle.solutions(position.grid, position.shaded, position.circled)
    assert solutions and (technique.basis != "rules" or oracle.holds_in(step, solutions))
    assert step.text == snapshot


def test_levels_rise_along_the_catalogue():
    levels = [level_rank(technique.level) for technique in NAMED]
    assert levels == sorted(levels)


def test_every_move_on_any_right_position_follows_from_its_evidence_alone():
    rng, used = random.Random(1), set()
    for puzzle in oracle.random_puzzles(1, 250):
        if not (solutions := oracle.solutions(puzzle.grid)):
            continue
        solution = rng.choice(solutions)
        known = [p for p in oracle.places(puzzle.grid) if rng.random() < 0.15]
        shaded = {p for p in known if p in solution}
        position = puzzle.with_marks(sorted(shaded), sorted(set(known) - shaded))
        for technique in (*NAMED, BY_NAME["what-if"]):
            for step in steps_by(technique, position)[:2]:
                used.add(step.technique)
                assert oracle.follows(position, step), (position, step)
    assert len(used) >= len(NAMED) - 3


def test_the_wall_test_agrees_with_networkx():
    rng = random.Random(2)
    for _ in range(150):
        height, width = rng.randint(2, 9), rng.randint(2, 9)
        shaded = oracle.random_shading(rng, height, width, rng.randint(1, height * width))
        puzzle = deduce.Puzzle(grid=[[None] * width] * height, shaded=sorted(shaded))
        board = marked_board(blank_board(puzzle), puzzle)
        places, free = board.grid.geometry.places, board.open & ~board.beside_shade
        points = set(networkx.articulation_points(oracle.ground_graph(height, width, shaded)))
        expected = {square for square in members(free) if places[square] in points}
        assert set(members(board.walls.closers & free)) == expected
        assert set(articulation_points(board)) & set(members(free)) == expected
        for step in steps_by(BY_NAME["connectivity"], puzzle):
            wall = {*step.because, *step.circle}
            pieces = networkx.connected_components(oracle.ground_graph(height, width, wall))
            assert set(step.cut_off) in [piece - shaded for piece in pieces]
