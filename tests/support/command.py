"""Two ways to run the `deduce` command. Neither lets it end in a traceback."""

import gc
import io
import os
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from unittest import mock

from deduce import cli
from tests.support.oracle import ROOT

DEDUCE = [sys.executable, "-m", "deduce"]


def run_in_a_new_process(*arguments, stdin="", **options):
    """As a shell would. The options are those of `subprocess.run`."""
    done = subprocess.run(
        [*DEDUCE, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        **{"cwd": ROOT, **options},
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def run_in_this_process(*arguments, stdin=""):
    """Calls the command's `main`, which saves starting Python and loading the product."""
    argv = ["deduce", *map(str, arguments)]
    typed = io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode())), "utf-8")
    stdout = io.TextIOWrapper(io.BytesIO(), "utf-8")
    stderr = io.TextIOWrapper(io.BytesIO(), "utf-8")
    status = 0
    with (
        chdir(ROOT),
        mock.patch.object(sys, "argv", argv),
        mock.patch.object(sys, "stdin", typed),
        redirect_stdout(stdout),
        redirect_stderr(stderr),
        # `main` takes the process for its own. None of this may outlast the call.
        mock.patch.object(cli, "stop_on_signals"),
        mock.patch.object(cli.app, "registered_commands", []),
        mock.patch.object(gc, "freeze"),
        mock.patch.dict(os.environ),
    ):
        try:
            cli.main()
        except SystemExit as ending:
            status = ending.code or 0
    done = subprocess.CompletedProcess(argv, status, _text_in(stdout), _text_in(stderr))
    assert "Traceback" not in done.stderr, done.stderr
    return done


def _text_in(stream):
    stream.flush()
    return stream.buffer.getvalue().decode()
