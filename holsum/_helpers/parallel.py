"""Work spread over this machine's cores or a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import wait
from threading import Thread
from typing import Any, TypeVar

from holsum.errors import HolsumError, UsageError

Item = TypeVar("Item")
Result = TypeVar("Result")
Workers = tuple[Callable[..., Future[Any]], int]
"""A function that submits work, and how many items can be worked on at once."""

_PATIENCE = 10
"""Seconds to wait for a scheduler, and then for its first worker."""


def parallel_map(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[Result]:
    """`map(work, items)` on `jobs` processes (default: every core) or on a Dask cluster.

    Results come in order, and only a few items are in flight, so memory stays flat. A cluster
    redoes what a lost worker had, so `work` must be safe to repeat.
    """
    if jobs is not None and jobs < 1:
        raise UsageError(f"jobs cannot be {jobs}; give a number of 1 or more")
    jobs = jobs or _cores()
    if jobs == 1 and scheduler is None:
        yield from map(work, items)
        return
    with _pool(jobs) if scheduler is None else _cluster(scheduler) as (submit, workers):
        pending: deque[Future[Result]] = deque()
        for item in items:
            pending.append(submit(work, item))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _pool(jobs: int) -> Iterator[Workers]:
    dismissal, dismiss = multiprocessing.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(dismissal,))
    with dismissal, dismiss:
        try:
            yield pool.submit, jobs
        except BrokenExecutor as error:
            raise HolsumError(
                "a worker process died, perhaps for lack of memory; try fewer --jobs"
            ) from error
        finally:
            dismiss.send(None)
            pool.shutdown(cancel_futures=True)


def _start_worker(dismissal: Any) -> None:
    """Leave Ctrl-C to the parent, and outlive neither it nor its interest in the work."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        wait([parent.sentinel, dismissal])
        if parent.is_alive():
            time.sleep(1)  # A result that is cut off on its way would leave the pool waiting.
        os._exit(1)

    Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise HolsumError("--scheduler needs Dask; install holsum's `dask` extra") from None

    with _silenced("distributed.client"):
        try:
            client = Client(address, timeout=_PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise HolsumError(
                f"{address}: no Dask scheduler answers there; check the address (tcp://HOST:PORT)"
            ) from error
        with client:
            try:
                client.wait_for_workers(1, timeout=_PATIENCE)
            except TimeoutError as error:
                raise HolsumError(
                    f"{address}: the cluster has no workers; start one with `dask worker`"
                ) from error
            try:
                yield partial(client.submit, pure=False), max(1, sum(client.nthreads().values()))
            except KilledWorker as error:
                raise HolsumError(
                    f"{address}: workers keep dying on the same input; give them more memory"
                ) from error
            except Exception as error:
                if client.status == "running" and not isinstance(error, CancelledError):
                    raise
                raise HolsumError(f"{address}: the scheduler went away; restart it") from error


@contextmanager
def _silenced(name: str) -> Iterator[None]:
    """Keep a library from logging, with tracebacks, what is about to be reported in one line."""
    logger = logging.getLogger(name)
    disabled, logger.disabled = logger.disabled, True
    try:
        yield
    finally:
        logger.disabled = disabled
