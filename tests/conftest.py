"""Settings and fixtures for all the tests."""

import gc
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from tests.support.command import run_in_a_new_process, run_in_this_process
from tests.support.programs import require
from tests.support.server import serving

# Read when numpy loads. Its spare threads would spin on the core that the other tests are using.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# The same examples on every run, and no clock: speed belongs in the benchmarks.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# How long to wait for the page. It is no test of speed, so it allows for a busy machine.
PATIENCE_MS = 30_000


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker("browser")


def pytest_collection_finish():
    # The modules and the tests live to the end, so the garbage collector need not walk them.
    gc.freeze()


@pytest.fixture
def run():
    """Runs the command in this process, unless it is given an option for a new one, like `env`."""

    def command(*arguments, stdin="", **options):
        if options:
            return run_in_a_new_process(*arguments, stdin=stdin, **options)
        return run_in_this_process(*arguments, stdin=stdin)

    return command


@pytest.fixture(scope="module")
def browser():
    # The headless shell opens a page in far less time than the whole browser does.
    names = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    require(path, "Chromium on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        # The page follows the browser, which would follow the machine.
        yield playwright.chromium.launch(executable_path=path, args=["--accept-lang=en-US"])


@pytest.fixture
def page(browser):
    """A browser page. A console error fails the test; `page.requests` has what it fetched."""
    page, errors = browser.new_context().new_page(), []
    page.set_default_timeout(PATIENCE_MS)
    page.requests = []
    page.on("request", lambda request: page.requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(str(error)))
    # The browser logs a 422 as an error, but that is how the API refuses bad input.
    page.on(
        "console", lambda m: m.type == "error" and "422" not in m.text and errors.append(m.text)
    )
    yield page
    page.context.close()
    assert not errors


@pytest.fixture(scope="session")
def server():
    with serving("--allow-origin", "https://friend.example") as running:
        yield running
