"""From pixels to a puzzle: find the grid, turn it upright, and read its numbers and marks."""

from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

import numpy

from deduce.errors import PuzzleError
from deduce.languages.language import Message
from deduce.models.base import Places
from deduce.models.puzzle import Doubt, Puzzle
from deduce.pictures import disambiguate
from deduce.pictures.cut_off import is_cut_off
from deduce.pictures.digits import EMPTY, chances_in, chances_of
from deduce.pictures.grid_finder import area_of, grids_in, overlap
from deduce.pictures.lattice import Lattice
from deduce.pictures.marks import marks_in
from deduce.pictures.networks import read_tiles
from deduce.pictures.pixels import Array, grey_of
from deduce.pictures.split_grid import parts_of
from deduce.pictures.tiles import standardised, tiles_of
from deduce.pictures.trim_grid import grid_within
from techniques.core.squares import set_of

LONGEST_SIDE = 30
_SURE, _SURE_IN_SHADE = 0.9, 0.97
_CLOSER = 0.85
_FEWEST_NUMBERS = 0.15
_MOST_GAPS = 0.1
_UNTRUSTED, _MOST_UNSURE = 0.3, 0.4
"""The shares of unsure squares at which a reading is doubted, and past which it is refused."""
_MOST_FAILURES = 3
_AS_LARGE = 0.85
_SCRAP = 9
_TILES_FOR_THE_WAY_UP = 60


class Reading(NamedTuple):
    puzzle: Puzzle
    corners: Array
    """Where its squares meet in the picture: (rows + 1, columns + 1, 2)."""


class _Look(NamedTuple):
    """A candidate grid's corners and tiles, and the reader network's chances for them."""

    corners: Array
    tiles: Array
    chances: Array
    marks: Array


def read_picture(colours: Array, pick: int | None = None) -> Reading:
    """Reads the largest grid, or the one that `pick` counts to, from 1 and in reading order."""
    return picked(readings_in(colours), pick)


def readings_in(colours: Array) -> list[Reading]:
    """Every grid in the picture, row by row from the top left. There is at least one."""
    grey, failures = grey_of(colours), 0
    legible: list[Reading] = []
    illegible: list[Reading] = []
    for lattice in grids_in(grey):
        if failures < _MOST_FAILURES and not _is_among(lattice.corners, legible):
            found = _readings_of(colours, grey, lattice)
            legible += filter(_is_legible, found)
            illegible += filterfalse(_is_legible, found)
            failures += not any(map(_is_legible, found))
    if not legible:
        raise _unreadable(has_a_grid=bool(illegible))
    # A large grid may be the one that was meant, however little of it can be read. A small one
    # with few numbers is more likely a scrap of a crossword.
    large = _AS_LARGE * max(area_of(one.corners) for one in legible)
    readings = [one for one in legible if area_of(one.corners) > large or _numbers_in(one) > _SCRAP]
    for one in illegible:
        if area_of(one.corners) > large and not _is_among(one.corners, readings):
            readings.append(one)
    has_others = len(readings) > 1
    return [_with_doubts(grey, one, has_others) for one in _in_reading_order(readings)]


def picked(readings: list[Reading], pick: int | None) -> Reading:
    if pick is None:
        largest = max(area_of(one.corners) for one in readings)
        return next(one for one in readings if area_of(one.corners) > _AS_LARGE * largest)
    if not 1 <= pick <= len(readings):
        raise PuzzleError(
            Message.counted(
                "there is no grid {number}: {count} grid was found in the picture",
                "there is no grid {number}: {count} grids were found in the picture",
                len(readings),
                number=pick,
            )
        )
    return readings[pick - 1]


def _readings_of(colours: Array, grey: Array, lattice: Lattice) -> list[Reading]:
    """The grids of numbers that a candidate turns out to be: usually one, or none."""
    if max(lattice.strengths.shape) > LONGEST_SIDE:
        return []
    whole = _read(colours, _upright_and_trimmed(colours, grey, lattice))
    parts = [_read(colours, _look_at(colours, corners)) for corners in parts_of(*whole)]
    return list(filter(_has_numbers, parts or [whole]))


def _numbers_in(reading: Reading) -> int:
    return sum(number is not None for row in reading.puzzle.grid for number in row)


def _has_numbers(reading: Reading) -> bool:
    return _numbers_in(reading) >= _FEWEST_NUMBERS * reading.puzzle.height * reading.puzzle.width


def _is_legible(reading: Reading) -> bool:
    return _unsure_share(reading.puzzle) <= _MOST_UNSURE


def _is_among(corners: Array, readings: list[Reading]) -> bool:
    return any(overlap(corners, one.corners) for one in readings)


def _in_reading_order(readings: list[Reading]) -> Iterator[Reading]:
    """A row of grids is the highest one, and those that start above its middle."""
    rest = sorted(readings, key=lambda one: one.corners[..., 1].min())
    while rest:
        middle = rest[0].corners[..., 1].mean()
        count = sum(one.corners[..., 1].min() <= middle for one in rest)
        yield from sorted(rest[:count], key=lambda one: one.corners[..., 0].mean())
        rest = rest[count:]


