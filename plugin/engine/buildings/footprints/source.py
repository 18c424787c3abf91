"""What the reading of footprints needs from a layer or a file."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from ...runtime.progress import Progress

BATCH = 20_000  # features: enough for numpy to be fast, and few enough for each thread to hold several batches
PROGRESS_EVERY = 5000  # features, which is also how soon a run can be cancelled


class Records(NamedTuple):
    """A batch of features as they are stored."""

    size: int
    columns: Mapping[str, Sequence[object]]  # with None for NULL
    shapes: Sequence[bytes] = ()  # little-endian WKB, empty where a feature has none; () from a table


class Source(Protocol):
    """Features that can be read once, in batches."""

    name: str
    crs: str  # "" if it has none
    fields: Sequence[str]
    has_shapes: bool  # else it is a table, with WKT or coordinates in its columns

    def records(self, fields: Sequence[str], progress: Progress) -> Iterator[Records]:
        """All features, with at least these fields."""
