"""Simple brute-force answers to compare the product with, and seeded random puzzles."""

import random
from functools import cache
from itertools import product
from pathlib import Path

import networkx

import deduce

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "fixtures"
REFERENCE = "31455/54213/32441/33541/42435"


def places(grid):
    return [(r, c) for r in range(1, len(grid) + 1) for c in range(1, len(grid[0]) + 1)]


@cache
def beside(place):
    r, c = place
    return frozenset({(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)})


def joined(squares):
    squares = set(squares)
    frontier = [squares.pop()]
    for place in frontier:
        reached = squares & beside(place)
        frontier += reached
        squares -= reached
    return not squares


def solutions(grid, shaded=(), circled=()):
    """Every solution that fits the marks, by trying both marks on each square in turn."""
    return list(_solutions(tuple(map(tuple, grid)), frozenset(shaded), frozenset(circled)))


@cache
def _solutions(grid, shaded, circled):
    every, found = places(grid), []

    def extend(index, shades, seen):
        if index == len(every):
            found.append(shades)
            return
        r, c = place = every[index]
        number = grid[r - 1][c - 1]
        uses = set() if number is None else {("row", r, number), ("column", c, number)}
        if place not in shaded and not uses & seen:
            extend(index + 1, shades, seen | uses)
        may_be_shaded = place not in circled and not beside(place) & shades
        # What is cut off stays so: its squares beside the wall can never be shaded.
        if may_be_shaded and joined(set(every) - shades - {place}):
            extend(index + 1, shades | {place}, seen)

    extend(0, frozenset(), frozenset())
    return found


def holds_in(step, found):
    return all(set(step.shade) <= s and not set(step.circle) & s for s in found)


def ground_graph(height, width, shaded):
    graph = networkx.grid_2d_graph(range(1, height + 1), range(1, width + 1))
    graph.remove_nodes_from(shaded)
    return graph


def random_shading(rng, height, width, tries=None):
    every = places([[0] * width] * height)
    shaded = set()
    for place in rng.sample(every, tries or len(every)):
        if not beside(place) & shaded and joined(set(every) - shaded - {place}):
            shaded.add(place)
    return shaded


def random_grid(rng, largest=5):
    """Mostly solvable, often uniquely; sometimes with a slip, a blank or no plan at all."""
    height, width = rng.randint(2, largest), rng.randint(2, largest)
    side = max(height, width)
    if rng.random() < 0.1:
        return [[rng.randint(0, side) for _ in range(width)] for _ in range(height)]
    down, across = rng.sample(range(side), height), rng.sample(range(side), width)
    grid = [[(r + c) % side + 1 for c in across] for r in down]
    shaded = random_shading(rng, height, width)
    for r, c in sorted(shaded):
        line = [p for p in places(grid) if (p[0] == r or p[1] == c) and p not in shaded]
        y, x = rng.choice(line)
        grid[r - 1][c - 1] = grid[y - 1][x - 1]
    if rng.random() < 0.3:
        grid[rng.randrange(height)][rng.randrange(width)] = rng.choice([None, *range(1, side + 1)])
    return grid


def random_puzzles(seed, count, largest=5):
    rng = random.Random(seed)
    return [deduce.Puzzle(grid=random_grid(rng, largest)) for _ in range(count)]


def fixture(name):
    return next(deduce.read(FIXTURES / name))


def follows(position, step):
    """Whether each conclusion is forced by the cited squares, trying every way to mark them."""
    grid, every = position.grid, set(places(position.grid))
    for square in step.shade + step.circle:
        marks = dict.fromkeys(position.circled, False) | dict.fromkeys(position.shaded, True)
        fixed = {p: marks[p] for p in step.because if p in marks} | {square: square in step.circle}
        free = [p for p in step.because if p not in fixed]
        for choice in product((False, True), repeat=len(free)):
            trial = fixed | dict(zip(free, choice, strict=True))
            shaded = {p for p in trial if trial[p]}
            kept = [(r, c, grid[r - 1][c - 1]) for r, c in trial.keys() - shaded]
            uses = [use for r, c, n in kept if n is not None for use in ((r, 0, n), (0, c, n))]
            apart = not any(beside(p) & shaded for p in shaded)
            if apart and len(set(uses)) == len(uses) and joined(every - shaded):
                return False
    return True


def views(puzzle):
    """The puzzle turned and mirrored in all eight ways, each with where it sends a square."""
    for flip_rows, flip_columns, swap in product((False, True), repeat=3):

        def move(place, flip_rows=flip_rows, flip_columns=flip_columns, swap=swap):
            r = puzzle.height + 1 - place[0] if flip_rows else place[0]
            c = puzzle.width + 1 - place[1] if flip_columns else place[1]
            return (c, r) if swap else (r, c)

        cells = {move((r, c)): puzzle.grid[r - 1][c - 1] for r, c in places(puzzle.grid)}
        height, width = max(cells)
        grid = [[cells[r, c] for c in range(1, width + 1)] for r in range(1, height + 1)]
        shaded, circled = list(map(move, puzzle.shaded)), list(map(move, puzzle.circled))
        yield deduce.Puzzle(grid=grid, shaded=shaded, circled=circled), move


def twins(grid, place):
    r, c = place
    in_line = (p for p in places(grid) if (p[0] == r) != (p[1] == c))
    number = grid[r - 1][c - 1]
    return {(y, x) for y, x in in_line if number is not None and grid[y - 1][x - 1] == number}


def routine_shades(position):
    """The new shades that circling neighbours and shading twins give, and nothing else."""
    grid, shaded = position.grid, set(position.shaded)
    while True:
        kept = {p for p in places(grid) if beside(p) & shaded} | set(position.circled)
        more = {twin for place in kept for twin in twins(grid, place)} - shaded
        if not more:
            return shaded - set(position.shaded)
        shaded |= more
