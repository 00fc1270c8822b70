"""Writes a file so that it appears whole or not at all."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def atomic_write(
    path: Path,
    *,
    should_replace: Callable[[Path], bool] = lambda temporary: True,
    on_failure: Callable[[Path], None] = lambda temporary: None,
) -> Iterator[BinaryIO]:
    """Opens a temporary file beside `path`, which replaces `path` when the block ends.

    The content is on the disk before the rename, and an older file's permissions are kept. A
    symbolic link at `path` is replaced, not followed. No temporary file is left behind.

    Both callbacks are given the temporary file, closed. `should_replace` can leave `path` as it
    was. `on_failure` is called after any exception, and can rescue the file by moving it.
    """
    temporary = path.with_name(f".deduce-{os.getpid()}.tmp")
    file = temporary.open("wb")
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if should_replace(temporary):
            if path.exists():
                shutil.copymode(path, temporary)
            temporary.replace(path)
    except BaseException:
        on_failure(temporary)
        raise
    finally:
        temporary.unlink(missing_ok=True)
