"""The public API under /api, and the page's own private routes under /page."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

import deduce
from deduce.app import api_jobs, bodies, file_jobs, page_jobs, page_words, picture_job
from deduce.app.request_language import language_among
from deduce.render.svg import page_styles
from deduce.web.scheduler import Service

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": bodies.Refusal, "description": description}
    for status, description in {
        400: "The body cannot be read.",
        413: "The body is too large.",
        415: "A browser sent something other than JSON.",
        422: "The puzzle or an option is wrong.",
        503: "The queue is full; try again.",
    }.items()
}
_SHORT_TEXT = 5_000
_Code = Annotated[str, Query(description=bodies.LANGUAGE_HELP)]


def _is_short(request: bodies.ParseRequest) -> bool:
    return request.base64 is None and len(request.text or "") < _SHORT_TEXT


def api_routes(service: Service) -> APIRouter:
    api = APIRouter(
        prefix="/api", responses=_REFUSALS, generate_unique_id_function=lambda r: r.name
    )

    @api.post("/hint", response_model=deduce.Hint)
    async def hint(request: bodies.HintRequest) -> Response:
        """Checks the player's marks, and gives the easiest next move."""
        return await service.ask(partial(api_jobs.answer, deduce.hint), request)

    @api.post("/explain", response_model=deduce.Explanation)
    async def explain(request: bodies.ExplainRequest) -> Response:
        """Every step, from the player's right marks to the end."""
        return await service.ask(partial(api_jobs.answer, deduce.explain), request)

    @api.post("/check", response_model=deduce.Verdict)
    async def check(request: bodies.CheckRequest) -> Response:
        """One solution, several, or none and why."""
        return await service.ask(partial(api_jobs.answer, deduce.check), request)

    @api.post("/rate", response_model=deduce.Rating)
    async def rate(request: bodies.PuzzleRequest) -> Response:
        """How hard the puzzle is, and why."""
        return await service.ask(partial(api_jobs.answer, deduce.rate), request)

    @api.post("/parse", response_model=bodies.Parsed)
    async def parse(request: bodies.ParseRequest) -> Response:
        """Reads puzzles from text, a file or a picture, in any format that the commands read."""
        return await service.run(api_jobs.parse, request, quick=_is_short(request))

    @api.post("/generate", response_model=bodies.Generated)
    async def generate(request: bodies.GenerateRequest) -> Response:
        """Makes puzzles that have exactly one solution, at a level."""
        # Only these are sure to be found at once.
        wishes = (
            request.needs,
            request.uses,
            request.opening,
            request.grade,
            request.only,
            request.drill,
            request.draft,
            request.symmetry,
        )
        plain = request.count == 1 and not any(wishes)
        sure = request.size in range(5, 18) and request.level in (None, "easy", "medium")
        return await service.run(api_jobs.generate, request, quick=plain and sure)

    @api.head("/techniques", include_in_schema=False)
    @api.get("/techniques", response_model=bodies.Techniques)
    async def techniques(language: _Code = "en") -> Response:
        """Every technique, easiest first, with its rule, its proof and a worked example."""
        return await service.look_up(api_jobs.techniques, language)

    return api


def page_routes(service: Service) -> APIRouter:
    page = APIRouter(prefix="/page", include_in_schema=False)

    @page.api_route("/board.css", methods=["GET", "HEAD"])
    async def board_styles() -> Response:
        return Response(page_styles(), media_type="text/css")

    @page.api_route("/lessons", methods=["GET", "HEAD"])
    async def lessons(language: _Code = "en") -> Response:
        return await service.look_up(page_jobs.lessons, language)

    # In no lane, since the page shows nothing until it has them.
    @page.api_route("/words", methods=["GET", "HEAD"])
    async def words(language: _Code = "en") -> Response:
        reply = page_words.words(language_among(service.languages, language))
        return Response(reply.body, media_type="application/json")

    @page.post("/hint")
    async def hint(request: bodies.HintRequest) -> Response:
        return await service.ask(page_jobs.hint, request)

    @page.post("/walkthrough")
    async def walkthrough(request: bodies.ExplainRequest) -> Response:
        return await service.ask(page_jobs.walkthrough, request)

    @page.post("/rating")
    async def rating(request: bodies.PuzzleRequest) -> Response:
        return await service.ask(page_jobs.rating, request)

    @page.post("/read")
    async def read(request: bodies.ParseRequest) -> Response:
        return await service.run(file_jobs.read, request, quick=_is_short(request))

    @page.post("/drill")
    async def drill(request: bodies.DrillRequest) -> Response:
        return await service.run(page_jobs.drill, request)

    @page.post("/picture")
    async def picture(request: bodies.PictureRequest) -> Response:
        return await service.run(picture_job.picture, request)

    return page
