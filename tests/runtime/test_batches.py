"""`deduce.batch` keeps its answers in order, on any executor."""

import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest

import deduce
from tests.support.oracle import FIXTURES
from tests.support.programs import require

PACK = FIXTURES / "levels.jsonl"


def test_batch_reads_only_a_little_ahead_and_keeps_order():
    source = itertools.count()
    with ThreadPoolExecutor(2) as pool:
        answers = deduce.batch(str, source, executor=pool, ahead=3)
        assert list(itertools.islice(answers, 1000)) == list(map(str, range(1000)))
    assert next(source) < 1500


def test_batch_gives_the_answers_before_an_unreadable_item():
    answers = []
    with ThreadPoolExecutor(2) as pool, pytest.raises(ValueError):
        answers.extend(deduce.batch(abs, map(int, ["1", "-2", "x"]), executor=pool))
    assert answers == [1, 2]


def test_a_dask_cluster_needs_no_code_of_ours():
    try:
        from distributed import Client
    except ImportError:
        require(False, "dask[distributed], from the extra 'dev'")
    puzzles = list(deduce.read(PACK))[::10]
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as client:
        executor = client.get_executor()
        assert list(deduce.batch(deduce.rate, puzzles, executor=executor)) == list(
            map(deduce.rate, puzzles)
        )
        assert list(deduce.generate(6, count=3, executor=executor)) == list(
            deduce.generate(6, count=3)
        )
