"""Progress is one callable that takes the share done.

It may be called from any thread, and stops the work by raising CancelledError.
"""

from typing import Callable

Progress = Callable[[float], None]


def silent(done: float) -> None:
    """Progress that nobody watches."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of a step that takes the whole from `start` to `end`."""
    return lambda done: progress(start + (end - start) * done)
