"""`generate`: a run of puzzles, no two alike."""

import itertools
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from hashlib import blake2b

from deduce.engine.symmetry import standard_form
from deduce.errors import GenerationError, OptionError
from deduce.generator.request import Request, request_for
from deduce.generator.search import make_grid
from deduce.models.puzzle import Puzzle
from deduce.runtime.batches import batch
from techniques.core.technique import Level

_MOST_FAILURES_IN_A_ROW = 3
_MOST_REPEATS_IN_A_ROW = 200


def generate(
    size: int | tuple[int, int] = 8,
    level: Level | None = None,
    *,
    count: int = 1,
    seed: int = 1,
    needs: str | None = None,
    uses: str | None = None,
    opening: str | None = None,
    executor: Executor | None = None,
) -> Iterator[Puzzle]:
    """Puzzles with exactly one solution that rate at `level`. `size` is a side or (rows, columns).

    They cannot be finished at that level without the technique `needs`; their walkthrough has
    `uses`; `opening` applies on the empty grid. The level defaults to that of those techniques, or
    else to medium. The same arguments give the same puzzles, on any executor.
    """
    if count < 1:
        raise OptionError("the count must be at least 1")
    return _pack(request_for(size, level, seed, needs, uses, opening), count, executor)


def _pack(request: Request, count: int, executor: Executor | None) -> Iterator[Puzzle]:
    seen: set[bytes] = set()
    failures = repeats = 0
    make = partial(make_grid, request)
    with closing(
        batch(make, itertools.count(), executor=executor, ahead=min(count + 1, 16))
    ) as grids:
        for grid in grids:
            if grid is None:
                failures += 1
                if not seen or failures == _MOST_FAILURES_IN_A_ROW:
                    raise GenerationError(
                        f"found no {'further ' if seen else ''}{request.described()} within the "
                        "limit on work. Such puzzles are rare or do not exist: try another size or "
                        "level, or another seed"
                    )
                continue
            form = blake2b(repr(standard_form(grid)[:2]).encode(), digest_size=12).digest()
            failures, repeats = 0, repeats + 1 if form in seen else 0
            if repeats == _MOST_REPEATS_IN_A_ROW:
                raise GenerationError(
                    f"found only {len(seen)} of {count}: every further {request.described()} was "
                    "one of those, turned, mirrored or renumbered. Try a larger size"
                )
            if not repeats:
                seen.add(form)
                kind = "-".join(filter(None, (request.level, request.needs or request.uses)))
                name = f"{kind}-{request.height}x{request.width}-{request.seed}-{len(seen)}"
                yield Puzzle.model_validate({"id": name, "grid": grid})
                if len(seen) == count:
                    return
