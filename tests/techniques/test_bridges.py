"""Bridges: twins that join two walls whichever of them is shaded."""

import random
from itertools import combinations, product

import pytest

import deduce
from techniques.catalogue import CATALOGUE
from techniques.core.technique import Method
from tests.support import oracle
from tests.support.engine import steps_by

BRIDGE = CATALOGUE.by_name["bridge"]
LONG = [technique for technique in CATALOGUE if technique.method is Method.LONG]


def bridged_position(rng, side=7):
    """Some shades, and open pairs of twins close together. Every other square is blank."""
    grid = [[None] * side for _ in range(side)]
    shaded = oracle.random_shading(rng, side, side, rng.randint(6, 14))
    circled = {p for p in oracle.places(grid) if oracle.beside(p) & shaded}
    free = [p for p in oracle.places(grid) if p not in shaded | circled]
    rng.shuffle(free)
    for number, (one, other) in enumerate(combinations(free, 2)):
        apart = sorted(abs(a - b) for a, b in zip(one, other, strict=True))
        if apart == [0, 2] and all(grid[r - 1][c - 1] is None for r, c in (one, other)):
            grid[one[0] - 1][one[1] - 1] = grid[other[0] - 1][other[1] - 1] = number
    return deduce.Puzzle(grid=grid, shaded=sorted(shaded), circled=sorted(circled))


@pytest.fixture(scope="module")
def bridge_steps():
    rng = random.Random(1)
    positions = [bridged_position(rng) for _ in range(150)]
    found = [(position, step) for position in positions for step in steps_by(BRIDGE, position)]
    # Leave out positions with no solution, where the bridges cut the grid by themselves.
    found = [pair for pair in found if not cuts_every_way(pair[0], None, pair[1].bridges)]
    assert len(found) > 100 and {len(step.bridges) for _, step in found} >= {1, 2, 3}
    return found


def cuts_every_way(position, square, pairs):
    every = set(oracle.places(position.grid))
    return not any(
        oracle.joined(every - {*position.shaded, square, *way}) for way in product(*pairs)
    )


def test_a_wall_is_closed_however_the_bridges_are_shaded(bridge_steps):
    for position, step in bridge_steps[::2]:
        assert oracle.follows(position, step)
        squares = [square for pair in step.bridges for square in pair]
        assert len(set(squares)) == len(squares) and set(squares) <= set(step.because)
        assert all(other in oracle.twins(position.grid, one) for one, other in step.bridges)


def test_no_bridge_could_be_spared(bridge_steps):
    for position, step in bridge_steps:
        (square,) = step.circle
        assert cuts_every_way(position, square, step.bridges)
        for fewer in combinations(step.bridges, len(step.bridges) - 1):
            assert not cuts_every_way(position, square, fewer)


def test_the_fewest_bridges_are_used_whichever_way_the_grid_is_turned(bridge_steps):
    for position in {position for position, _ in bridge_steps[:25]}:
        used = {step.circle[0]: len(step.bridges) for step in steps_by(BRIDGE, position)}
        for view, move in oracle.views(position):
            turned = {step.circle[0]: len(step.bridges) for step in steps_by(BRIDGE, view)}
            assert turned == {move(square): number for square, number in used.items()}


def test_every_long_technique_follows_from_its_evidence_in_real_puzzles():
    for drilled in LONG:
        position = next(deduce.generate(drill=drilled.name))
        (solution,) = deduce.check(position).solutions
        assert steps_by(drilled, position)
        for step in (step for technique in LONG for step in steps_by(technique, position)[:1]):
            assert oracle.holds_in(step, [set(solution)]) and oracle.follows(position, step)
