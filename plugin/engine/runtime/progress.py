"""Progress is one callable that takes the share done.

It may be called from any thread, and stops the work by raising CancelledError.
"""

from typing import Callable

Progress = Callable[[float], None]


def silent(done: float) -> None:
    """Progress that nobody watches."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    return lambda done: progress(start + (end - start) * done)
