"""Progress is one callable that takes the share done.

It may be called from any thread, and stops the work by raising CancelledError.
"""

from collections.abc import Iterator, Sequence
from typing import Callable, TypeVar

Item = TypeVar("Item")
Progress = Callable[[float], None]


def silent(done: float) -> None:
    """Progress that nobody watches."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of a step that takes the whole from `start` to `end`."""
    return lambda done: progress(start + (end - start) * done)


def counted_off(items: Sequence[Item], progress: Progress) -> Iterator[Item]:
    """The items, with the share that has been taken reported before each."""
    for done, item in enumerate(items):
        progress(done / len(items))
        yield item
