"""Decides which lane a job takes, and how much work it may do there."""

import asyncio
import os
from collections.abc import Callable, Sequence
from functools import partial

from fastapi import Response

from deduce.app import api_jobs
from deduce.app.bodies import HintRequest, PuzzleRequest, Request
from deduce.app.job_results import Reply, with_warnings
from deduce.app.request_language import Languages, in_language, language_among
from deduce.web.lanes import Lane

_QUICK_WORK = 10_000
_QUICK_SQUARES, _QUICK_SQUARES_FOR_A_HINT = 25 * 25, 50 * 50
_QUICK_QUEUE, _SLOW_QUEUE = 200, 8
_SLOW_NICENESS = 10
_LONGEST_ANSWER = 60.0


class Service:
    def __init__(self, workers: int | None, work_limit: int, languages: Languages) -> None:
        self.languages = languages
        size = workers or max(2, min(4, os.cpu_count() or 2))
        self.quick = Lane(size, _QUICK_QUEUE)
        self.slow = Lane(size, _SLOW_QUEUE, _SLOW_NICENESS, stops_abandoned_work=True)
        self._work_limit = work_limit

    async def start(self) -> None:
        for lane in (self.quick, self.slow):
            lane.start()
            await asyncio.gather(*(lane.run(api_jobs.warm_up) for _ in range(lane.size)))

    def stop(self) -> None:
        self.quick.stop()
        self.slow.stop()

    async def ask(self, job: Callable[..., Reply], request: PuzzleRequest) -> Response:
        """Tries with little work first. Work is a count, so the lane never changes the answer."""
        warnings = request.warnings()
        limit = min(request.work_limit or self._work_limit, self._work_limit)
        seconds = min(request.time_limit or _LONGEST_ANSWER, _LONGEST_ANSWER)
        options = request.options() | {"time_limit": seconds}
        asked = partial(self._worded(job, request.language), request.puzzle(), **options)
        most = _QUICK_SQUARES_FOR_A_HINT if isinstance(request, HintRequest) else _QUICK_SQUARES
        if request.height * request.width <= most:
            reply = await self.quick.run(partial(asked, work_limit=min(limit, _QUICK_WORK)))
            if not reply.gave_up or limit <= _QUICK_WORK:
                return _response(reply, warnings)
        return _response(await self.slow.run(partial(asked, work_limit=limit)), warnings)

    async def run(
        self, job: Callable[..., Reply], request: Request, quick: bool = False
    ) -> Response:
        """For a job that takes the request whole."""
        warnings = request.warnings()
        asked = partial(self._worded(job, request.language), request)
        return _response(await (self.quick if quick else self.slow).run(asked), warnings)

    async def look_up(self, job: Callable[..., Reply], language: str) -> Response:
        """For a job that takes only a language."""
        return _response(await self.quick.run(self._worded(job, language)), ())

    def _worded(self, job: Callable[..., Reply], language: str) -> Callable[..., Reply]:
        return partial(in_language, language_among(self.languages, language), job)


def _response(reply: Reply, warnings: Sequence[str]) -> Response:
    return Response(
        with_warnings(reply, warnings).body, reply.status, media_type="application/json"
    )
