"""The page's files. Their types are pinned, since Windows takes its own from the registry, and a
browser refuses a script that comes as text/plain."""

import os
from pathlib import Path

from fastapi import Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).parent.parent / "app" / "static"
ALWAYS_ASK = {"Cache-Control": "no-cache"}
"""Or after an upgrade a browser would mix old scripts with new ones."""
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
        response.headers.update(ALWAYS_ASK)
        if pinned := _TYPES.get(Path(full_path).suffix):
            response.headers["content-type"] = f"{pinned}; charset=utf-8"
        return response
