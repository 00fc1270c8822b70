"""Ctrl-C, SIGTERM and a closed terminal all stop a command in the same tidy way."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")


class Stopped(BaseException):
    def __init__(self, signal_number: int) -> None:
        self.exit_status = 128 + signal_number


class _Handler:
    def __init__(self) -> None:
        self.is_holding = False
        self.held: int | None = None

    def __call__(self, signal_number: int, _: object) -> None:
        # A second signal is not held back, in case the current write never ends.
        if not self.is_holding or self.held:
            self.held = None
            raise Stopped(signal_number)
        self.held = signal_number


_handler = _Handler()


def stop_on_signals() -> None:
    """Makes SIGINT, SIGTERM and SIGHUP raise `Stopped`, except any that is ignored, as by nohup."""
    if threading.current_thread() is threading.main_thread():
        for number in (getattr(signal, name) for name in _NAMES if hasattr(signal, name)):
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, _handler)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds a signal back until the block ends, so that no line of output is cut."""
    _handler.is_holding = True
    try:
        yield
    finally:
        _handler.is_holding = False
    held, _handler.held = _handler.held, None
    if held:
        raise Stopped(held)
