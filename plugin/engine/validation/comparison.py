"""True counts beside estimates, with the zones that it would be unfair to score set aside."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from osgeo import ogr

from ..geometry.geodesy import WGS84, reproject
from ..geometry.zones import Zones
from ..grids.population_grid import Given
from ..grids.query import PopulationGrid
from ..population.allocation import Allocation
from ..runtime.language import stored, tr
from ..runtime.progress import Progress, silent
from .metrics import Metrics, measure, relative_delta

LEAST_COVERED = 0.9
NO_TRUTH, NO_ESTIMATE, GIVEN = (
    stored("no true count"),
    stored("no estimate for all of it"),
    stored("its count was an input"),
)
AGAINST_REFERENCE = tr("Relative error against the reference")
FROM_THE_OTHERS = tr("Relative error, each zone predicted from the others")


@dataclass(frozen=True)
class Comparison:
    title: str
    true: np.ndarray
    estimate: np.ndarray
    unscored: np.ndarray  # why a zone is left out, or ""
    dwellings: np.ndarray | None = None  # estimated, where a grid gives them

    @property
    def scored(self) -> np.ndarray:
        return self.unscored == ""

    @property
    def rel_delta(self) -> np.ndarray:
        return np.where(self.scored, relative_delta(self.true, self.estimate), np.nan)

    def metrics(self, among: np.ndarray | np.bool_ = np.True_) -> Metrics:
        return measure(self.true[self.scored & among], self.estimate[self.scored & among])

    def left_out(self) -> str:
        """How many zones were not scored, by reason."""
        return "; ".join(
            tr("{count:,} ({why})", count=count, why=tr(why))
            for why, count in Counter(self.unscored[~self.scored].tolist()).items()
        )


def compare(
    title: str, true: np.ndarray, estimate: np.ndarray, given: np.ndarray | np.bool_ | bool = False
) -> Comparison:
    reasons = [np.isnan(true), np.isnan(estimate), np.broadcast_to(given, true.shape)]
    return Comparison(title, true, estimate, np.select(reasons, [NO_TRUTH, NO_ESTIMATE, GIVEN], ""))


def _were_given(reference: Zones, true: np.ndarray, inputs: Given) -> np.ndarray:
    """Polygons that are just one or more counted zones with their counts, so that the grid is bound to match them."""
    given = np.zeros(len(reference), bool)
    x, y = reproject(inputs.longitude, inputs.latitude, WGS84, reference.crs)
    point = ogr.Geometry(ogr.wkbPoint)

    def holds(polygon: ogr.Geometry, index: np.integer) -> bool:
        point.SetPoint_2D(0, x[index], y[index])
        return bool(polygon.Contains(point))

    for index in np.flatnonzero(~np.isnan(true)):
        polygon, area_m2 = reference.geometries[index], reference.area_m2[index]
        west, east, south, north = polygon.GetEnvelope()
        near = np.flatnonzero((x >= west) & (x <= east) & (y >= south) & (y <= north))
        inside = [i for i in near if inputs.area_m2[i] < 1.05 * area_m2 and holds(polygon, i)]
        same_count = any(abs(counts[inside].sum() - true[index]) <= 0.5 for counts in (inputs.counts, inputs.grown))
        given[index] = same_count and abs(inputs.area_m2[inside].sum() - area_m2) < 0.05 * area_m2
    return given


def against_grid(grid: PopulationGrid, reference: Zones, true: np.ndarray, progress: Progress = silent) -> Comparison:
    totals = grid.people_in(reference, progress)
    estimate = np.where(totals.covered >= LEAST_COVERED, totals.people, np.nan)
    inputs = [given for given in grid.zones.given if len(given.counts)] if grid.zones else []
    given = np.any([_were_given(reference, true, part) for part in inputs], axis=0)
    dwellings = np.where(np.isnan(estimate), np.nan, totals.dwellings)
    return replace(compare(AGAINST_REFERENCE, true, estimate, given), dwellings=dwellings)


def on_common_zones(comparisons: Sequence[Comparison]) -> list[Comparison]:
    """A zone that any of them leaves out is left out of all, or a grid could win by skipping the hard ones."""
    unscored = np.select([~found.scored for found in comparisons], [found.unscored for found in comparisons], "")
    return [replace(found, unscored=unscored) for found in comparisons]


def from_the_others(allocation: Allocation) -> Comparison:
    return compare(FROM_THE_OTHERS, allocation.census.people, allocation.held_out)
