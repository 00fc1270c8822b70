"""How a flat page looks from an angle."""

import numpy

from deduce.pictures.pixels import Array


def homography(sources: Array, targets: Array) -> Array:
    """The 3 by 3 matrix that best takes four or more points to their targets."""
    (x, y), (u, v) = sources.T, targets.T
    one, zero = numpy.ones(len(x)), numpy.zeros(len(x))
    across = numpy.stack([x, y, one, zero, zero, zero, -u * x, -u * y], 1)
    down = numpy.stack([zero, zero, zero, x, y, one, -v * x, -v * y], 1)
    terms = numpy.linalg.lstsq(numpy.vstack([across, down]), numpy.hstack([u, v]), rcond=None)[0]
    return numpy.append(terms, 1).reshape(3, 3)


def projected(matrix: Array, points: Array) -> Array:
    raised = points @ matrix[:, :2].T + matrix[:, 2]
    flat: Array = raised[..., :2] / raised[..., 2:]
    return flat
