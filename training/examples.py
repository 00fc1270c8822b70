"""Draws the examples that the networks learn from.

python -m training.examples FOLDER SEED COUNT
"""

import sys
from itertools import product
from pathlib import Path
from random import Random

import numpy

from deduce.pictures.pixels import evened, grey_of, resized
from deduce.pictures.tiles import pitch_of, standardised, tiles_of
from training import camera
from training.boards import Board, draw, hides_numbers
from training.styles import random_style

PATCH = 96
PITCHES = (10, 21)
"""The sides of the squares, in pixels, that the finder is to find."""
TILES_A_PICTURE = 30
UNLIKE_DIGITS = "ACDEFHKMNPRUVWXYacdefhkmnprux?"
"""Characters that are labelled as no number, so that a grid of letters is not read as numbers."""
STEP = 24
"""Pixel values are multiplied by this and rounded, to be stored as small integers."""


def random_board(random, style):
    rows, columns = random.randint(4, 8), random.randint(4, 8)
    places = list(product(range(rows), range(columns)))
    largest = random.choice((9, 9, 9, 12, 15, 25, 30))
    is_sparse = style.frame == "lines" and random.random() < (0.7 if style.heavy_every else 0.08)
    empty = random.uniform(0.4, 0.8) if is_sparse else 0

    def number():
        if random.random() < empty:
            return None
        if random.random() < 0.012:
            return random.choice(UNLIKE_DIGITS)
        return 0 if random.random() < 0.01 else random.randint(1, largest)

    shaded, share = set(), random.choice((0, 0.1, 0.3, 0.6, 1)) * (not is_sparse)
    for row, column in random.sample(places, round(share * len(places))):
        beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        if not beside & shaded or random.random() < 0.02:
            shaded.add((row, column))
    share = random.choice((0, 0, 0.15, 0.5, 1)) * (not is_sparse)
    circled = {place for place in places if place not in shaded and random.random() < share}
    return Board([[number() for _ in range(columns)] for _ in range(rows)], shaded, circled)


def random_picture(random):
    on_paper = random.random() < 0.45
    style = random_style(random, on_paper)
    board = random_board(random, style)
    margin = [
        random.choice((70, 100, 130) if on_paper or style.labels else (0, 4, 12, 70, 130))
        for _ in "ltrb"
    ]
    drawn = draw(board, style, random, margin)
    if on_paper:
        return board, style, camera.photographed(drawn, random.uniform(0.45, 1), random)
    smallest = max(0.28, 0.15 / style.digit_height)
    return board, style, camera.captured(drawn, min(1, random.uniform(smallest, 1.3)), random)


def finder_example(grey, corners, random):
    """A patch of the picture, and a heat map of the middles of its squares. The map is empty if the
    squares are far outside `PITCHES`, so that the finder learns to ignore those.
    """
    is_in_range = random.random() < 0.9
    pitch = random.uniform(*PITCHES) if is_in_range else random.choice((4.5, 6, 34, 45))
    small = resized(grey, pitch / pitch_of(corners))
    corners = corners * small.shape[::-1] / grey.shape[::-1]
    middles = (corners[:-1, :-1] + corners[1:, 1:] + corners[1:, :-1] + corners[:-1, 1:]).reshape(
        -1, 2
    ) / 4
    even = evened(small)
    start = [random.randint(*sorted((0, side - PATCH))) for side in even.shape]
    patch = numpy.pad(even, PATCH)[PATCH + start[0] :, PATCH + start[1] :][:PATCH, :PATCH]
    steps = 2 * numpy.arange(PATCH // 2) + 1
    across = (steps + start[1] - middles[:, :1]) ** 2
    down = (steps + start[0] - middles[:, 1:]) ** 2
    nearest = (across[:, None] + down[:, :, None]).min(0)
    heat = numpy.exp(-nearest / (2 * (0.15 * pitch) ** 2)) * is_in_range
    return (patch * STEP).round().astype(numpy.int8), (heat * 255).astype(numpy.uint8)


def reader_examples(grey, corners, board, style, random):
    noise = numpy.random.default_rng(random.getrandbits(32))
    misplaced = noise.normal(0, 0.03, corners.shape) + noise.normal(0, 0.035, 2)
    tiles = tiles_of(grey, corners + misplaced * pitch_of(corners), random.uniform(1, 1.2))
    places = list(product(*map(range, tiles.shape[:2])))
    for place in random.sample(places, min(len(places), TILES_A_PICTURE)):
        is_shaded, number = place in board.shaded, board.grid[place[0]][place[1]]
        is_seen = isinstance(number, int) and not (is_shaded and hides_numbers(style))
        digits = divmod(number, 10) if is_seen else (0, 10)
        mark = (
            2 if is_shaded and style.shade in ("pencil", "cross") else int(place in board.circled)
        )
        tile = (standardised(tiles[place]) * STEP).round().clip(-127, 127)
        yield tile.astype(numpy.int8), (*digits, mark)


def main(folder, seed, count):
    random, patches, tiles = Random(seed), [], []
    for _ in range(int(count)):
        board, style, (image, corners) = random_picture(random)
        grey = grey_of(numpy.asarray(image))
        patches += [finder_example(grey, corners, random) for _ in range(3)]
        tiles += reader_examples(grey, corners, board, style, random)
    Path(folder).mkdir(exist_ok=True)
    for name, examples in (("finder", patches), ("reader", tiles)):
        shown, wanted = map(numpy.array, zip(*examples, strict=True))
        numpy.savez(Path(folder, f"{name}-{seed}.npz"), shown=shown, wanted=wanted)


if __name__ == "__main__":
    main(*sys.argv[1:])
