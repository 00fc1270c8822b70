"""Local worker processes that stop when their parent does."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

from deduce.runtime.signals import ctrl_c_postponed

Answer = TypeVar("Answer")


class Workers(ProcessPoolExecutor):
    def __init__(self, count: int) -> None:
        # A forked worker would inherit the parent's threads, sockets and unflushed output.
        context = multiprocessing.get_context("spawn")
        super().__init__(count, context, initializer=_start_worker)

    def submit(self, fn: Callable[..., Answer], /, *args: Any, **kwargs: Any) -> Future[Answer]:
        # Submitting may start a worker, which Ctrl-C would kill before it has begun to ignore it.
        with ctrl_c_postponed():
            future = super().submit(fn, *args, **kwargs)
        # Python 3.11's pool crashes if a worker dies while a cancelled future is still pending.
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future

    def stop(self) -> None:
        """Ends the workers now. `shutdown` alone would wait for the running tasks."""
        processes = list((self._processes or {}).values())
        for process in processes:
            process.kill()
        self.shutdown()


def _start_worker() -> None:
    # Ctrl-C reaches the whole process group, and only the parent should handle it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
