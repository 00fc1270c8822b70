"""Sorts the squares into groups that look alike, any of which might be an app's way to shade."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy

from deduce.pictures.pixels import Array, grey_of

_FACE = slice(7, 33)
"""The part of a tile that is clear of the lines."""
_ALIKE = 20
"""Colours that differ by less than this, out of 255, count as the same."""
_FLAT_SHARE = 0.3
_DARK_PAPER = 85


class Group(NamedTuple):
    members: Array
    """True or false for each square, as (rows, columns)."""
    odds: float
    """The logarithm of the odds that these are shades, by their looks alone."""


def groups_in(tiles: Array, is_empty: Array) -> Iterator[Group]:
    """Yields the groups of colour tiles that look alike, except numbers on plain paper."""
    if is_empty.all():
        return
    faces = tiles[:, :, _FACE, _FACE]
    raw = _backgrounds(faces)
    marks = grey_of(faces) - grey_of(raw)[..., None, None]
    darkest, lightest = numpy.percentile(marks[:, :, 3:-3, 3:-3], (2, 98), (2, 3))
    ink = numpy.asarray(numpy.where(lightest > -darkest, lightest, darkest))
    colours = _evenly_lit(raw)
    clusters = list(_clusters(colours))
    is_paper = max(clusters, key=lambda one: (touching(one).sum(), one.sum()))
    paper, usual_ink = numpy.median(colours[is_paper], 0), numpy.median(ink[~is_empty])
    for members in clusters:
        if members is not is_paper:
            inks = ink[members & ~is_empty]
            is_inverted = bool(inks.size) and bool(numpy.median(inks) * usual_ink < 0)
            yield Group(members, _odds(numpy.median(colours[members], 0), paper, is_inverted))
    if _is_flat(raw):
        yield from _by_their_numbers(marks, ink, ~is_empty)
    for members, odds in ((is_empty & ~is_paper, -3.0), (is_empty & is_paper, -5.5)):
        if members.any():
            yield Group(members, odds)


def under_a_cursor(tiles: Array) -> Array:
    """The squares that a cursor may be on, hiding a mark: in a screenshot, one or two squares with
    a colour that no other has.
    """
    colours = _backgrounds(tiles[:, :, _FACE, _FACE])
    flat = colours.reshape(-1, 3)
    is_alone = (numpy.abs(flat[:, None] - flat).max(2) < 2 * _ALIKE).sum(1) == 1
    alone: Array = is_alone.reshape(colours.shape[:2]) & (is_alone.sum() <= 2 and _is_flat(colours))
    return alone


def touching(members: Array) -> Array:
    """The members that share a side with another member."""
    padded = numpy.pad(members, 1)
    beside = padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
    both: Array = members & beside
    return both


def _backgrounds(faces: Array) -> Array:
    """Each square's background: the median colour of its smoother half, which has little ink."""
    rows, columns, side, _, _ = faces.shape
    roughness = numpy.hypot(*numpy.gradient(grey_of(faces), axis=(2, 3))).reshape(rows, columns, -1)
    smooth = numpy.argsort(roughness, -1, kind="stable")[..., : side * side // 2, None]
    colours: Array = numpy.median(
        numpy.take_along_axis(faces.reshape(rows, columns, -1, 3), smooth, 2), 2
    )
    return colours


def _is_flat(colours: Array) -> bool:
    """Whether this is a screenshot, where many squares far apart have the very same colour."""
    flat = colours.reshape(-1, 3)
    same = (numpy.abs(flat[:, None] - flat).max(2) < 2).mean(1)
    return bool(same.max() > _FLAT_SHARE)


def _evenly_lit(colours: Array) -> Array:
    """The colours with a photo's uneven light removed. Each square is judged against its side
    neighbours, since those of a shade are unshaded. It must differ from nearly all of them, so that
    the edge of a shadow does not count.
    """
    if _is_flat(colours):
        return colours
    padded = numpy.pad(colours, ((1, 1), (1, 1), (0, 0)), "reflect")
    sides = numpy.stack([padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]])
    paper = numpy.median(colours, (0, 1))
    order = numpy.argsort(grey_of(sides), 0)[..., None]
    ranked = numpy.take_along_axis(sides, order, 0)
    if grey_of(paper) < _DARK_PAPER * 0.8:
        lighter: Array = paper + (colours - ranked[2]).clip(0)
        return lighter
    is_darker = grey_of(colours) < grey_of(ranked[1])
    darker: Array = paper * numpy.where(is_darker[..., None], colours / (ranked[1] + 1), 1)
    return darker


def _clusters(colours: Array) -> Iterator[Array]:
    flat = colours.reshape(-1, 3)
    alike = numpy.abs(flat[:, None] - flat).max(2) < _ALIKE * (0.5 if _is_flat(colours) else 1.25)
    left = numpy.ones(len(flat), bool)
    while left.any():
        members = alike[int(((alike & left).sum(1) * left).argmax())] & left
        left &= ~members
        yield members.reshape(colours.shape[:2])


def _odds(colour: Array, paper: Array, is_inverted: bool) -> float:
    ratio = float(grey_of(colour) / (grey_of(paper) + 1))
    tint = float(numpy.ptp(colour / (paper + 8)) if ratio < 1 else numpy.ptp(colour - paper) / 255)
    is_grey = tint < 0.13 or numpy.ptp(colour) < 12
    if ratio < 0.5:
        odds = 5.0 if is_grey or ratio < 0.3 else 1.0
    elif grey_of(paper) < _DARK_PAPER:
        odds = 0.0 if is_grey else -2.0
    elif ratio < 0.85:
        odds = (3.0 if ratio < 0.68 else 1.0) if is_grey else -2.5
    else:
        odds = -2.0 if is_grey and ratio < 1 else -5.0
    return odds + 2.5 * is_inverted


def _by_their_numbers(marks: Array, ink: Array, plain: Array) -> Iterator[Group]:
    """The groups whose numbers are faint or small, which is how some apps show a shade."""
    if plain.sum() < 4:
        return
    strong = marks * numpy.sign(ink)[..., None, None] > 0.5 * numpy.abs(ink)[..., None, None]
    heights = strong[:, :, :, 4:-4].any(3).sum(2)
    is_faint = numpy.abs(ink) < 0.55 * numpy.median(numpy.abs(ink[plain]))
    is_small = heights < 0.8 * numpy.median(heights[plain])
    for members in (is_faint, is_faint | is_small):
        if (members & plain).any():
            yield Group(members & plain, 0.5)
