"""Measures a built site in Chromium, on loopback, beside the native command's start-up.

deduce site --output SITE
python benchmarks/static_site.py SITE [--positions POSITIONS]
"""

import argparse
import gzip
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

import deduce
from deduce.site.engine_bundle import ON_DEMAND

ROUNDS = 7
PUZZLE = "31455/54213/32441/33541/42435"
LEVELS = Path(__file__).parent.parent / "fixtures" / "levels.jsonl"
NOTE_THE_BOARD = """new MutationObserver(() => {
    if (document.querySelector("[role=gridcell]")) window.playableAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
HINTS = """async (puzzles) => {
    const { send } = await import("./static/transport.js");
    const ends = [];
    for (const puzzle of puzzles) {
        await send("page/hint", puzzle);
        ends.push(performance.now());
    }
    return ends;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def native_start():
    start = perf_counter()
    subprocess.run(
        [sys.executable, "-m", "deduce", "hint", PUZZLE], capture_output=True, check=True
    )
    return 1000 * (perf_counter() - start)


def visit(playwright, profile, url, positions):
    """Visits the site in a new browser process. Returns the milliseconds to a playable board, to
    the first hint, and for each later hint.
    """
    browser = playwright.chromium.launch_persistent_context(
        profile, executable_path=shutil.which("chromium")
    )
    page = browser.new_page()
    # Let the browser finish starting, so that its start-up is not counted.
    page.wait_for_timeout(2000)
    page.add_init_script(NOTE_THE_BOARD)
    page.goto(url)
    (first,) = page.evaluate(HINTS, positions[:1])
    page.evaluate("navigator.serviceWorker.ready")
    page.wait_for_timeout(1500)
    ends = page.evaluate(HINTS, positions)
    playable = page.evaluate("playableAt")
    browser.close()
    return playable, first, [end - start for start, end in pairwise(ends)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--positions", default=LEVELS)
    arguments = parser.parse_args()
    for name, is_later in (("the site", False), ("the picture reader", True)):
        files = filter(Path.is_file, arguments.site.rglob("*"))
        files = (file for file in files if file.name.startswith(ON_DEMAND) == is_later)
        print(
            f"{name}: {sum(len(gzip.compress(f.read_bytes())) for f in files) / 1e6:.1f} MB gzipped"
        )
    positions = [puzzle.model_dump() for puzzle in deduce.read(arguments.positions)][:150]
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=arguments.site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/"
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        profiles = [Path(folder, str(number)) for number in range(ROUNDS)]
        firsts = [visit(playwright, profile, url, positions[:2]) for profile in profiles]
        rounds = [
            (native_start(), *visit(playwright, profile, url, positions)) for profile in profiles
        ]
    playable, first, _ = zip(*firsts, strict=True)
    print(f"first visit: a board in {median(playable):.0f} ms, a hint in {median(first):.0f} ms")
    native, playable, first, later = zip(*rounds, strict=True)
    print(f"repeat visit: a board in {median(playable):.0f} ms, a hint in {median(first):.0f} ms")
    print(f"native start-up: {median(native):.0f} ms; ratio {median(first) / median(native):.1f}")
    times = [time for times in later for time in times]
    print(f"later hints: median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms")


if __name__ == "__main__":
    main()
