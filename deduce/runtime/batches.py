"""Maps a function over many items with workers, giving results in order in constant memory."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from itertools import islice
from time import perf_counter
from typing import TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_SECONDS_A_CHUNK = 0.05
_LARGEST_CHUNK = 100


def batch(
    function: Callable[[Item], Answer],
    items: Iterable[Item],
    *,
    executor: Executor | None = None,
    ahead: int = 16,
) -> Generator[Answer, None, None]:
    """Like `map`, on any `concurrent.futures.Executor`, as in `batch(rate, read(path))`.

    Unlike `Executor.map` it reads only `ahead` chunks of items beyond the result that is awaited,
    so give a large cluster a larger `ahead`.
    """
    if executor is None:
        yield from map(function, items)
        return
    source, size = iter(items), 1
    pending: deque[Future[tuple[list[Answer], float]]] = deque()
    unreadable: Exception | None = None
    try:
        while True:
            while len(pending) < max(1, ahead) and not unreadable:
                chunk: list[Item] = []
                try:
                    chunk.extend(islice(source, size))
                except Exception as error:  # Raised below, after the earlier items' answers.
                    unreadable = error
                if not chunk:
                    break
                pending.append(executor.submit(_timed, function, chunk))
            if not pending:
                break
            answers, seconds = pending.popleft().result()
            # Send quick items in larger chunks, so that sending them costs less than solving them.
            size = max(1, min(_LARGEST_CHUNK, int(len(answers) * _SECONDS_A_CHUNK / seconds)))
            yield from answers
    finally:
        for future in pending:
            future.cancel()
    if unreadable:
        raise unreadable


def _timed(function: Callable[[Item], Answer], chunk: list[Item]) -> tuple[list[Answer], float]:
    start = perf_counter()
    return [function(item) for item in chunk], perf_counter() - start + 1e-9
