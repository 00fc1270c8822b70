"""Worker processes in two lanes, so that a hard puzzle never stands in front of a quick hint."""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from time import monotonic

from deduce.app.replies import Job, Reply

_WORTH_RETRYING = 10
"""Seconds. A worker that dies later than this was probably killed by its own job."""


class UnavailableError(Exception):
    """The queue is full, or the job's worker died."""


class _Worker:
    """A plain subprocess, since multiprocessing would import the host server's main module."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, job: Job) -> Reply:
        if self._process is None:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "deduce.web.worker", str(self._niceness)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                # Out of reach of Ctrl-C. A new session would also make Linux ignore the niceness.
                process_group=0 if os.name == "posix" else None,
            )
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        requests.write(pickle.dumps(job))
        requests.flush()
        reply: Reply = pickle.load(replies)
        return reply

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


class Lane:
    def __init__(self, size: int, queue: int, niceness: int = 0) -> None:
        self.size = size
        self._workers = [_Worker(niceness) for _ in range(size)]
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(size)
        self._places = threading.Semaphore(size + queue)
        self._stopping = False

    async def run(self, job: Job) -> Reply:
        if not self._places.acquire(blocking=False):
            raise UnavailableError("The server is busy. Try again in a moment.")
        future = self._threads.submit(self._run, job)
        future.add_done_callback(lambda _: self._places.release())
        return await asyncio.wrap_future(future)

    def _run(self, job: Job) -> Reply:
        worker, start = self._idle.get(), monotonic()
        try:
            for _ in range(2):
                if self._stopping or monotonic() - start > _WORTH_RETRYING:
                    break
                try:
                    return worker.run(job)
                except (EOFError, OSError, pickle.UnpicklingError):
                    worker.stop()
            raise UnavailableError("The worker stopped before it could answer. Try again.")
        finally:
            self._idle.put(worker)

    def start(self) -> None:
        self._stopping = False

    def stop(self) -> None:
        self._stopping = True
        for worker in self._workers:
            worker.stop()
