"""Answers the POST routes without a server. The static site's Web Worker calls this module."""

import json
from functools import partial
from importlib import import_module

from pydantic import ValidationError

from deduce.app import bodies, phrasebooks
from deduce.app.job_results import Reply, outcome_of, with_warnings
from deduce.app.request_language import in_language, language_among, worded_for
from deduce.app.routes import POST_ROUTES
from deduce.errors import DeduceError
from deduce.runtime import limits

_EXAMPLE = json.dumps(bodies.EXAMPLE)


def call(path: str, body: str) -> tuple[int, str]:
    """Returns the HTTP status and the JSON that the server would answer with."""
    reply = outcome_of(partial(_reply, path, body))
    return reply.status, reply.body.decode()


def call_as_json(path: str, body: str) -> str:
    """Like `call`, but returns one JSON string, which is the cheapest to hand to JavaScript."""
    status, text = call(path, body)
    return json.dumps({"status": status, "text": text})


def warm_up() -> None:
    """Loads all that a hint needs, except the solver."""
    import_module("techniques.walls.unshaded_graph")
    for path in ("page/hint", "page/walkthrough", "page/rating", "api/check"):
        call(path, _EXAMPLE)
    call("api/parse", '{"text": "1 1/1 2"}')


def check_is_sound() -> None:
    """Raises if an engine that was restored from a snapshot does not work."""
    assert call("page/hint", _EXAMPLE)[0] == 200


def load_the_solver() -> None:
    import_module("pysat.solvers")


def _reply(path: str, body: str) -> Reply:
    route = POST_ROUTES.get(path)
    if route is None:
        return Reply(404, bodies.Refusal.body("Not Found"))
    languages, fields = phrasebooks.unpacked(), json.loads(body)
    try:
        request = route.body.model_validate(fields)
    except DeduceError as error:
        raise worded_for(fields, languages, error) from None
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, ("body", *problem["loc"])))
        return Reply(422, bodies.Refusal.body(f"{where}: {problem['msg']}"))
    warnings = request.warnings()
    job = partial(in_language, language_among(languages, request.language), route.job)
    if not isinstance(request, bodies.PuzzleRequest):
        return with_warnings(job(request), warnings)
    limit = min(request.work_limit or limits.SERVER_WORK, limits.SERVER_WORK)
    return with_warnings(
        job(request.puzzle(), **request.options() | {"work_limit": limit}), warnings
    )
