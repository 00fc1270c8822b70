"""Runs the app under uvicorn, and closes connections that never finish a request's headers.

uvicorn has no such limit: any byte cancels its keep-alive timer. So a timer of our own runs on each
connection whenever the app has no request from it. `BodyGuard` limits the wait for a body.
"""

import asyncio
import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import uvicorn
from fastapi import FastAPI
from starlette.types import Receive, Scope, Send
from uvicorn.protocols.http.auto import AutoHTTPProtocol

SECONDS_FOR_HEADERS = 10.0
_TIMER = "deduce.idle_timer"


class _IdleTimer:
    def __init__(self) -> None:
        self._requests = 0
        self._transport: asyncio.BaseTransport | None = None
        self._pending: asyncio.TimerHandle | None = None

    def watch(self, transport: asyncio.BaseTransport | None) -> None:
        self._transport = transport
        self._restart()

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._requests += 1
        self._restart()
        try:
            yield
        finally:
            self._requests -= 1
            self._restart()

    def _restart(self) -> None:
        if self._pending:
            self._pending.cancel()
        if self._transport and not self._requests:
            loop = asyncio.get_running_loop()
            self._pending = loop.call_later(SECONDS_FOR_HEADERS, self._transport.close)


# mypy cannot follow a base class that uvicorn chooses when it is imported.
class _Connection(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
    def __init__(self, *, app_state: dict[str, Any], **arguments: Any) -> None:
        self._idle_timer = _IdleTimer()
        # The app finds this in the `state` of each request on the connection.
        super().__init__(app_state=app_state | {_TIMER: self._idle_timer}, **arguments)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._idle_timer.watch(transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._idle_timer.watch(None)
        super().connection_lost(error)


def run(app: FastAPI, listener: socket.socket) -> None:
    async def timed_app(scope: Scope, receive: Receive, send: Send) -> None:
        with scope["state"][_TIMER].paused() if scope["type"] == "http" else nullcontext():
            await app(scope, receive, send)

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # Stopping the workers gives running requests a 503 at once. Logging is off so that
            # requests which are cut off print no errors.
            logging.disable()
            app.state.stop_work()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        timed_app, http=_Connection, ws="none", log_level="warning", timeout_graceful_shutdown=2
    )
    Server(config).run([listener])
