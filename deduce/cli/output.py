"""Where results go: standard output, or a file that appears whole or not at all."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from deduce.errors import OptionError
from deduce.render.terminal import Terminal
from deduce.runtime.atomic_files import atomic_write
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
    """Opens the output: standard output, a device, or a file that is written atomically.

    An existing FILE is left as it was if no puzzle is answered, or if the command is cut short. In
    the second case, the answers so far are kept as FILE.partial.
    """
    if path is None or str(path) == "-":
        yield Output(None)
        return
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield Output(device)
        return
    check_is_not_the_input(path, source)
    with _output_to_regular_file(path) as output:
        yield output


@contextmanager
def _output_to_regular_file(path: Path) -> Iterator[Output]:
    # Write through a symbolic link, as the shell's > does.
    target = Path(os.path.realpath(path))

    def should_replace(written: Path) -> bool:
        # Error lines alone may make a new file, but never replace an older one.
        return output.has_answers or (written.stat().st_size > 0 and not target.exists())

    def keep_partial(written: Path) -> None:
        if output.has_answers and written.exists() and written.stat().st_size:
            written.replace(f"{target}.partial")
            complain(f"{path} was not written; the results so far are in {path}.partial")

    with ExitStack() as stack:
        try:
            file = stack.enter_context(
                atomic_write(target, should_replace=should_replace, on_failure=keep_partial)
            )
        except OSError as error:
            raise OptionError(f"cannot write {path}: {error.strerror}") from None
        output = Output(file)
        yield output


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
