"""Decides which lane a job takes, and how much work it may do there."""

import asyncio
import os
from collections.abc import Callable
from functools import partial

from fastapi import Response

from deduce.app import api_jobs
from deduce.app.bodies import HintRequest, PuzzleRequest, Request
from deduce.app.job_results import Job, Reply, with_warnings
from deduce.app.request_language import Languages, in_language, language_among
from deduce.app.routes import GetRoute, PostRoute
from deduce.web.lanes import Lane, UnavailableError

_QUICK_WORK = 10_000
_QUICK_SQUARES, _QUICK_SQUARES_FOR_A_HINT = 25 * 25, 50 * 50
_QUICK_QUEUE, _SLOW_QUEUE = 200, 8
_SLOW_NICENESS = 10
_LONGEST_ANSWER = 60.0


class Scheduler:
    def __init__(self, workers: int | None, work_limit: int, languages: Languages) -> None:
        self._languages = languages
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

    async def answer_post(self, route: PostRoute, request: Request) -> Response:
        warnings = request.warnings()
        job = self._in_language(route.job, request.language)
        if isinstance(request, PuzzleRequest):
            reply = await self._run_on_puzzle(job, request)
        else:
            lane = self.quick if route.is_quick(request) else self.slow
            reply = await lane.run(partial(job, request))
        return _response(with_warnings(reply, warnings))

    async def answer_get(self, route: GetRoute, language: str) -> Response:
        job = self._in_language(route.job, language)
        return _response(await self.quick.run(job) if route.needs_worker else job())

    async def _run_on_puzzle(self, job: Callable[..., Reply], request: PuzzleRequest) -> Reply:
        """Tries the quick lane with a low work limit, and then the slow lane if that was too low.

        Work is counted in steps and not in seconds, so the lane never changes the answer. Only if
        the slow lane is full does an answer go out without its optional searches.
        """
        limit = min(request.work_limit or self._work_limit, self._work_limit)
        seconds = min(request.time_limit or _LONGEST_ANSWER, _LONGEST_ANSWER)
        options = request.options() | {"time_limit": seconds}
        asked = partial(job, request.puzzle(), **options)
        in_full = partial(asked, work_limit=limit)
        most = _QUICK_SQUARES_FOR_A_HINT if isinstance(request, HintRequest) else _QUICK_SQUARES
        if request.height * request.width <= most:
            reply = await self.quick.run(partial(asked, work_limit=min(limit, _QUICK_WORK)))
            if limit <= _QUICK_WORK or not (reply.gave_up or reply.stopped_a_search):
                return reply
            if not reply.gave_up:
                return await self._improved(reply, in_full)
        return await self.slow.run(in_full)

    async def _improved(self, reply: Reply, in_full: Job) -> Reply:
        try:
            fuller = await self.slow.run(in_full)
        except UnavailableError:
            return reply
        return reply if fuller.gave_up else fuller

    def _in_language(self, job: Callable[..., Reply], language: str) -> Callable[..., Reply]:
        return partial(in_language, language_among(self._languages, language), job)


def _response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, media_type="application/json")
