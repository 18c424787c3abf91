"""Work on all cores with results in order, so that sums never depend on the number of threads."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Callable, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

MOST_THREADS = 4  # each holds a window and the model's work on it


def default_threads() -> int:
    return min(os.cpu_count() or 1, MOST_THREADS)


def in_order(work: Callable[[Job], Result], jobs: Iterable[Job], threads: int) -> Generator[Result, None, None]:
    """Like Executor.map, but only a few jobs ahead, so that unread results cannot pile up."""
    pool = ThreadPoolExecutor(threads, "hearth")
    running: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            running.append(pool.submit(work, job))
            if len(running) > 2 * threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
