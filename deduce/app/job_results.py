"""The reply that a job returns, and how errors and warnings become part of one."""

import json
import traceback
from collections.abc import Callable, Sequence
from typing import NamedTuple

from deduce.app.bodies import Refusal
from deduce.errors import DeduceError, PuzzleError
from deduce.models.base import Model


class Reply(NamedTuple):
    status: int
    body: bytes
    gave_up: bool = False
    stopped_a_search: bool = False
    """It has an answer, but more work might give a fuller one."""


def reply_about(result: Model, body: str) -> Reply:
    gave_up = getattr(result, "status", "") == "gave-up"
    return Reply(200, body.encode(), gave_up, bool(getattr(result, "stopped", ())))


Job = Callable[[], Reply]


def outcome_of(job: Job) -> Reply:
    """Runs the job, and turns any exception into a reply with an error status."""
    try:
        return job()
    except PuzzleError as error:
        return Reply(422, Refusal.body(str(error), needs_layout=error.needs_layout))
    except DeduceError as error:
        return Reply(422, Refusal.body(str(error)))
    except Exception:
        traceback.print_exc()
        return Reply(500, Refusal.body("Something went wrong in the engine."))


def with_warnings(reply: Reply, warnings: Sequence[str]) -> Reply:
    if not warnings:
        return reply
    # Splice the warnings in before the closing brace, since the JSON may be too large to parse
    # again.
    listed = json.dumps(warnings).encode()
    return reply._replace(body=reply.body[:-1] + b',"warnings":' + listed + b"}")
