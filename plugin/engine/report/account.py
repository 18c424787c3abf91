"""What is known of an area's people and how they were mapped. A population grid alone is enough to give it."""

from __future__ import annotations

import datetime
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import Enum, auto
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..buildings.rasters import Units
from ..credits import Credit, Role, credits_in_record
from ..grids.building_grid import FOOTPRINTS, SETTLED_LAND
from ..grids.population_grid import ZoneTable
from ..grids.tally import Totals
from ..population.homes import LAND_M2_PER_DWELLING, ROOF_M2_PER_DWELLING
from ..population.rates import BY_MODEL, BY_SHELTER
from ..population.settings import Settings
from ..validation.comparison import Comparison

ASSUMED_METHODS = (BY_MODEL, BY_SHELTER, "People per dwelling", "People per roof area")  # as a grid's record names them
WHOLE = 0.995  # the least share that prints as 100%


class Origin(Enum):
    """Where the buildings came from."""

    ROOFS = auto()
    SENTINEL2 = auto()
    CLASSES = auto()
    FOOTPRINTS = auto()
    RASTER = auto()
    UNKNOWN = auto()  # another maker's building grid


def origin_of(buildings: Mapping[str, Any]) -> Origin:
    """By a building grid's record."""
    settings = buildings.get("settings", {})
    if buildings.get("model") == FOOTPRINTS:
        return Origin.FOOTPRINTS
    by_setting = {"units": Origin.RASTER, "classes": Origin.CLASSES, "gates": Origin.ROOFS, "sha256": Origin.SENTINEL2}
    return next((origin for setting, origin in by_setting.items() if setting in settings), Origin.UNKNOWN)


def is_assumed(zones: ZoneTable, record: Mapping[str, Any]) -> bool:
    """Whether some of a population grid's people follow from an assumption, since no count gave a rate."""
    return record.get("method") in ASSUMED_METHODS and not (zones.counted.all() or zones.total_is_known)


@dataclass(frozen=True)
class Account:
    """One area, which is all of a run's zones or a part of them."""

    place: str
    totals: Totals  # with one entry
    zones: ZoneTable  # of the whole run
    record: Mapping[str, Any]  # the population grid's
    comparison: Comparison | None = None  # of the zones in the area that could be scored
    causes: NDArray[np.str_] | None = None  # for each zone of that
    part_of: str = ""  # the whole run's place, if this is only a part of it
    more_plots: str = ""  # where a survey would gain most from them, in sentences

    @property
    def people(self) -> float:
        """In the area."""
        return float(self.totals.people[0])

    @property
    def interval(self) -> tuple[float, float]:
        """The ends of their 90% interval."""
        return float(self.totals.low[0]), float(self.totals.high[0])

    @property
    def is_exact(self) -> bool:
        """Whether the interval is no wider than rounding, as for counted zones."""
        low, high = self.interval
        return high - low < 1

    @property
    def is_counted(self) -> bool:
        """Whether counts alone set the total."""
        return self.is_exact and (self.counted_zones > 0 or self.surveyed_people > 0 or self.zones.total_is_known)

    @property
    def evenly_share(self) -> float:
        """Of the people, those whom no building placed."""
        return float(np.nan_to_num(self.totals.evenly[0])) / (self.people or 1)

    @property
    def is_mostly_even(self) -> bool:
        """Whether buildings placed under half of the people."""
        return self.evenly_share > 0.5

    @property
    def counted_zones(self) -> int:
        """In the whole run, those that came with a count."""
        return len(self.zones.given[0].counts) if self.zones.surveyed else int(self.zones.counted.sum())

    @property
    def all_zones(self) -> int:
        """In the whole run."""
        return int(self.zones.zone_of.max()) + 1

    @property
    def uncounted_zones(self) -> int:
        """In the whole run."""
        return self.all_zones - self.counted_zones

    @property
    def surveyed_areas(self) -> int:
        """Those that taught the rates."""
        return sum(len(survey.counts) for survey in self.zones.given[1:])

    @property
    def surveyed_people(self) -> float:
        """In the whole run, those in surveyed areas."""
        return float(self.zones.people[self.zones.surveyed.is_surveyed].sum()) if self.zones.surveyed else 0.0

    @property
    def imputed_people(self) -> float:
        """Of those, the people supposed for households that gave no size."""
        return float(np.nansum(self.zones.people * self.zones.surveyed.imputed_share)) if self.zones.surveyed else 0.0

    @property
    def is_all_counted(self) -> bool:
        """Whether the whole run leaves nobody to estimate."""
        return bool(np.nansum(self.zones.people[~self.zones.counted]) < 0.5)

    @property
    def rate_is_assumed(self) -> bool:
        """Whether some zones' people follow from an assumption, since no count gave a rate."""
        return is_assumed(self.zones, self.record)

    @property
    def buildings(self) -> Mapping[str, Any]:
        """The building grid's record."""
        return dict(self.record.get("buildings", {}))

    @property
    def origin(self) -> Origin:
        """Of the buildings; of the first source if there were two."""
        return origin_of(self.buildings)

    @property
    def m2_per_dwelling(self) -> float | None:
        """The built area that was assumed to be one dwelling. None where buildings were counted, or may have been."""
        settings = self.buildings.get("settings", {})
        has_rates = any(rate is not None for rate in settings.get("built", {}).values())  # buildings for each class
        gives_number = has_rates or settings.get("units") == Units.COUNT.name
        if gives_number or self.origin in (Origin.ROOFS, Origin.FOOTPRINTS, Origin.UNKNOWN):
            return None
        is_land = self.buildings.get("measure") == SETTLED_LAND
        return self.settings.m2_per_dwelling or (LAND_M2_PER_DWELLING if is_land else ROOF_M2_PER_DWELLING)

    @cached_property
    def settings(self) -> Settings:
        """The figures that allocation was given. The method that it took is in the record."""
        names = {member.name for member in fields(Settings)} - {"method"}
        return Settings(**{name: value for name, value in self.record.get("settings", {}).items() if name in names})

    @cached_property
    def credits(self) -> list[Credit]:
        """The sources of data."""
        return credits_in_record(self.record)

    @property
    def made_on(self) -> datetime.date:
        """The day of the run, or today for a grid that did not keep it."""
        made = self.record.get("made")
        return datetime.date.fromisoformat(made) if made else datetime.date.today()

    @property
    def stated_year(self) -> float | None:
        """The year that the user gave for the counts, or brought them to."""
        dates = self.record.get("dates", {})
        has_counts = self.counted_zones or self.zones.total_is_known
        return (dates.get("target_year") or dates.get("census_year")) if has_counts else None

    @property
    def source_year(self) -> int | None:
        """The latest year in the date of the table or layer that the counts came from."""
        role = Role.COUNTS if self.titles(Role.COUNTS) else Role.BOUNDARIES
        dates = " ".join(credit.date for credit in self.credits if credit.role is role and self.counted_zones)
        return max(map(int, re.findall(r"\b\d{4}\b", dates)), default=None)

    def titles(self, role: Role) -> list[str]:
        """Of the sources in this role."""
        return [credit.title for credit in self.credits if credit.role is role]
