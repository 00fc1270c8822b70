"""A lane is a queue with its own worker processes. The server has a quick one and a slow one, so
that a hint never waits behind a hard puzzle."""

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

_RETRY_WITHIN_SECONDS = 10
"""A job is retried only if its worker dies within this many seconds. A later death was probably
caused by the job itself."""


class UnavailableError(Exception):
    """The queue is full, or the job's worker died."""


class _Ticket:
    """A job and the process that is running it, if any, so that abandoning the job can kill it."""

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
    """One worker process. It does not use multiprocessing, which would import the main module of
    the host server."""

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
                # Its own process group keeps Ctrl-C away. So would `start_new_session`, but then
                # Linux would ignore the niceness.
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
    """A bounded queue of jobs, and the workers that run them.

    A cancelled job leaves the queue. A job that has begun is killed only if `stops_abandoned_work`,
    since starting a new worker takes longer than finishing a quick job.
    """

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
                if (
                    self._stopping
                    or ticket.is_abandoned
                    or monotonic() - start > _RETRY_WITHIN_SECONDS
                ):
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
