"""Starts and stops a server for the tests."""

import re
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import httpx


@contextmanager
def serving(*options, launch=("-m", "deduce")):
    """A real `deduce serve` on a free loopback port. `launch` is what Python is to run."""
    command = [sys.executable, *launch, "serve", "--port", "0", *options]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    try:
        url = re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
            client.get("/")
            yield SimpleNamespace(url=url, client=client, pid=process.pid, process=process)
    finally:
        process.terminate()
        errors = process.communicate(timeout=20)[1]
    assert "Traceback" not in errors, errors
