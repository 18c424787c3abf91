"""Jobs on a Dask cluster. Dask places them, and runs again those of a worker that dies."""

from __future__ import annotations

import importlib
from collections import deque
from collections.abc import Generator, Iterable
from typing import Any, Callable

from .errors import ClusterError, HearthError
from .gdal_scope import gdal_scope
from .language import tr
from .version import engine_digest

CONNECT_TIMEOUT_S = 10
JOBS_AHEAD_A_THREAD = 3


def connected(scheduler: str) -> Any:
    """A Dask client for the scheduler at this address."""
    try:
        return importlib.import_module("distributed").Client(scheduler, timeout=CONNECT_TIMEOUT_S, set_as_default=False)
    except ImportError as error:
        raise ClusterError(
            tr("A scheduler address needs the Python package 'distributed'. Install it, or leave the address empty.")
        ) from error
    except (OSError, ValueError) as error:
        raise ClusterError(
            tr(
                "Cannot reach a Dask scheduler at {scheduler} ({error}). Check the address, or leave it empty.",
                scheduler=scheduler,
                error=error,
            )
        ) from error


def _checked(work: Callable[[Any], Any], digest: str) -> Callable[[Any], Any]:
    if digest != engine_digest():
        raise ClusterError(tr("A worker has another version of Hearth. Install the same one on every machine."))
    return work


def _run(work: Callable[[Any], Any], job: Any) -> Any:
    with gdal_scope():
        return work(job)


def on_cluster(
    client: Any, check_cancelled: Callable[[], None], work: Callable[[Any], Any], jobs: Iterable[Any]
) -> Generator[Any, None, None]:
    """The result of `work` for each job, in order. `work` is sent to each worker once."""
    import asyncio  # slow to load, and only a cluster needs it

    def result(future: Any) -> Any:
        while True:
            check_cancelled()
            try:
                return future.result(timeout=0.5)
            except (TimeoutError, asyncio.TimeoutError):
                continue
            except HearthError:
                raise
            except Exception as error:  # whatever a worker raised, or Dask's word that it gave up
                raise ClusterError(
                    tr(
                        "The cluster could not do the work ({error!r}). Check that each worker has Hearth and can "
                        "read the imagery at the same path.",
                        error=error,
                    )
                ) from error

    # Sent as a task and not as data, so that the scheduler can make it again when its holder dies.
    shared = client.submit(_checked, work, engine_digest(), pure=False)
    running: deque[Any] = deque()
    try:
        for job in jobs:
            running.append(client.submit(_run, shared, job, pure=False))
            if len(running) > JOBS_AHEAD_A_THREAD * max(sum(client.nthreads().values()), 1):
                yield result(running.popleft())
        while running:
            yield result(running.popleft())
    finally:
        client.cancel([shared, *running])
