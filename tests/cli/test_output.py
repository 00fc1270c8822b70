"""No way of ending a command loses an older file, or the answers so far."""

import io
import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from unittest import mock

import pytest

from deduce.cli import streams
from deduce.cli.streams import prepare_streams
from tests.support.command import DEDUCE
from tests.support.oracle import FIXTURES, REFERENCE

PACK = FIXTURES / "levels.jsonl"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a shell")


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        (["explain", "12/3"], "old.txt"),
        (["rate", "misspelt.jsonl"], "old.json"),
        (["check", "12/3"], "old.csv"),
        (["hint", "12/3"], "old.svg"),
        (["convert", "12/3"], "old.jsonl"),
        (["verify", FIXTURES / "reference.txt"], "old.json"),
        (["hint", REFERENCE, "--why", "r9c9"], "old.json"),
    ],
)
def test_a_run_that_answers_nothing_leaves_the_file_alone(run, tmp_path, arguments, name):
    (target := tmp_path / name).write_text("precious")
    assert run(*arguments, "--output", target).returncode == 2
    assert target.read_text() == "precious" and list(tmp_path.iterdir()) == [target]


def test_a_new_file_still_gets_the_error_lines(run, tmp_path):
    assert run("rate", "12/2", "--output", tmp_path / "a.json").returncode == 2
    assert json.loads((tmp_path / "a.json").read_text())["status"] == "error"


def test_the_input_is_never_the_output(run, tmp_path):
    (target := tmp_path / "a.txt").write_text(REFERENCE)
    assert "is the input" in run("explain", target, "--output", target).stderr
    with target.open() as redirected:
        done = subprocess.run([*DEDUCE, "rate", "-", "-o", target], stdin=redirected)
    assert done.returncode == 2 and target.read_text() == REFERENCE


@pytest.mark.parametrize(
    ("arguments", "name", "start"),
    [
        (["explain", REFERENCE], "a.HTML", "<!doctype"),
        (["convert", REFERENCE], "a.csv", "3,1,4,5,5"),
        (["convert", REFERENCE], "a.json", '{"format":1'),
        (["convert", REFERENCE, "--to", "puzzlink"], "a.txt", "https://"),
        (["rate", REFERENCE, "--format", "json"], "a.out", '{"format":1'),
    ],
)
def test_the_file_name_chooses_the_format(run, tmp_path, arguments, name, start):
    run(*arguments, "--output", tmp_path / name)
    assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        (["techniques", "sandwich"], "s.pdf"),
        (["rate", REFERENCE], "a.html"),
        (["hint", REFERENCE], "a.jpg"),
        (["generate"], "a.xlsx"),
        (["convert", REFERENCE], "a.png"),
        (["convert", REFERENCE, "--to", "text"], "a.csv"),
        (["print", REFERENCE], "a.html"),
        (["explain", REFERENCE, "--format", "html"], "a.pdf"),
        (["hint", REFERENCE, "--format", "png"], "a.txt"),
    ],
)
def test_a_file_name_that_does_not_fit_the_format_is_refused(run, tmp_path, arguments, name):
    done = run(*arguments, "--output", tmp_path / name)
    assert done.returncode == 2 and name in done.stderr and not list(tmp_path.iterdir())


