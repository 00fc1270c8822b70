"""One position, as a puzzle and as the body of a request to the API."""

import json

import deduce
from tests.support import oracle

PUZZLE = deduce.parse(oracle.REFERENCE).with_marks([(3, 2)])
BODY = json.loads(PUZZLE.model_dump_json())