def _unsure_share(puzzle: Puzzle) -> float:
    return len(puzzle.unsure or ()) / (puzzle.height * puzzle.width)


def _with_doubts(grey: Array, reading: Reading, has_others: bool = False) -> Reading:
    puzzle, corners = reading
    applies: dict[Doubt, bool] = {
        "cut-off": is_cut_off(grey, corners, puzzle),
        "other-grids": has_others,
        "unreadable": _unsure_share(puzzle) >= _UNTRUSTED,
    }
    doubts = tuple(doubt for doubt in applies if applies[doubt])
    return Reading(puzzle.model_copy(update={"doubts": doubts}), corners)


def _unreadable(has_a_grid: bool) -> PuzzleError:
    if has_a_grid:
        problem = Message.of("the picture has a grid, but its numbers cannot be made out")
    else:
        problem = Message.of("no grid of numbers was found in the picture")
    return PuzzleError(
        Message.of(
            "{problem}. Crop or retake it so that the whole grid is sharp and fills most of it, or "
            "type the numbers",
            problem=problem,
        )
    )


def read_outlined(colours: Array, corners: Array) -> Reading:
    """Reads a grid whose corners are given, after working out which way up it is."""
    grey = grey_of(colours)
    upright = numpy.rot90(corners, _turns_to_upright(grey, corners))
    return _with_doubts(grey, _read(colours, _look_at(colours, upright)))


def _turns_to_upright(grey: Array, corners: Array) -> int:
    tiles = standardised(tiles_of(grey, corners))
    tiles = tiles.reshape(-1, *tiles.shape[2:])
    answers = read_tiles(tiles[:: 1 + len(tiles) // _TILES_FOR_THE_WAY_UP])
    votes = (1 - answers["units"][:, 10]) @ numpy.log(answers["turns"] + 0.01)
    return -int(votes.argmax())


def _look_at(colours: Array, corners: Array) -> _Look:
    tiles = tiles_of(colours, corners)
    shape = tiles.shape[:2]
    answers = read_tiles(standardised(grey_of(tiles)).reshape(-1, *tiles.shape[2:4]))
    marks = answers["mark"].T.reshape(3, *shape)
    return _Look(corners, tiles, chances_of(answers, max(shape)), marks)


def _upright_and_trimmed(colours: Array, grey: Array, lattice: Lattice) -> _Look:
    turns = _turns_to_upright(grey, lattice.corners)
    corners, strengths = numpy.rot90(lattice.corners, turns), numpy.rot90(lattice.strengths, turns)
    look = _look_at(colours, corners)
    numbers = numpy.where(look.chances.max(1) > _SURE, look.chances.argmax(1), EMPTY)
    rows, columns = grid_within(numbers.reshape(strengths.shape), strengths)
    kept = corners[rows.start : rows.stop + 1, columns.start : columns.stop + 1]
    return look if kept.shape == corners.shape else _look_at(colours, kept)


def _read(colours: Array, look: _Look) -> Reading:
    corners, tiles, chances, mark_chances = look
    shape, columns = tiles.shape[:2], tiles.shape[1]
    numbers, is_unclear = chances.argmax(1).reshape(shape), (chances.max(1) < _SURE).reshape(shape)
    marks = marks_in(tiles, numbers, is_unclear, mark_chances)
    numbers[marks.hidden] = EMPTY
    read, unsure = numbers.ravel().tolist(), marks.doubtful | is_unclear & ~marks.hidden
    if (legible := marks.shaded & ~marks.hidden).any():
        unsure[legible] |= _is_shaky(colours, corners, legible, numbers[legible])
    if (gaps := (numbers == EMPTY) & ~marks.shaded).mean() < _MOST_GAPS:
        # In a grid that is otherwise full, a gap is more likely a number that was not seen.
        unsure |= gaps
        hidden = set_of(numpy.flatnonzero((numbers == EMPTY) & marks.shaded).tolist())
        read, suspects = disambiguate.best_reading(chances, read, columns, hidden)
        unsure.flat[sorted(suspects)] = True
    fields = {"shaded": marks.shaded, "circled": marks.circled, "unsure": unsure}
    places = {name: _places(flags) for name, flags in fields.items()}
    grid = disambiguate.grid_of(read, columns).rows
    return Reading(Puzzle.model_validate({"grid": grid} | places), corners)


def _is_shaky(colours: Array, corners: Array, squares: Array, numbers: Array) -> Array:
    """Whether each of these shaded squares has a doubtful number. A shade makes a number hard to
    read, so each is read again from a closer crop.
    """
    answers = read_tiles(standardised(tiles_of(grey_of(colours), corners, _CLOSER)[squares]))
    is_shaky: Array = chances_in(answers)[numpy.arange(len(numbers)), numbers] < _SURE_IN_SHADE
    return is_shaky


def _places(flags: Array) -> Places:
    return tuple((row + 1, column + 1) for row, column in numpy.argwhere(flags).tolist())
