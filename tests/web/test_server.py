"""How the server treats slips in a request, clients that leave, and being stopped."""

import asyncio
import json
import mimetypes
import os
import select
import signal
import socket
import sys
import time
from functools import partial
from urllib.parse import urlsplit

import httpx
import pytest

from deduce.web import create_app
from deduce.web.lanes import Lane
from techniques.catalogue import CATALOGUE
from tests.support.api_example import BODY
from tests.support.server import serving

ENDLESS = {"size": 30, "level": "extreme", "needs": "what-if-nested", "count": 50}


@pytest.mark.parametrize(
    ("route", "key", "meant"),
    [
        ("hint", "depht", "depth"),
        ("hint", "shade", "shaded"),
        ("hint", "Circles", "circled"),
        ("hint", "maxLevel", "max_level"),
        ("hint", "all", "all_moves"),
        ("hint", "wyh", "why"),
        ("explain", "rout", "route"),
        ("explain", "depth", None),
        ("generate", "levle", "level"),
    ],
)
def test_a_near_miss_gets_a_warning_or_if_strict_a_refusal(server, route, key, meant):
    body = ({} if route == "generate" else BODY) | {key: "nudge"}
    (warning,) = server.client.post(f"/api/{route}", json=body).json()["warnings"]
    assert key in warning and ("did you mean" in warning) == (f'"{meant}"' in warning) == bool(
        meant
    )
    refused = server.client.post(f"/api/{route}", json=body | {"strict": True})
    assert refused.status_code == 422 and key in refused.json()["message"]


def test_the_usual_extras_of_a_puzzle_file_get_no_warning(server):
    extras = dict.fromkeys(["solution", "source", "label", "grade", "author", "width", "size"], 1)
    assert "warnings" not in server.client.post("/api/hint", json=BODY | extras).json()
    assert server.client.post("/api/hint", json=BODY | {"strict": True}).status_code == 200
    assert server.client.post("/api/hint", json=BODY | extras | {"strict": True}).is_client_error


def test_the_techniques_are_listed_as_the_command_lists_them(server, run):
    listed = server.client.get("/api/techniques").json()["techniques"]
    assert [lesson["name"] for lesson in listed] == [technique.name for technique in CATALOGUE]
    assert listed == list(map(json.loads, run("techniques", "-f", "json").stdout.splitlines()))


@pytest.mark.parametrize(
    "path", ["/", "/static/main.js", "/page/board.css", "/api/techniques", "/openapi.json"]
)
def test_head(server, path):
    head, get = server.client.head(path), server.client.get(path)
    assert (head.status_code, head.content) == (200, b"")
    assert head.headers["content-type"] == get.headers["content-type"]


def test_a_content_type_has_no_case(server):
    headers = {
        "Origin": "https://friend.example",
        "Content-Type": "Application/JSON; charset=UTF-8",
    }
    assert server.client.post("/api/check", content=json.dumps(BODY), headers=headers).is_success


def test_the_systems_file_types_are_not_trusted(monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css", ".html"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("a.js")[0] == "text/plain"

    async def types():
        transport = httpx.ASGITransport(create_app())
        async with httpx.AsyncClient(transport=transport, base_url="http://site") as client:
            paths = ("/", "/static/main.js", "/static/style.css")
            return [(await client.get(path)).headers["content-type"] for path in paths]

    expected = [f"text/{name}; charset=utf-8" for name in ("html", "javascript", "css")]
    assert asyncio.run(types()) == expected


def send_without_waiting(server, wish):
    address, body = urlsplit(server.url), json.dumps(wish)
    connection = socket.create_connection((address.hostname, address.port))
    head = f"POST /api/generate HTTP/1.1\r\nHost: here\r\nContent-Length: {len(body)}\r\n\r\n"
    connection.sendall((head + body).encode())
    return connection


def fill_the_slow_lane(server):
    """The lane holds nine jobs. Sends ten, waits for the refusal, and returns the other nine."""
    connections = [send_without_waiting(server, ENDLESS) for _ in range(10)]
    (refused,), _, _ = select.select(connections, [], [], 50)
    with refused:
        assert refused.recv(100).startswith(b"HTTP/1.1 503")
    return [connection for connection in connections if connection is not refused]


def test_work_for_clients_that_have_gone_is_dropped():
    with serving("--workers", "1") as server:
        for connection in fill_the_slow_lane(server):
            connection.close()
        server.client.post("/api/hint", json=BODY)
        assert server.client.post("/api/generate", json={"count": 2}).status_code == 200


def test_a_job_that_has_begun_is_stopped_too():
    lane = Lane(1, queue=1, stops_abandoned_work=True)

    async def leave_and_come_back():
        await lane.run(partial(abs, 1))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(lane.run(partial(time.sleep, 100)), 0.2)
        return await asyncio.wait_for(lane.run(partial(abs, -7)), 50)

    try:
        assert asyncio.run(leave_and_come_back()) == 7
    finally:
        lane.stop()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_on_a_busy_server_is_quiet():
    with serving("--workers", "1") as server:
        connections = fill_the_slow_lane(server)
        os.kill(server.pid, signal.SIGINT)
        for connection in connections:
            with connection:
                assert connection.recv(100).startswith(b"HTTP/1.1 503")
        assert server.process.wait(20) == 130 and server.process.stderr.read() == ""
