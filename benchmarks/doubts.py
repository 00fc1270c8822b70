"""Crops and tiles pictures of whole grids, and counts the readings that have the right doubts.

python -m benchmarks.doubts [--folder FOLDER | --count 40] [--seed 1] [--keep FOLDER]

Without a folder the pictures are simulated. In a folder's pictures, the reader says where the grid
is.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import numpy
from PIL import Image

import deduce
from benchmarks.pictures import SIZES
from deduce.formats.picture_files import is_a_picture
from deduce.pictures.image_files import pixels_in
from deduce.pictures.reader import picked, readings_in
from training import framing, games
from training.boards import Drawn


def pictures_in(folder):
    for path in sorted(folder.iterdir()):
        if is_a_picture(content := path.read_bytes()):
            yield path.stem, Image.fromarray(pixels_in(content))


def simulated(count, seed):
    for index in range(count):
        random = Random(f"{seed}/{index}")
        puzzle = games.game(random.choice(SIZES), random, random.choice((0, 0.3, 0.6, 1)))
        picture_of = (games.screenshot, games.photo)[index % 2]
        yield f"{picture_of.__name__} {index}", picture_of(puzzle, random)[0]


def readings_of(image):
    try:
        return readings_in(numpy.asarray(image))
    except deduce.PuzzleError:
        return []


def cases_of(whole, random):
    """Each picture that is made from this one, with its kind and its number of grids."""
    yield "whole, trimmed", framing.trimmed(whole, random.uniform(0, 0.5)), 1
    for kind in framing.CROPS:
        if part := framing.cropped(whole, kind, random):
            yield kind, part, 1
    count, columns = random.choice(((2, 1), (2, 2), (4, 2), (6, 2)))
    tile = framing.trimmed(whole, random.uniform(0.2, 1))
    page = framing.tiled([tile] * count, columns, random.randint(10, 60))
    page.thumbnail((2000, 2000))
    yield "tiled", page, count


def outcome_of(readings, count):
    if not readings:
        return "refused"
    doubts = "+".join(picked(readings, None).puzzle.doubts) or "no doubt"
    return doubts if count in (1, len(readings)) else f"{doubts}, miscounted"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the pictures, named by outcome")
    arguments = parser.parse_args()
    folder, seed, outcomes = arguments.folder, arguments.seed, defaultdict(Counter)
    for name, image in pictures_in(folder) if folder else simulated(arguments.count, seed):
        readings = readings_of(image)
        outcomes["whole"][outcome_of(readings, 1)] += 1
        if not readings:
            continue
        whole = Drawn(image, picked(readings, None).corners)
        for kind, case, count in cases_of(whole, Random(f"{seed}/{name}")):
            outcomes[kind][outcome := outcome_of(readings_of(case), count)] += 1
            if arguments.keep:
                case.save(arguments.keep / f"{kind} - {outcome} - {name}.png", compress_level=1)
    for kind, counts in outcomes.items():
        print(f"{kind}: {dict(counts)}")


if __name__ == "__main__":
    main()
