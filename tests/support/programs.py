"""For tests that need a program or package which may not be installed."""

import os

import pytest


def require(present, what):
    """Skips a test whose program is missing; in CI, where all are installed, fails it."""
    if not present:
        (pytest.fail if os.environ.get("DEDUCE_REQUIRE_PROGRAMS") else pytest.skip)(f"needs {what}")
