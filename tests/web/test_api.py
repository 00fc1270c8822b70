"""The HTTP API answers as the library does, and refuses bad input with a message."""

import asyncio
import base64
import json
import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from unittest.mock import AsyncMock

import httpx
import pytest
from fastapi import FastAPI

import deduce
from deduce.app.routes import POST_ROUTES
from deduce.languages.lookup import languages_with
from deduce.web import create_app
from deduce.web.lanes import Lane, UnavailableError
from deduce.web.scheduler import Scheduler
from techniques.catalogue import CATALOGUE
from tests.support import oracle
from tests.support.api_example import BODY, PUZZLE
from tests.support.command import run_in_a_new_process
from tests.support.programs import require

LOOSE = deduce.parse("1234/2341/3412/4122")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("explain", {"without": ["sandwich"], "convention": True}),
        ("explain", {"work_limit": 3}),
        ("hint", {}),
        ("hint", {"depth": "nudge", "near": [1, 1]}),
        ("hint", {"why": [4, 4]}),
        ("check", {}),
        ("rate", {}),
    ],
)
def test_it_answers_as_the_library_does(server, name, options):
    response = server.client.post(f"/api/{name}", json=BODY | options | {"unknown": 1})
    assert response.text == getattr(deduce, name)(PUZZLE, **options).model_dump_json()


def test_a_hard_puzzle_gets_the_same_answer_from_the_slow_lane(server):
    puzzle = oracle.fixture("nested.txt")
    assert deduce.rate(puzzle, work_limit=10_000).status == "gave-up"
    response = server.client.post("/api/rate", content=puzzle.model_dump_json())
    assert response.text == deduce.rate(puzzle).model_dump_json()


def test_a_search_that_the_quick_lane_stops_is_finished_in_the_slow_one(server):
    assert deduce.check(LOOSE, repair=True, work_limit=10_000).stopped
    response = server.client.post("/api/check", json={"grid": LOOSE.grid, "repair": True})
    assert response.text == deduce.check(LOOSE, repair=True).model_dump_json()


@pytest.mark.parametrize("route", ["api/check", "page/walkthrough"])
def test_a_full_slow_lane_costs_only_the_optional_search(route):
    async def run_here(job):
        return job()

    scheduler = Scheduler(1, 10**6, languages_with(()))
    scheduler.quick.run = run_here
    scheduler.slow.run = AsyncMock(side_effect=UnavailableError)
    request = POST_ROUTES[route].body(grid=LOOSE.grid, repair=True)
    body = asyncio.run(scheduler.answer_post(POST_ROUTES[route], request)).body.lower()
    assert scheduler.slow.run.called
    assert b"more than one solution" in body and b"was stopped early" in body


def test_parse_and_generate(server):
    file = base64.b64encode("12/21\n1/22\n".encode("utf-16")).decode()
    parsed = server.client.post("/api/parse", json={"base64": file}).json()
    assert [puzzle["grid"] for puzzle in parsed["puzzles"]] == [[[1, 2], [2, 1]]]
    assert "line 2" in parsed["errors"][0]
    wish = {"size": [5, 6], "level": "hard", "count": 2}
    made = server.client.post("/api/generate", json=wish).json()["puzzles"]
    assert [deduce.Puzzle(**puzzle) for puzzle in made] == list(deduce.generate(**wish))


@pytest.mark.parametrize(
    ("path", "content", "status", "words"),
    [
        ("hint", '{"grid": [[1, 2], [1]]}', 422, "row 2"),
        ("hint", json.dumps(BODY | {"depth": "all"}), 422, "depth"),
        ("hint", json.dumps(BODY | {"why": [9, 9]}), 422, "off the grid"),
        ("hint", json.dumps(BODY | {"without": ["\ud800"]}), 422, "without"),
        ("hint?depth=nudge", json.dumps(BODY), 422, "in the JSON body"),
        ("check", "{", 422, "JSON"),
        ("check", "[" * 100_000, 400, "body"),
        ("check", " " * (2**20 + 1), 413, "larger"),
        ("check", iter([b" " * 2**19] * 3), 413, "larger"),
        ("parse", '{"text": "5x5de#1"}', 422, "seed"),
        ("generate", '{"size": 99}', 422, "size"),
        ("nothing", "{}", 404, "Not Found"),
    ],
    ids=lambda value: str(value)[:12] if isinstance(value, str | int) else "chunked",
)
def test_bad_input_gets_a_message(server, path, content, status, words):
    response = server.client.post(f"/api/{path}", content=content)
    assert response.status_code == status and words in response.json()["message"]


def test_only_named_origins_are_let_in(server):
    def allowed(origin):
        response = server.client.post("/api/check", json=BODY, headers={"Origin": origin})
        return response.headers.get("access-control-allow-origin")

    assert allowed("https://friend.example") == "https://friend.example"
    assert allowed("https://stranger.example") is None
    form = server.client.post("/api/check", content="{}", headers={"Origin": "https://a.example"})
    assert form.status_code == 415


def test_a_site_can_mount_it_with_its_own_limit():
    site = FastAPI()
    site.mount("/hitori", create_app(workers=1, work_limit=2))

    async def visit():
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(site), base_url="http://site"
        ) as client:
            assert (await client.get("/hitori/static/main.js")).status_code == 200
            headers = {"Origin": "https://friend.example"}
            return await client.post(
                "/hitori/api/explain", json=BODY | {"work_limit": 10**9}, headers=headers
            )

    response = asyncio.run(visit())
    assert (
        response.json()["status"] == "gave-up"
        and "access-control-allow-origin" not in response.headers
    )


def test_a_full_queue_refuses_and_then_recovers():
    lane = Lane(1, queue=1)

    async def crowd():
        jobs = [lane.run(partial(time.sleep, 0)) for _ in range(3)]
        outcomes = await asyncio.gather(*jobs, return_exceptions=True)
        return outcomes, await lane.run(partial(abs, -7))

    outcomes, later = asyncio.run(crowd())
    lane.stop()
    assert [isinstance(one, UnavailableError) for one in outcomes] == [
        False,
        False,
        True,
    ] and later == 7


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_dead_workers_are_replaced(server):
    lists = Path(f"/proc/{server.pid}/task").glob("*/children")
    workers = [int(pid) for path in lists for pid in path.read_text().split()]
    assert len(workers) >= 4
    for pid in workers:
        os.kill(pid, signal.SIGKILL)
    assert all(server.client.post("/api/hint", json=BODY).status_code == 200 for _ in range(5))


def test_a_port_in_use(server):
    done = run_in_a_new_process("serve", "--port", server.url.rsplit(":", 1)[1])
    assert done.returncode == 2 and "already in use" in done.stderr


def test_every_technique_has_a_lesson_and_a_drill(server):
    families = server.client.get("/page/lessons").json()
    names = [technique.name for technique in CATALOGUE if technique.is_taught]
    assert sorted(v["name"] for family in families for v in family["variations"]) == sorted(names)
    for name in names[:3] + names[-3:-1]:
        drill = deduce.Puzzle(**server.client.post("/page/drill", json={"technique": name}).json())
        assert deduce.hint(drill).technique == name


def test_schemathesis_finds_no_server_error(server, tmp_path):
    command = Path(sys.executable).with_name("schemathesis")
    require(command.exists(), "schemathesis, from the extra 'dev'")
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    arguments = ["run", f"{server.url}/openapi.json", "--checks", checks, "--max-examples", "15"]
    arguments += ["--seed", "1", "--phases", "examples,fuzzing", "--request-timeout", "120"]
    done = subprocess.run([command, *arguments], capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 0, done.stdout[-3000:]
