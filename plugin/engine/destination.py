"""Where the main job's outputs go: a folder, or the destinations of a Processing algorithm."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Callable, Protocol

from numpy.typing import NDArray

from .report.summary import Summary

Fields = Mapping[str, NDArray[Any]]  # floats with NaN for NULL, or text with "" for NULL
AddShapes = Callable[[Iterable[Sequence[Any]]], None]


class Destination(Protocol):
    """Outputs go by the names that docs/algorithms.md gives them, and appear together if the job ends well."""

    def wants(self, name: str) -> bool:
        """Whether this output was asked for."""

    def file(self, name: str, at_once: bool = False) -> Path:
        """Where to write a raster. One that is written `at_once` outlives a later fault."""

    def table(self, name: str, features: Any, columns: Fields, title: str = "") -> None:
        """Write a layer of the request again, with further fields."""

    def shapes(self, name: str, columns: Mapping[str, type]) -> AbstractContextManager[AddShapes]:
        """Take rows of a polygon's WKB in EPSG:4326 followed by its values. Each column is `float`, `int` or `str`."""

    def summary(self, summary: Summary) -> None:
        """Show the summary, and write the report and the spreadsheets."""

    def tell(self, line: str) -> None:
        """Add a line to the log."""

    def announce(self, line: str) -> None:
        """Say what is happening now."""


def without_clashes(own: Sequence[str], added: Iterable[str]) -> list[str]:
    """Names for a layer's own fields. Those that Hearth adds keep their documented names, so these gain a suffix."""
    used = {name.lower() for name in added}  # GeoPackages and shapefiles ignore case
    own_names = {name.lower() for name in own}
    names = []
    for name in own:
        if name.lower() in used:
            suffixed = (f"{name}_{number}" for number in itertools.count(1))
            name = next(candidate for candidate in suffixed if candidate.lower() not in used | own_names)
        used.add(name.lower())
        names.append(name)
    return names