@posix_only
@pytest.mark.parametrize(
    ("name", "options"), [("SIGTERM", []), ("SIGHUP", []), ("SIGINT", ["--sort"])]
)
def test_a_signal_keeps_the_answers_so_far(tmp_path, name, options):
    (target := tmp_path / "old.json").write_text("precious")
    command = [*DEDUCE, "rate", "-", "-o", target, *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        # The complaint about the bad line shows that the puzzles before it are done.
        lines = PACK.read_bytes().splitlines(keepends=True)[::-30]
        process.stdin.write(b"".join([*lines, b"{}\n", *lines]))
        process.stdin.flush()
        process.stderr.readline()
        process.send_signal(getattr(signal, name))
        assert b"old.json.partial" in process.stderr.read()
    assert process.returncode == 128 + getattr(signal, name) and target.read_text() == "precious"
    assert {path.name for path in tmp_path.iterdir()} == {"old.json", "old.json.partial"}
    kept = map(json.loads, (tmp_path / "old.json.partial").read_text().splitlines())
    scores = [line["score"] for line in kept if line["status"] == "solved"]
    assert len(scores) >= len(lines) and (scores == sorted(scores)) == bool(options)


@posix_only
def test_ctrl_c_inside_the_sat_solver_is_an_ordinary_interrupt():
    code = """if True:
        import itertools, os, signal, subprocess, deduce
        from deduce.sat.solver import Solver
        from tests.support.engine import candidates_for
        candidates = candidates_for(deduce.parse("12/21"))
        solver = Solver(candidates.board, candidates.budget)
        pigeons = [[10 + 20 * pigeon + hole for hole in range(15)] for pigeon in range(16)]
        for holes in pigeons:
            solver.add_clause(holes)
        for one, other in itertools.combinations(pigeons, 2):
            for clause in zip(one, other):
                solver.add_clause([-literal for literal in clause])
        subprocess.Popen(["sh", "-c", f"sleep 0.2; kill -INT {os.getpid()}"])
        try:
            solver.solve()
        except KeyboardInterrupt:
            print("interrupted")
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "interrupted\n"


def in_a_shell(redirection, *arguments):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *DEDUCE, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "Traceback" not in done.stderr and "Exception" not in done.stderr, done.stderr
    return done


@posix_only
@pytest.mark.parametrize("arguments", [["hint", REFERENCE], ["techniques"], ["--version"]])
def test_a_closed_standard_output(arguments):
    done = in_a_shell(">&-", *arguments)
    assert done.returncode == 2 and "standard output: it is closed" in done.stderr


@posix_only
def test_a_file_can_be_written_with_every_stream_closed(tmp_path):
    done = in_a_shell("<&- >&- 2>&-", "rate", PACK, "-j", 2, "-o", tmp_path / "a.csv")
    assert done.returncode == 0 and len((tmp_path / "a.csv").read_text().splitlines()) == 151


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk(run):
    done = in_a_shell(">/dev/full", "explain", REFERENCE)
    assert done.returncode == 2
    assert done.stderr == "deduce: cannot write standard output: No space left on device\n"
    done = run("rate", REFERENCE, "--output", "/dev/full")
    assert done.returncode == 2
    assert done.stderr == "deduce: cannot write /dev/full: No space left on device\n"


@contextmanager
def files_limited_to(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        # Python would leave half a .pyc for any module that is first imported here.
        with mock.patch.object(sys, "dont_write_bytecode", True):
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        (["hint", REFERENCE], "old.svg"),
        (["explain", REFERENCE], "old.html"),
        (["explain", REFERENCE], "old.json"),
        (["print", REFERENCE, "--plain"], "old.pdf"),
        (["techniques"], "old.txt"),
    ],
)
def test_half_a_result_is_not_kept(run, tmp_path, arguments, name):
    (target := tmp_path / name).write_text("precious")
    with files_limited_to(500):
        done = run(*arguments, "--output", target)
    assert (done.returncode, done.stderr) == (2, f"deduce: cannot write {target}: File too large\n")
    assert target.read_text() == "precious" and list(tmp_path.iterdir()) == [target]


@pytest.mark.parametrize(
    ("arguments", "name", "ending"),
    [
        (["check", "-"], "a.json", "}\n"),
        (["rate", "-", "--sort"], "a.csv", "\n"),
        (["convert", "-"], "a.txt", "4 2 4 3 5\n"),
    ],
)
def test_a_write_that_fails_keeps_whole_results_only(run, tmp_path, arguments, name, ending):
    target, puzzles = tmp_path / name, f"{REFERENCE}\n" * 30
    run(*arguments, "--output", target, stdin=puzzles)
    whole = target.read_text()
    with files_limited_to(1111):
        done = run(*arguments, "--output", target, stdin=puzzles)
    assert done.returncode == 2 and f"cannot write {target}: File too large" in done.stderr
    assert f"the results so far are in {target}.partial" in done.stderr
    kept = (tmp_path / f"{name}.partial").read_text()
    assert kept.endswith(ending) and whole.startswith(kept) and target.read_text() == whole


@pytest.mark.parametrize(
    ("command", "name", "named"), [("explain", "a.md", "a-figures/"), ("check", "a.png", ".ttf")]
)
def test_a_file_on_the_way_to_the_output_is_named(run, tmp_path, command, name, named):
    with files_limited_to(500):
        done = run(command, REFERENCE, "--output", tmp_path / name)
    assert done.returncode == 2 and named in done.stderr and "File too large" in done.stderr
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


@pytest.mark.skipif(sys.platform == "win32" or os.getuid() == 0, reason="needs permissions")
@pytest.mark.parametrize(("locked", "mode"), [(".", 0o500), (".", 0), ("a.txt", 0o400)])
def test_no_permission(run, tmp_path, locked, mode):
    (target := tmp_path / "a.txt").write_text("precious")
    (tmp_path / locked).chmod(mode)
    done = run("hint", REFERENCE, "--output", target)
    tmp_path.chmod(0o700)
    assert done.stderr == f"deduce: cannot write {target}: Permission denied\n"
    assert done.returncode == 2 and target.read_text() == "precious"


def test_colorama_gets_the_streams_once_they_are_set_up(monkeypatch):
    seen = []
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    monkeypatch.setattr(streams, "just_fix_windows_console", lambda: seen.append(sys.stdout))
    prepare_streams()
    assert seen == [sys.stdout] and sys.stdout is not None


def test_lines_end_alike_on_windows(monkeypatch):
    written = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written, "cp1252", newline="\r\n"))
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    prepare_streams()
    print("\u3072", flush=True)
    assert written.getvalue() == "\u3072\n".encode()
