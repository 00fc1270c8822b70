"""The page's rules.js, run in node, finds the same broken rules as the Python code."""

import json
import random
import shutil
import subprocess
from itertools import combinations
from pathlib import Path

import networkx
import pytest

import deduce
from deduce.proof.rules import Rules, share_a_side
from tests.support.engine import candidates_for
from tests.support.oracle import ROOT, ground_graph, places, random_grid, random_shading, solutions
from tests.support.programs import require

POSITIONS = 600


def random_position(rng):
    """A solution, a solution with one slip, shades that break no rule, or any shades at all."""
    grid = random_grid(rng)
    squares = places(grid)
    kind = rng.choice(["solved", "slip", "legal", "wild"])
    if kind == "wild":
        shaded = set(rng.sample(squares, rng.randint(0, len(squares))))
    elif kind != "legal" and (found := solutions(grid)):
        shaded = set(rng.choice(found))
    else:
        shaded = random_shading(rng, len(grid), len(grid[0]))
    if kind == "slip":
        shaded ^= {rng.choice(squares)}
    circled_share = rng.choice([0, 0.5, 1])
    circled = [one for one in squares if one not in shaded and rng.random() < circled_share]
    if rng.random() < 0.2:
        for row, column in rng.sample(squares, 3):
            grid[row - 1][column - 1] = None
    return deduce.Puzzle(grid=grid, shaded=sorted(shaded), circled=circled)


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    """Each random position, with what rules.js found in it."""
    require(shutil.which("node"), "node")
    rng = random.Random(1)
    positions = [random_position(rng) for _ in range(POSITIONS)]
    # Node takes .js files for modules only beside a package.json that says so.
    scripts = tmp_path_factory.mktemp("scripts")
    shutil.copytree(ROOT / "deduce/app/static", scripts, dirs_exist_ok=True)
    (scripts / "package.json").write_text('{"type": "module"}')
    printed = subprocess.check_output(
        ["node", Path(__file__).with_name("inspect_positions.mjs"), scripts],
        input=json.dumps([position.model_dump() for position in positions]),
        text=True,
        timeout=60,
    )
    return list(zip(positions, json.loads(printed), strict=True))


def as_set(squares):
    return set(map(tuple, squares))


def twin_pairs(position, among):
    rules = Rules(position)
    return {frozenset((one, twin)) for one in among for twin in rules.twins(one) if twin in among}


def test_the_same_marks_break_a_rule(cases):
    for position, found in cases:
        touching = [pair for pair in combinations(position.shaded, 2) if share_a_side(*pair)]
        repeated = twin_pairs(position, position.circled)
        assert as_set(found["broken"]) == set().union(*touching, *repeated), position


def test_the_same_twins_are_left_unshaded(cases):
    for position, found in cases:
        unshaded = set(places(position.grid)) - set(position.shaded)
        groups = map(as_set, found["repeats"])
        pairs = {frozenset(pair) for group in groups for pair in combinations(group, 2)}
        assert pairs == twin_pairs(position, unshaded), position


def test_all_but_one_largest_region_is_cut_off(cases):
    for position, found in cases:
        assert bool(found["cutOff"]) == Rules(position).cut(set(position.shaded)), position
        graph = ground_graph(position.height, position.width, position.shaded)
        regions = list(networkx.connected_components(graph)) or [set()]
        rest = set(graph) - as_set(found["cutOff"])
        assert rest in regions and len(rest) == max(map(len, regions)), position


def test_the_same_positions_are_solved(cases):
    for position, found in cases:
        assert found["solved"] == Rules(position).is_solution(set(position.shaded)), position
        assert found["solved"] == candidates_for(position).board.is_solved(), position


def test_the_positions_are_of_every_kind(cases):
    kinds = {
        "solved": [found["solved"] for _, found in cases],
        "a broken rule": [bool(found["broken"]) for _, found in cases],
        "only twins": [
            bool(found["repeats"]) and not (found["broken"] or found["cutOff"])
            for _, found in cases
        ],
        "only a cut": [
            bool(found["cutOff"]) and not (found["broken"] or found["repeats"])
            for _, found in cases
        ],
        "blanks": [any(None in row for row in position.grid) for position, _ in cases],
        "not square": [position.height != position.width for position, _ in cases],
    }
    for kind, matches in kinds.items():
        assert sum(matches) >= 5, kind
