"""Holds a server of its own, on loopback, at a steady rate of hints for a bounded time.

    python benchmarks/load.py POSITIONS [--meanwhile HARD_PUZZLE]

Requests leave on schedule whether or not earlier ones were answered, and each is timed from when
it was due, so a stall cannot hide.
"""

import argparse
import asyncio
import json
import re
import subprocess
import sys
from collections import Counter
from itertools import cycle
from statistics import median
from time import perf_counter

import deduce


class Client:
    """Just enough HTTP, so that the load takes little of the machine from the server."""

    def __init__(self, port):
        self.port, self.idle = port, []

    async def post(self, path, body):
        reader, writer = (
            self.idle.pop() if self.idle else await asyncio.open_connection("127.0.0.1", self.port)
        )
        if reader.at_eof():
            return await self.post(path, body)
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
        writer.write(head.encode() + body)
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        self.idle.append((reader, writer))
        return json.loads(answer)["status"]


async def measure(port, positions, rate, seconds, hard):
    client, start, explained = Client(port), perf_counter(), []

    async def ask(due, body):
        status = await client.post("/api/hint", body)
        return status in ("hint", "mistake", "solved"), (perf_counter() - due) * 1000

    async def keep_explaining():
        while hard and perf_counter() < start + seconds:
            explained.append(await client.post("/api/explain", hard))

    background, asked = asyncio.create_task(keep_explaining()), []
    for index, body in zip(range(rate * seconds), cycle(positions)):
        due = start + index / rate
        await asyncio.sleep(due - perf_counter())
        asked.append(asyncio.create_task(ask(due, body)))
    results = await asyncio.gather(*asked)
    await background
    times = sorted(time for _, time in results)
    print(
        f"{len(times)} hints at {rate}/s, {sum(not good for good, _ in results)} errors: median "
        f"{median(times):.1f} ms, p99 {times[len(times) * 99 // 100]:.1f} ms, "
        f"worst {times[-1]:.1f} ms"
        + (f"; explained meanwhile: {dict(Counter(explained))}" if hard else "")
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions")
    parser.add_argument("--side", type=int, default=12)
    parser.add_argument("--rate", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--meanwhile", help="a puzzle file to have explained over and over")
    options = parser.parse_args()
    chosen = (p for p in deduce.read(options.positions) if p.height == p.width == options.side)
    positions = [puzzle.model_dump_json().encode() for puzzle in chosen]
    hard = options.meanwhile and next(deduce.read(options.meanwhile)).model_dump_json().encode()
    command = [sys.executable, "-m", "deduce", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r"127\.0\.0\.1:(\d+)", server.stderr.readline())[1])
            asyncio.run(Client(port).post("/api/hint", positions[0]))
            run = measure(port, positions, options.rate, options.seconds, hard)
            asyncio.run(asyncio.wait_for(run, options.seconds + 90))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
