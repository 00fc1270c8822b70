"""Requests that are only half sent are dropped."""

import select
import socket
from urllib.parse import urlsplit

import pytest

from tests.support.server import serving

IMPATIENT = """
from unittest.mock import AsyncMock
from deduce import cli
from deduce.web import guards, scheduler, server
server.SECONDS_FOR_HEADERS, guards.SECONDS_FOR_A_BODY = 0.3, 0.5
scheduler.Scheduler.start = AsyncMock()  # No request gets as far as a worker.
cli.main()
"""
POST = b"POST /api/check HTTP/1.1\r\nHost: here\r\nContent-Length: 999999\r\n\r\n"
HEAD = b"HEAD / HTTP/1.1\r\nHost: here\r\n\r\n"


@pytest.fixture(scope="module")
def connect():
    with serving("--workers", "1", launch=("-c", IMPATIENT)) as server:
        address = urlsplit(server.url)

        def connected(sent):
            connection = socket.create_connection((address.hostname, address.port), timeout=30)
            connection.sendall(sent)
            return connection

        yield connected


def all_that_comes(connection):
    with connection, connection.makefile("rb") as stream:
        return stream.read()


def test_each_half_sent_request_is_dropped(connect):
    silent, in_headers, second, in_body = map(connect, [b"", POST[:30], HEAD + POST[:30], POST])
    assert all_that_comes(silent) == all_that_comes(in_headers) == b""
    assert all_that_comes(second).count(b"HTTP/1.1 200") == 1
    # This comes after the time for headers, so that timer leaves a request that has begun alone.
    refusal = all_that_comes(in_body)
    assert refusal.startswith(b"HTTP/1.1 408") and b"did not arrive within 0.5 seconds" in refusal


@pytest.mark.parametrize("start", [POST[:30], POST], ids=["headers", "body"])
def test_a_trickle_does_not_put_it_off(connect, start):
    with connect(start) as connection:
        for _ in range(600):
            if select.select([connection], [], [], 0.05)[0]:
                return
            connection.send(b"x")
    pytest.fail("the connection is still open")
