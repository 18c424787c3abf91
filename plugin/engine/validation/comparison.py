"""True counts beside estimates, with the zones that it would be unfair to score set aside."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..geometry.geodesy import WGS84, reproject
from ..geometry.zones import Zones
from ..grids.population_grid import Given
from ..grids.query import PopulationGrid
from ..population.allocation import Allocation
from ..runtime.language import stored, tr
from ..runtime.progress import Progress, silent
from .metrics import Metrics, measure, relative_delta

# Both are judgements, which allow for boundaries that were drawn twice.
LEAST_COVERED = 0.9  # the share of a polygon that must have an estimate
SAME_AREA = 0.05  # how far the areas of a polygon and of the counted zones that make it up may differ

NO_TRUTH = stored("no true count")
NO_ESTIMATE = stored("no estimate for all of it")
GIVEN = stored("its count was an input")
AGAINST_REFERENCE = tr("Relative error against the reference")
FROM_THE_OTHERS = tr("Relative error, each zone predicted from the others")
PLOTS_FROM_THE_OTHERS = tr("Relative error, each plot predicted from the others")


@dataclass(frozen=True)
class Comparison:
    """True and estimated people, with one entry a zone."""

    title: str
    true: NDArray[np.float64]
    estimate: NDArray[np.float64]
    unscored: NDArray[np.str_]  # why a zone is left out, or ""
    dwellings: NDArray[np.float64] | None = None  # estimated, where a grid gives them

    @property
    def scored(self) -> NDArray[np.bool_]:
        """The zones that are not left out."""
        return self.unscored == ""

    @property
    def rel_delta(self) -> NDArray[np.float64]:
        """The relative error in percent. NaN where a zone is unscored or its true count is 0."""
        return np.where(self.scored, relative_delta(self.true, self.estimate), np.nan)

    @property
    def excess(self) -> NDArray[np.float64]:
        """The people too many, or if negative too few. 0 where a zone is unscored."""
        return np.where(self.scored, self.estimate - self.true, 0)

    @property
    def is_large(self) -> NDArray[np.bool_]:
        """Errors of over half the count, and those of over a tenth that are twice the mean zone's or more."""
        miss = np.abs(self.excess)
        stands_out = (miss > self.true / 10) & (miss * self.scored.sum() >= 2 * miss.sum())
        return (miss > 0.5) & ((miss > self.true / 2) | stands_out)

    def metrics(self, among: NDArray[np.bool_] | np.bool_ = np.True_) -> Metrics:
        """The measures of error over the scored zones, or over those `among` some."""
        return measure(self.true[self.scored & among], self.estimate[self.scored & among])

    def left_out(self) -> str:
        """How many zones were not scored, by reason."""
        return "; ".join(
            tr("{count:,} ({why})", count=count, why=tr(why))
            for why, count in Counter(self.unscored[~self.scored].tolist()).items()
        )


def compare(
    title: str,
    true: NDArray[np.float64],
    estimate: NDArray[np.float64],
    given: NDArray[np.bool_] | np.bool_ | bool = False,
) -> Comparison:
    """Leaves out the zones that lack either number, and those whose count was `given` as an input."""
    reasons = [np.isnan(true), np.isnan(estimate), np.broadcast_to(given, true.shape)]
    return Comparison(title, true, estimate, np.select(reasons, [NO_TRUTH, NO_ESTIMATE, GIVEN], ""))


def _were_given(reference: Zones, true: NDArray[np.float64], inputs: Given) -> NDArray[np.bool_]:
    """Polygons that are just one or more counted zones with their counts, so that the grid is bound to match them."""
    given = np.zeros(len(reference), bool)
    x, y = reproject(inputs.longitude, inputs.latitude, WGS84, reference.crs)
    point = ogr.Geometry(ogr.wkbPoint)

    def holds(polygon: ogr.Geometry, index: np.integer) -> bool:
        point.SetPoint_2D(0, x[index], y[index])
        return bool(polygon.Contains(point))

    for index in np.flatnonzero(~np.isnan(true)):
        polygon = reference.geometries[index]
        area_m2 = reference.area_m2[index]
        west, east, south, north = polygon.GetEnvelope()
        near = np.flatnonzero((x >= west) & (x <= east) & (y >= south) & (y <= north))
        inside = [zone for zone in near if inputs.area_m2[zone] < (1 + SAME_AREA) * area_m2 and holds(polygon, zone)]
        same_count = any(abs(counts[inside].sum() - true[index]) <= 0.5 for counts in (inputs.counts, inputs.grown))
        given[index] = same_count and abs(inputs.area_m2[inside].sum() - area_m2) < SAME_AREA * area_m2
    return given


def against_grid(
    grid: PopulationGrid, reference: Zones, true: NDArray[np.float64], progress: Progress = silent
) -> Comparison:
    """Score a population grid against the `true` counts of some polygons."""
    totals = grid.people_in(reference, progress)
    estimate = np.where(totals.covered >= LEAST_COVERED, totals.people, np.nan)
    inputs = [given for given in grid.zones.given if len(given.counts)] if grid.zones else []
    given = np.any([_were_given(reference, true, part) for part in inputs], axis=0)
    if grid.zones and grid.zones.total_is_known:
        given = given | ((totals.high - totals.low < 1) & (np.abs(totals.people - true) < 1) & (true > 0))
    dwellings = np.where(np.isnan(estimate), np.nan, totals.dwellings)
    return replace(compare(AGAINST_REFERENCE, true, estimate, given), dwellings=dwellings)


def on_common_zones(comparisons: Sequence[Comparison]) -> list[Comparison]:
    """A zone that any of them leaves out is left out of all, or a grid could win by skipping the hard ones."""
    unscored = np.select([~found.scored for found in comparisons], [found.unscored for found in comparisons], "")
    return [replace(found, unscored=unscored) for found in comparisons]


def from_the_others(allocation: Allocation) -> Comparison:
    """Score each counted zone as it is predicted without its own count."""
    return compare(FROM_THE_OTHERS, allocation.census.people, allocation.held_out)
