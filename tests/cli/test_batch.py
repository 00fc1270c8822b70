"""Commands that are given many puzzles: workers, tables, progress and interruptions."""

import csv
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import DEDUCE, run_in_a_new_process
from tests.support.oracle import FIXTURES

PACK = FIXTURES / "levels.jsonl"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and terminals")


@pytest.mark.parametrize("command", ["rate", "check", "explain"])
def test_jobs_do_not_change_the_bytes(run, command):
    text = PACK.read_text().replace("\n", "\nbroken\n", 1)
    one = run(command, "-", "-f", "json", "--jobs", 1, stdin=text)
    two = run_in_a_new_process(command, "-", "-f", "json", "--jobs", 2, stdin=text)
    assert one.stdout == two.stdout and len(one.stdout.splitlines()) == 151
    assert one.returncode == two.returncode == 2


def test_csv_sorted_by_difficulty(run):
    done = run("check", PACK, "--format", "csv", "--sort")
    scores = [float(row["score"]) for row in csv.DictReader(io.StringIO(done.stdout))]
    assert scores == sorted(scores) and len(scores) == 150
    assert done.stderr == "150 puzzles: 50 easy, 50 medium, 50 hard\n"


def test_table(run, snapshot):
    text = "".join(PACK.read_text().splitlines(keepends=True)[::50]) + '{"grid":[[1,2],[2,1]]}\n{}'
    assert run("rate", "-", "--format", "table", stdin=text).stdout == snapshot


def kill_a_worker(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    worker = next(c for c in children if "spawn_main" in Path(f"/proc/{c}/cmdline").read_text())
    os.kill(int(worker), signal.SIGKILL)


@linux_only
@pytest.mark.parametrize(
    ("upset", "status", "words"),
    [
        (lambda process: os.killpg(process.pid, signal.SIGINT), 130, "interrupted after"),
        (lambda process: process.terminate(), 143, "interrupted after"),
        (kill_a_worker, 1, "a worker process died"),
    ],
)
def test_an_upset_leaves_whole_lines_and_a_message(tmp_path, upset, status, words):
    (tmp_path / "many").write_text(PACK.read_text() * 100)
    command = [*DEDUCE, "explain", tmp_path / "many", "-f", "json", "-j", "2"]
    process = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
    )
    lines = [process.stdout.readline() for _ in range(50)]
    upset(process)
    lines += process.stdout.readlines()
    errors = process.stderr.read()
    assert process.wait() == status and words in errors and "Traceback" not in errors
    assert all(json.loads(line)["status"] == "solved" for line in lines)


@linux_only
def test_a_progress_bar_shows_on_a_terminal(tmp_path):
    ours, theirs = os.openpty()
    command = [*DEDUCE, "rate", PACK, "-o", tmp_path / "out"]
    process = subprocess.Popen(command, stderr=theirs, env=os.environ | {"TERM": "xterm"})
    os.close(theirs)
    shown = b""
    while b"150/150" not in shown:
        shown += os.read(ours, 4096)
    assert process.wait() == 0


def test_workers_stop_even_while_they_send_a_long_answer():
    code = """if True:
        import time
        from deduce.runtime.workers import Workers
        pool = Workers(2)
        answers = [pool.submit(bytes, 30_000_000) for _ in range(8)]
        pool.submit(time.sleep, 600)
        answers[0].result()
        time.sleep(0.01)
        pool.stop()
    """
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
