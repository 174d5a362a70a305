"""Work spread over this machine's cores or a Dask cluster."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from .errors import HolsumError

Item = TypeVar("Item")
Result = TypeVar("Result")


def spread(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[Result]:
    """`map(work, items)` on `jobs` processes (default: every core) or on a Dask cluster.

    Results come in order, and only a few items are in flight, so memory stays flat.
    """
    jobs = jobs or os.cpu_count() or 1
    if jobs == 1 and scheduler is None:
        yield from map(work, items)
        return
    with _cluster(scheduler) if scheduler else _pool(jobs) as (executor, workers):
        pending: deque[Future[Result]] = deque()
        for item in items:
            pending.append(executor.submit(work, item))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@contextmanager
def _pool(jobs: int) -> Iterator[tuple[Executor, int]]:
    with ProcessPoolExecutor(jobs) as pool:
        yield pool, jobs


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client
    except ImportError:
        raise HolsumError("--scheduler needs Dask; install holsum's `dask` extra") from None
    with Client(address) as client:
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
