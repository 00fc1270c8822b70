"""Puts the API, the page and the workers together."""

import os
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import HTMLResponse

from deduce.app.page_words import index_page
from deduce.errors import OptionError
from deduce.languages.lookup import languages_with
from deduce.render.svg import page_styles
from deduce.runtime import limits
from deduce.runtime.version import __version__
from deduce.web.endpoints import router_for
from deduce.web.files import NO_CACHE, PageFiles
from deduce.web.guards import BodyGuard, handle_errors
from deduce.web.scheduler import Scheduler

_PAGE_HEADERS = {"Content-Security-Policy": "default-src 'self'; img-src 'self' data:"} | NO_CACHE


def create_app(
    *,
    allow_origins: Iterable[str] = (),
    workers: int | None = None,
    work_limit: int = limits.SERVER_WORK,
    catalogues: Iterable[str | os.PathLike[str]] = (),
) -> FastAPI:
    """The ASGI app, to run or to mount in a server of your own.

    `allow_origins` are the other sites whose pages may call it. `workers` is the number of
    processes in each of its two lanes, and `work_limit` the most that one request may use.
    `catalogues` are gettext files, each of which adds a language or changes our words in one.
    """
    if work_limit < 1 or (workers is not None and workers < 1):
        raise OptionError("the work limit and the number of workers must be at least 1")
    scheduler = Scheduler(workers, work_limit, languages := languages_with(catalogues))

    # A mounted app gets no lifespan events. Its workers then start on first use, and exit when
    # their pipes close.
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            await scheduler.start()
            yield
        finally:
            scheduler.stop()

    # FastAPI's documentation pages are off, since they load their scripts from another site.
    app = FastAPI(
        title="hitori-deduce",
        summary="Hints, walkthroughs and ratings for Hitori. A square is [row, column], from 1.",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.include_router(router_for(scheduler))
    app.mount("/static", PageFiles())

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def index() -> HTMLResponse:
        return HTMLResponse(index_page(languages), headers=_PAGE_HEADERS)

    @app.api_route("/page/board.css", methods=["GET", "HEAD"], include_in_schema=False)
    async def board_styles() -> Response:
        return Response(page_styles(), media_type="text/css")

    app.state.stop_work = scheduler.stop
    handle_errors(app, languages)
    app.add_middleware(BodyGuard)
    named = [allow_origins] if isinstance(allow_origins, str) else allow_origins
    if origins := [origin.rstrip("/") for origin in named]:
        app.add_middleware(CORSMiddleware, allow_origins=origins, allow_methods=["GET", "POST"])
    return app
