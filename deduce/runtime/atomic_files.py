"""Writes a file so that it appears whole or not at all, and says which one could not be written."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from deduce.errors import OptionError


@contextmanager
def writing(name: object) -> Iterator[None]:
    """Turns a failure of the system into an error that names the file and the cause."""
    try:
        yield
    except BrokenPipeError:
        raise  # The reader has had enough, as `head` has.
    except OSError as error:
        raise OptionError(f"cannot write {name}: {error.strerror or error}") from None


class PendingFile:
    """A temporary file beside `path`. It is removed when its block ends, unless it was saved."""

    def __init__(self, path: Path) -> None:
        self._temporary = path.with_name(f".deduce-{os.getpid()}.tmp")
        self._file = self._temporary.open("wb", buffering=0)
        self.size = 0
        """The bytes of the writes that were completed."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._file.close()
        self._temporary.unlink(missing_ok=True)

    def write(self, content: bytes) -> None:
        rest = memoryview(content)
        while rest:
            rest = rest[self._file.write(rest) :]
        self.size += len(content)

    def save_as(self, path: Path) -> None:
        """Saves the completed writes, and nothing of one that failed half way.

        They are on the disk before the rename, and an older file's permissions are kept. A symbolic
        link at `path` is replaced, not followed.
        """
        with self._file:
            self._file.truncate(self.size)
            os.fsync(self._file.fileno())
        if path.exists():
            shutil.copymode(path, self._temporary)
        self._temporary.replace(path)


def atomic_write(path: Path, content: bytes) -> None:
    with writing(path), PendingFile(path) as file:
        file.write(content)
        file.save_as(path)
