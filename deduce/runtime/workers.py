"""Local worker processes that stop when their parent does."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from deduce.runtime.signals import ctrl_c_postponed

Answer = TypeVar("Answer")

_between_tasks = threading.Lock()
"""A worker holds this while it may be sending an answer. If it ended then, the pool would wait for
the rest of that answer for ever."""


class Workers(ProcessPoolExecutor):
    def __init__(self, count: int) -> None:
        # A forked worker would inherit the parent's threads, sockets and unflushed output.
        context = multiprocessing.get_context("spawn")
        self._told_to_stop, self._stop_by_closing = context.Pipe(duplex=False)
        super().__init__(count, context, _start_worker, (self._told_to_stop,))

    def submit(self, fn: Callable[..., Answer], /, *args: Any, **kwargs: Any) -> Future[Answer]:
        # Submitting may start a worker, which Ctrl-C would kill before it has begun to ignore it.
        with ctrl_c_postponed():
            future = super().submit(_run_task, partial(fn, *args, **kwargs))
        # Python 3.11's pool crashes if a worker dies while a cancelled future is still pending.
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future

    def stop(self) -> None:
        """Ends the workers now. `shutdown` alone would wait for the running tasks."""
        self._stop_by_closing.close()
        self.shutdown()
        self._told_to_stop.close()


def _start_worker(told_to_stop: Connection) -> None:
    # Ctrl-C reaches the whole process group, and only the parent should handle it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _between_tasks.acquire()
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    threading.Thread(target=_leave_when_told, args=[told_to_stop], daemon=True).start()


def _run_task(task: Callable[[], Answer]) -> Answer:
    _between_tasks.release()
    try:
        return task()
    finally:
        _between_tasks.acquire()


def _leave_when_told(told_to_stop: Connection) -> None:
    wait([told_to_stop])
    with _between_tasks:
        os._exit(1)


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
