"""Maps a function over this machine's cores or a Dask cluster."""

import logging
import multiprocessing
import os
import pickle
import signal
import sys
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

from .notes import note

Item = TypeVar("Item")
Result = TypeVar("Result")
Workers = tuple[Callable[[Any], Future[Any]], int]
"""A function that submits an item, and how many items can be worked on at once."""

_TIMEOUT = 10
"""Seconds to wait for a scheduler, and then for its first worker."""
_MOST_ON_WINDOWS = 61
"""ProcessPoolExecutor refuses more workers there."""

_work: Callable[[Any], Any]
"""In a worker process, the function that is being mapped."""


class WorkerDiedError(HolsumError):
    """A worker process ended in the middle of its work."""


def parallel_map(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[Result]:
    """Yield `map(work, items)`, computed on `jobs` processes or on a Dask cluster.

    By default there is a process for each core. Results come in order, and only a few items are in
    flight, so memory stays flat. A cluster redoes what a lost worker had, so `work` must be safe to
    repeat.
    """
    if jobs is not None and jobs < 1:
        raise UsageError(f"jobs cannot be {jobs}; give a number of 1 or more")
    jobs = jobs or _cores()
    if scheduler is None and (jobs == 1 or not _can_start_workers(work)):
        yield from map(work, items)
        return
    with _pool(work, jobs) if scheduler is None else _cluster(work, scheduler) as (submit, workers):
        pending: deque[Future[Result]] = deque()
        for item in items:
            pending.append(submit(item))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start_method() -> str:
    """Return the host program's start method, or the system's, without fixing it."""
    method = multiprocessing.get_start_method(allow_none=True)
    method = method or multiprocessing.get_all_start_methods()[0]
    # A fork server would outlive the work, and hand our signal mask on to the host's workers.
    return "spawn" if method == "forkserver" else method


def _can_start_workers(work: object) -> bool:
    if multiprocessing.current_process().daemon:  # A pool's worker may have no children.
        return False
    if _start_method() != "fork":
        try:
            pickle.dumps(work)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            note(f"working in one process, since an option cannot be sent to others ({error})")
            return False
    return True


@contextmanager
def _pool(work: Callable[[Any], Any], jobs: int) -> Iterator[Workers]:
    try:
        with _processes(work, jobs) as workers:
            yield workers
    except BrokenExecutor as error:
        _check_that_workers_start()
        raise WorkerDiedError(
            "a worker process died, perhaps for lack of memory; try fewer --jobs"
        ) from error


def _check_that_workers_start() -> None:
    """Raise if even an idle worker dies, as when it runs the host's script again."""
    try:
        with _processes(abs, 1) as (submit, _):
            submit(0).result()
    except BrokenExecutor as error:
        raise HolsumError(
            'worker processes cannot start; call holsum under `if __name__ == "__main__":`,'
            " or with jobs=1"
        ) from error


@contextmanager
def _processes(work: Callable[[Any], Any], jobs: int) -> Iterator[Workers]:
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    context = multiprocessing.get_context(_start_method())
    stop_receiver, stop_sender = context.Pipe(duplex=False)
    with _start_method_kept():
        pool = ProcessPoolExecutor(jobs, context, _start_worker, (work, stop_receiver))

    def submit(item: Any) -> Future[Any]:
        with _start_method_kept(), _interrupts_deferred():  # Submitting may start a worker.
            return pool.submit(_do_work, item)

    with stop_receiver, stop_sender:
        try:
            yield submit, jobs
        finally:
            stop_sender.send(None)
            pool.shutdown(cancel_futures=True)


@contextmanager
def _start_method_kept() -> Iterator[None]:
    """Leave the host free to choose a start method, which spawning a process would fix."""
    chosen = multiprocessing.get_start_method(allow_none=True)
    try:
        yield
    finally:
        if chosen is None:
            multiprocessing.set_start_method(None, force=True)


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """Block Ctrl-C, so that a new worker inherits the block and prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


def _start_worker(work: Callable[[Any], Any], stop: Any) -> None:
    """Leave Ctrl-C to the parent, and exit when it dies or sends on `stop`."""
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        wait([parent.sentinel, stop])
        if parent.is_alive():
            time.sleep(1)  # A result that is cut off on its way would leave the pool waiting.
        os._exit(1)

    Thread(target=watch, daemon=True).start()


def _do_work(item: Any) -> Any:
    return _work(item)


@contextmanager
def _cluster(work: Callable[[Any], Any], address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise HolsumError("--scheduler needs Dask; install holsum's `dask` extra") from None

    with _silenced("distributed.client"):
        try:
            client = Client(address, timeout=_TIMEOUT, set_as_default=False)
        except (OSError, ValueError) as error:
            raise HolsumError(
                f"{address}: no Dask scheduler answers there; check the address (tcp://HOST:PORT)"
            ) from error
        with client:
            try:
                client.wait_for_workers(1, timeout=_TIMEOUT)
            except TimeoutError as error:
                raise HolsumError(
                    f"{address}: the cluster has no workers; start one with `dask worker`"
                ) from error
            try:
                threads = sum(client.nthreads().values())
                yield partial(client.submit, work, pure=False), max(1, threads)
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
