"""Blanks half the numbers of each 8x8 to 12x12 puzzle, marks a third of its shades, and times
`generate` on that draft.

    python benchmarks/drafts.py PUZZLES
"""

import argparse
from itertools import product
from random import Random
from statistics import median
from time import process_time

import deduce


def draft_of(puzzle, random):
    (solution,) = deduce.check(puzzle).solutions
    grid = [list(row) for row in puzzle.grid]
    places = list(product(range(puzzle.height), range(puzzle.width)))
    for row, column in random.sample(places, len(places) // 2):
        grid[row][column] = None
    return deduce.Puzzle(grid=grid, shaded=random.sample(solution, len(solution) // 3))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles")
    random, times, finished = Random(1), [], 0
    for puzzle in deduce.read(parser.parse_args().puzzles):
        if 8 <= puzzle.height <= 12:
            draft, start = draft_of(puzzle, random), process_time()
            verdict = deduce.check(next(deduce.generate(draft=draft)))
            times.append(process_time() - start)
            finished += verdict.status == "solved" and {*draft.shaded} <= {*verdict.solutions[0]}
    print(f"{finished} of {len(times)}: median {median(times):.2f} s, worst {max(times):.2f} s")


if __name__ == "__main__":
    main()
