"""Drives WebKit, the engine of Safari. Playwright can drive it only in a build of its own."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx

from tests.support.programs import require

_PATIENCE_SECONDS = 60
_POLL_SECONDS = 0.05


class WebKit:
    """One WebDriver session. It has no screenshots, since that call hangs in this driver."""

    def __init__(self, client):
        self._client = client
        self._session = "/session"
        self._session += "/" + self._post("", capabilities={})["sessionId"]

    def _post(self, path, **body):
        answer = self._client.post(self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, url):
        self._post("/url", url=url)

    def evaluate(self, expression, *arguments):
        return self._post("/execute/sync", script=f"return {expression}", args=arguments)

    def wait_for(self, selector, text=""):
        """Returns the element, once it is there and has the text."""
        find = """[...document.querySelectorAll(arguments[0])]
            .find((element) => element.textContent.includes(arguments[1]))"""
        found = _eventually(lambda: self.evaluate(find, selector, text))
        assert found, f"no {selector} with {text!r} in: {self.evaluate('document.body.innerText')}"
        return found

    def click(self, selector):
        (reference,) = self.wait_for(selector).values()
        path = f"{self._session}/element/{reference}/click"
        # A button that has just come under the pointer takes no click for a moment.
        assert _eventually(lambda: self._client.post(path, json={}).is_success), selector

    def close(self):
        self._client.delete(self._session)


@contextmanager
def webkit():
    present = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
    require(present, "WebKitWebDriver and Xvfb, which .ci/programs installs")
    with ExitStack() as stack:
        screen = stack.enter_context(_running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE))
        display = screen.stdout.readline().decode().strip()
        # The page follows the browser, which would follow the machine.
        environment = os.environ | {
            "DISPLAY": f":{display}",
            "LC_ALL": "C",
            "no_proxy": "127.0.0.1",
        }
        port = _free_port()
        stack.enter_context(_running("WebKitWebDriver", f"--port={port}", env=environment))
        client = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=_PATIENCE_SECONDS, trust_env=False
        )
        stack.enter_context(client)
        assert _eventually(lambda: client.get("/status")), "WebKitWebDriver did not start"
        browser = WebKit(client)
        stack.callback(browser.close)
        yield browser


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _eventually(attempt):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(httpx.ConnectError):
            if outcome := attempt():
                return outcome
        time.sleep(_POLL_SECONDS)
    return None
