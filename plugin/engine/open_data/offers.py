"""The datasets that can be asked for, what a service says that it has of one, and what comes of fetching that."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Callable, NamedTuple

from ..credits import Credit
from ..runtime.language import stored, tr
from ..runtime.progress import Progress, stage
from .area import Area
from .client import Client
from .countries import Country, World
from .downloads import Downloads
from .errors import NothingThereError

LONGEST_TEXT = 200  # characters of a name or a licence in a reply


class Dataset(Enum):
    """In the order of the parameter WHAT, which scripts rely on. The members' names are those of the outputs."""

    BOUNDARIES = stored("Boundaries and counts (HDX)")
    GEOBOUNDARIES = stored("Boundaries (geoBoundaries)")
    GOOGLE_POINTS = stored("Buildings as points (Google)")
    GOOGLE_OUTLINES = stored("Building outlines (Google)")
    MICROSOFT = stored("Building outlines (Microsoft)")
    AERIAL = stored("Sharp imagery (OpenAerialMap)")
    SENTINEL2 = stored("10 m imagery (Sentinel-2)")
    PLACES = stored("Place names (OpenStreetMap)")
    HEALTH = stored("Health facilities (OpenStreetMap)")
    ROADS = stored("Roads (OpenStreetMap)")
    RIVERS = stored("Rivers (OpenStreetMap)")


# Each from the one most wanted down.
ZONE_DATASETS = (Dataset.BOUNDARIES, Dataset.GEOBOUNDARIES)
BUILDING_DATASETS = (Dataset.GOOGLE_OUTLINES, Dataset.MICROSOFT, Dataset.GOOGLE_POINTS)
IMAGERY_DATASETS = (Dataset.AERIAL, Dataset.SENTINEL2)


@dataclass(frozen=True)
class Search:
    """Where data is wanted, and the means to ask for it. With no `country`, it is the one that has most of the area."""

    area: Area
    client: Client
    world: World
    country: Country | None = None

    def required_country(self) -> Country:
        """The country whose boundaries are wanted."""
        if country := self.country or self.world.country_of(self.area):
            return country
        raise NothingThereError(tr("The area lies in no country on QGIS's world map. Choose the country yourself."))


class Fetched(NamedTuple):
    """The files of one dataset, each with its credit inside."""

    files: Sequence[Path]
    notes: Sequence[str] = ()  # of what the user would not expect
    counted_land: Area | None = None  # of zones that came with counts


class Offer(NamedTuple):
    """What a service has for an area. `fetch` writes it under a path with no suffix, and replaces no file."""

    credit: Credit
    size: int | None  # bytes to download, where that can be known beforehand
    fetch: Callable[[Downloads, Path, Progress], Fetched]
    covered: float = 1.0  # the most of the area that it can cover
    remark: str = ""
    is_saved: bool = False  # it was fetched before, and is still in the folder


def plain(value: object) -> str:
    """A value from a reply as one short line."""
    return re.sub(r"[\s\x00-\x1f\ud800-\udfff]+", " ", "" if value is None else str(value)).strip()[:LONGEST_TEXT]


def each_once(texts: Sequence[str]) -> str:
    """The different texts, in one."""
    return "; ".join(dict.fromkeys(filter(None, texts)))


def date_span(dates: Sequence[str]) -> str:
    """The first and last of some ISO dates or years, or the only one."""
    known = sorted(filter(None, dates))
    return " – ".join(dict.fromkeys(known[:1] + known[-1:]))


def total_size(sizes: Sequence[int | None]) -> int | None:
    """The sum, unless a size is unknown."""
    return None if None in sizes else sum(filter(None, sizes))


def size_text(size: int | None) -> str:
    """A download's size for a user."""
    if size is None:
        return tr("size unknown")
    if size >= 1e9:
        return tr("{size:,.1f} GB", size=size / 1e9)
    return tr("{size:,.0f} MB", size=size / 1e6) if size >= 1e7 else tr("{size:.1f} MB", size=max(size / 1e6, 0.1))


def stages_by_size(progress: Progress, sizes: Sequence[int | None]) -> list[Progress]:
    """The progress of each of several downloads. One of unknown size counts as much as the others' mean."""
    known = list(filter(None, sizes))
    usual = sum(known) / len(known) if known else 1
    weights = [size or usual for size in sizes]
    stages = []
    done = 0.0
    for weight in weights:
        stages.append(stage(progress, done, done + weight / sum(weights)))
        done += weight / sum(weights)
    return stages
