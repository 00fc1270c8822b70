"""Reads simulated screenshots, and simulated photos with pencil marks, of part-solved puzzles.

python -m benchmarks.pictures [--count 100] [--seed 1] [--keep FOLDER]
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

import numpy

import deduce
from deduce.pictures.reader import read_picture
from training import games

SIZES = (4, 5, 6, 8, 8, 8, 9, 10, 12, 12, 15, 17, 25, (6, 9), (10, 7))


def outcome_of(puzzle, style, image, tally):
    try:
        read = read_picture(numpy.asarray(image)).puzzle
    except deduce.PuzzleError:
        return "refused"
    if (read.height, read.width) != (puzzle.height, puzzle.width):
        return "wrong size"
    wrong = games.misread(puzzle, style, read)
    tally["squares"] += puzzle.height * puzzle.width
    tally["unsure"] += len(read.unsure)
    for mark in ("shaded", "circled"):
        tally[mark] += len(getattr(puzzle, mark))
        tally[f"{mark} misread"] += len({*getattr(puzzle, mark)} ^ {*getattr(read, mark)})
    return "silently wrong" if wrong - {*read.unsure} else "wrong but flagged" if wrong else "exact"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the pictures that were not exact")
    arguments = parser.parse_args()
    for picture_of in (games.screenshot, games.photo):
        outcomes, tally = Counter(), Counter()
        for index in range(arguments.count):
            random = Random(f"{arguments.seed}/{picture_of.__name__}/{index}")
            puzzle = games.game(random.choice(SIZES), random, random.choice((0, 0.3, 0.6, 1)))
            image, style = picture_of(puzzle, random)
            outcomes[outcome := outcome_of(puzzle, style, image, tally)] += 1
            if arguments.keep and outcome != "exact":
                image.save(arguments.keep / f"{picture_of.__name__} {index} {outcome}.png")
        print(f"{picture_of.__name__}: {dict(outcomes)}\n    {dict(tally)}")


if __name__ == "__main__":
    main()
