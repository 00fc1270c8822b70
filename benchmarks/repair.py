"""Mistypes one number in published puzzles, and measures `check --repair` on those left without a
solution. With --fit it also fits the weights that rank the repairs.

    python benchmarks/repair.py PUZZLES [--slips 2000] [--seed 1] [--fit]
"""

import argparse
from random import Random
from statistics import mean, median
from time import process_time

import deduce
from deduce.engine.board_setup import grid_of
from deduce.questions.repair.likelihood import Looks, looks_of
from deduce.sat.repairs import Repairer
from techniques.core.budget import Budget

TIMED_SIDE = 12


def mistyped(puzzle, random):
    """The puzzle with a slip, and the change that undoes it."""
    grid = [list(row) for row in puzzle.grid]
    row, column = random.randrange(puzzle.height), random.randrange(puzzle.width)
    right, largest = grid[row][column], max(map(max, grid))
    grid[row][column] = random.choice([n for n in range(1, largest + 1) if n != right])
    return deduce.Puzzle(grid=grid), (row + 1, column + 1), right


def timed(puzzle, repair):
    start = process_time()
    return deduce.check(puzzle, repair=repair), process_time() - start


def fit(slips):
    """Fits the weights by a conditional logit: the true repair against the others of its grid."""
    import numpy
    from scipy.optimize import minimize
    from scipy.special import logsumexp

    contests = []
    for puzzle, place, right in slips:
        grid, budget = grid_of(puzzle), Budget()
        found = list(Repairer(grid, budget).single(grid.with_twins))
        truth = {grid.geometry.square_at(*place): right}
        looks = numpy.array([looks_of(grid, one, budget) for one in found])
        contests += [(looks, i) for i, one in enumerate(found) if one.numbers == truth]

    def surprise(weights):
        lost = sum(logsumexp(looks @ weights) - looks[true] @ weights for looks, true in contests)
        return lost + 0.1 * weights @ weights

    return Looks(*minimize(surprise, numpy.zeros(len(Looks._fields))).x.round(2).tolist())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles")
    parser.add_argument("--slips", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    random = Random(arguments.seed)
    puzzles = [puzzle for puzzle in deduce.read(arguments.puzzles) if puzzle.height <= 15]
    slips, results, ratios = [], [], []
    for _ in range(arguments.slips):
        puzzle, place, _ = slip = mistyped(random.choice(puzzles), random)
        verdict, plain = timed(puzzle, repair=False)
        if verdict.status == "no-solution":
            verdict, repairing = timed(puzzle, repair=True)
            suspects = list(dict.fromkeys(one.changes[0].square for one in verdict.repairs))
            slips.append(slip)
            results.append((place in suspects, suspects[:1] == [place], len(suspects)))
            ratios += [repairing / plain] * (puzzle.height == TIMED_SIDE)
    found, first, suspects = map(mean, zip(*results, strict=True))
    print(f"{len(slips)} without a solution: slip found {found:.1%}, first {first:.1%}")
    print(f"{suspects:.2f} suspects a puzzle")
    if ratios:
        print(f"at {TIMED_SIDE}x{TIMED_SIDE}, a median of {median(ratios):.2f} plain checks")
    if arguments.fit:
        print(f"WEIGHTS = {fit(slips)}")


if __name__ == "__main__":
    main()
