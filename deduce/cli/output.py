"""Where results go: standard output, or a file that appears whole or not at all."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from deduce.errors import OptionError
from deduce.render.terminal import Terminal
from deduce.runtime.safe_text import plain


def complain(message: object) -> None:
    print(f"deduce: {plain(message)}", file=sys.stderr)


def terminal_for(path: Path | None) -> Terminal:
    return Terminal() if path else Terminal.of(sys.stdout)


class Output:
    def __init__(self, file: BinaryIO | None) -> None:
        self._file = file
        self.has_answers = False
        """Whether what was written so far is worth keeping, and may replace an older file."""

    def write(self, content: str | bytes) -> None:
        if self._file:
            self._file.write(content.encode() if isinstance(content, str) else content)
        elif isinstance(content, str):
            sys.stdout.write(content)
            sys.stdout.flush()
        elif sys.stdout.isatty():
            raise OptionError("this format is not text; give --output FILE")
        else:
            sys.stdout.buffer.write(content)
            sys.stdout.buffer.flush()


@contextmanager
def output_to(path: Path | None, source: str | None = None) -> Iterator[Output]:
    """FILE stays as it was if the work answers nothing or is cut short. In the second case, the
    answers so far are kept as FILE.partial."""
    if path is None or str(path) == "-":
        yield Output(None)
        return
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield Output(device)
        return
    check_is_not_the_input(path, source)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".deduce-{os.getpid()}.tmp")
    try:
        file = draft.open("wb")
    except OSError as error:
        raise OptionError(f"cannot write {path}: {error.strerror}") from None
    output = Output(file)
    try:
        with file:
            yield output
            file.flush()
            os.fsync(file.fileno())
        if output.has_answers and target.exists():
            shutil.copymode(target, draft)
        if output.has_answers or (draft.stat().st_size and not target.exists()):
            draft.replace(target)
    except BaseException:
        if output.has_answers and draft.exists() and draft.stat().st_size:
            draft.replace(f"{target}.partial")
            complain(f"{path} was not written; the results so far are in {path}.partial")
        raise
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path | None, content: str | bytes, source: str | None = None) -> None:
    with output_to(path, source) as output:
        output.write(content)
        output.has_answers = True


def check_is_not_the_input(path: Path | None, source: str | None) -> None:
    with suppress(OSError):
        if path and source and path.is_file():
            read = os.fstat(0) if source == "-" else Path(source).stat()
            if os.path.samestat(read, path.stat()):
                raise OptionError(f"{path} is the input; give another --output")
