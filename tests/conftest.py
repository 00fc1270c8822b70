import subprocess
import sys

import pytest

from tests.oracle import ROOT


@pytest.fixture
def run():
    """Runs the real command. No run may end in a traceback."""

    def command(*arguments, stdin=None, **options):
        done = subprocess.run(
            [sys.executable, "-m", "deduce", *map(str, arguments)],
            input=stdin or "",
            capture_output=True,
            encoding="utf-8",
            **{"cwd": ROOT, **options},
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return command
