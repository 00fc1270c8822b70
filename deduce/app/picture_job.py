"""Reads a puzzle from a picture for the page. The browser sends pixels, so Pillow is not needed."""

import json
from base64 import b64decode, b64encode
from typing import Any

from deduce.app.bodies import PictureRequest, Refusal
from deduce.app.job_results import Reply
from deduce.errors import MissingExtraError, PuzzleError
from deduce.languages.language import Language
from deduce.runtime.extras import require_extra


def picture(request: PictureRequest, language: Language) -> Reply:
    """Returns the puzzle, the grid's outline in the picture, a straightened image of the grid, and
    the outlines of all the grids that `pick` chooses among.

    The status is 501 if the extra `pictures` is not installed.
    """
    try:
        require_extra("pictures", "reading a picture", only="numpy")
    except MissingExtraError as error:
        return Reply(501, Refusal.body(str(language.in_its_words(error))))
    import numpy

    from deduce.pictures import reader, tiles
    from deduce.pictures.lattice import between, is_convex, outline_of

    try:
        pixels = numpy.frombuffer(b64decode(request.rgb, validate=True), numpy.uint8)
        colours = pixels.reshape(request.height, request.width, 3)
    except ValueError:
        raise PuzzleError('"rgb" must be three bytes for each pixel, in base 64') from None
    if request.outline is None:
        readings = reader.readings_in(colours)
        puzzle, corners = reader.picked(readings, request.pick)
    elif is_convex(outline := numpy.array(request.outline)):
        readings = [reader.read_outlined(colours, between(outline, *request.size))]
        puzzle, corners = readings[0]
    else:
        raise PuzzleError("the corners cross over each other. Drag each to one corner of the grid")
    straight = numpy.hstack(list(numpy.hstack(list(tiles.tiles_of(colours, corners, reach=1)))))
    answer: dict[str, Any] = {
        "puzzle": puzzle.model_dump(),
        "outline": outline_of(corners),
        "grids": [outline_of(one.corners) for one in readings],
        "straightened": {
            "height": straight.shape[0],
            "width": straight.shape[1],
            "rgb": b64encode(straight.round().astype(numpy.uint8).tobytes()).decode(),
        },
    }
    return Reply(200, json.dumps(answer).encode())
