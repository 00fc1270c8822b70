"""Serves the page's static files.

Their content types are fixed here, since Windows takes them from its registry, and a browser
refuses a script that comes as text/plain.
"""

import os
from pathlib import Path

from fastapi import Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).parent.parent / "app" / "static"
NO_CACHE = {"Cache-Control": "no-cache"}
"""Makes a browser revalidate each file, so that it never mixes old and new scripts."""
_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript"}


class PageFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER)

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers.update(NO_CACHE)
        if pinned := _TYPES.get(Path(full_path).suffix):
            response.headers["content-type"] = f"{pinned}; charset=utf-8"
        return response
