"""Makes a FastAPI endpoint for each entry in the table of routes, `deduce.app.routes`."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from deduce.app import bodies
from deduce.app.routes import ROUTES, GetRoute, PostRoute, Route
from deduce.web.scheduler import Scheduler

_Endpoint = Callable[..., Awaitable[Response]]
_LanguageCode = Annotated[str, Query(description=bodies.LANGUAGE_HELP)]
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": bodies.Refusal, "description": description}
    for status, description in {
        400: "The body cannot be read.",
        408: "The body took too long to arrive.",
        413: "The body is too large.",
        415: "A browser sent something other than JSON.",
        422: "The puzzle or an option is wrong.",
        503: "The queue is full; try again.",
    }.items()
}


def router_for(scheduler: Scheduler) -> APIRouter:
    router = APIRouter(responses=_REFUSALS, generate_unique_id_function=lambda route: route.name)
    for route in ROUTES:
        if isinstance(route, PostRoute):
            _add(router, route, _post_endpoint(route, scheduler), ["POST"])
        elif route.is_public:
            # HEAD is added apart from GET, to keep it out of /openapi.json.
            endpoint = _get_endpoint(route, scheduler)
            _add(router, route, endpoint, ["GET"])
            router.head(f"/{route.path}", include_in_schema=False)(endpoint)
        else:
            _add(router, route, _get_endpoint(route, scheduler), ["GET", "HEAD"])
    return router


def _add(router: APIRouter, route: Route, endpoint: _Endpoint, methods: list[str]) -> None:
    router.add_api_route(
        f"/{route.path}",
        endpoint,
        methods=methods,
        name=route.path.partition("/")[2],
        description=route.description,
        response_model=route.response_model,
        include_in_schema=route.is_public,
    )


def _post_endpoint(route: PostRoute, scheduler: Scheduler) -> _Endpoint:
    # FastAPI reads the body's model from this annotation, which mypy cannot evaluate.
    async def endpoint(request: route.body) -> Response:  # type: ignore[name-defined]
        return await scheduler.answer_post(route, request)

    return endpoint


def _get_endpoint(route: GetRoute, scheduler: Scheduler) -> _Endpoint:
    async def endpoint(language: _LanguageCode = "en") -> Response:
        return await scheduler.answer_get(route, language)

    return endpoint
