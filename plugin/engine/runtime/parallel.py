"""Work on all cores, or on a Dask cluster, with results in order, so that sums never depend on who did the work."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import Any, Callable, TypeVar

from .cluster import connected, on_cluster
from .gdal_scope import gdal_scope
from .memory import give_memory_back

Job = TypeVar("Job")
Result = TypeVar("Result")
InOrder = Callable[[Callable[[Any], Any], Iterable[Any]], Generator[Any, None, None]]

MOST_THREADS = 4  # each holds a window and the model's work on it


def default_threads() -> int:
    """As many as there are cores that this process may use, within MOST_THREADS."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_THREADS)


def in_order(work: Callable[[Job], Result], jobs: Iterable[Job], threads: int) -> Generator[Result, None, None]:
    """Like Executor.map, but only a few jobs ahead, so that unread results cannot pile up."""
    pool = ThreadPoolExecutor(threads, "hearth")
    running: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            running.append(pool.submit(gdal_scope()(work), job))
            if len(running) > 2 * threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def on_all_cores(
    work: Callable[[Job], Result], jobs: Iterable[Job], most_threads: int = MOST_THREADS
) -> Generator[Result, None, None]:
    """`in_order` on this machine's threads. `jobs` are drawn on the calling thread, so they may report progress."""
    jobs = iter(jobs)
    first = list(islice(jobs, 2))
    if len(first) < 2:  # a new thread would have to open the files again
        yield from map(work, first)
        return
    give_memory_back()  # else what each step of a run has freed adds up
    try:
        yield from in_order(work, chain(first, jobs), min(default_threads(), most_threads))
    finally:
        if isinstance(jobs, Generator):  # which may have threads of its own, with files open
            jobs.close()
    give_memory_back()


@contextmanager
def workers(scheduler: str, threads: int | None, check_cancelled: Callable[[], None]) -> Iterator[InOrder]:
    """An `in_order` that runs on the Dask cluster at this address or, with none, on this machine's threads."""
    if not scheduler:
        yield partial(in_order, threads=threads or default_threads())
        return
    with connected(scheduler) as client:
        yield partial(on_cluster, client, check_cancelled)
