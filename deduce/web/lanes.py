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

from deduce.app.job_results import Job, Reply

_WORTH_RETRYING = 10
"""Seconds. A worker that dies later than this was probably killed by its own job."""


class UnavailableError(Exception):
    """The queue is full, or the job's worker died."""


class _Ticket:
    """A job, and the process that is doing it, if one is."""

    def __init__(self, job: Job) -> None:
        self.job, self.is_abandoned = job, False
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def hand_to(self, process: "subprocess.Popen[bytes] | None") -> None:
        with self._lock:
            self._process = process
            if process and self.is_abandoned:
                process.kill()

    def abandon(self) -> None:
        with self._lock:
            self.is_abandoned = True
            if self._process:
                self._process.kill()


class _Worker:
    """A plain subprocess, since multiprocessing would import the host server's main module."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, ticket: _Ticket) -> Reply:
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
        ticket.hand_to(self._process)
        try:
            requests.write(pickle.dumps(ticket.job))
            requests.flush()
            reply: Reply = pickle.load(replies)
        finally:
            ticket.hand_to(None)
        return reply

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


class Lane:
    """A job that is cancelled leaves the queue. One that has begun is stopped only in a lane that
    `stops_abandoned_work`, since a new worker takes longer to start than a quick job to end."""

    def __init__(
        self, size: int, queue: int, niceness: int = 0, stops_abandoned_work: bool = False
    ) -> None:
        self.size, self._stops_abandoned_work = size, stops_abandoned_work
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
        future = self._threads.submit(self._run, ticket := _Ticket(job))
        future.add_done_callback(lambda _: self._places.release())
        try:
            return await asyncio.wrap_future(future)
        except asyncio.CancelledError:
            if self._stops_abandoned_work:
                ticket.abandon()
            raise

    def _run(self, ticket: _Ticket) -> Reply:
        worker, start = self._idle.get(), monotonic()
        try:
            for _ in range(2):
                if self._stopping or ticket.is_abandoned or monotonic() - start > _WORTH_RETRYING:
                    break
                try:
                    return worker.run(ticket)
                except (EOFError, OSError, ValueError, pickle.UnpicklingError):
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
