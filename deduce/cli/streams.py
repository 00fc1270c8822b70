"""Makes the standard streams behave alike on every system, even when one is closed."""

import errno
import io
import os
import sys
from contextlib import suppress

from colorama import just_fix_windows_console


class _Closed(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def write(self, _: object) -> int:
        raise OSError(errno.EBADF, "it is closed; give --output FILE")


def prepare_streams() -> None:
    for number, stream in enumerate((sys.stdin, sys.stdout, sys.stderr)):
        # Point a closed stream's descriptor at the null device. Otherwise the next file to be
        # opened would take that descriptor, and workers would write into the file.
        if stream is None and (spare := os.open(os.devnull, os.O_RDWR)) != number:
            os.close(spare)
    sys.stdout = sys.stdout or io.TextIOWrapper(io.BufferedWriter(_Closed()))
    if isinstance(raw := getattr(sys.stdout, "buffer", None), io.FileIO):
        # Add a buffer. Unbuffered output, as under PYTHONUNBUFFERED, drops the rest of a write that
        # a signal interrupts.
        copy = io.FileIO(raw.fileno(), "w", closefd=False)
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(copy), sys.stdout.encoding)
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.isatty():
            stream.reconfigure(errors="replace")
        elif isinstance(stream, io.TextIOWrapper):
            # A file or pipe gets the same bytes on every machine.
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    just_fix_windows_console()


def give_up_on_output() -> None:
    """Discards output that could not be written, or Python would retry at exit and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()
