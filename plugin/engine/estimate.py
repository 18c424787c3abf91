"""The main job after detection: a building grid and a census in; grids, estimates and errors out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from .census.census import Census
from .census.plausibility import check_against_buildings
from .credits import Credit, credits_record
from .geometry.coastal_buffer import buffered
from .geometry.zones import Zones
from .grids.query import PopulationGrid
from .population.allocation import Allocation, allocate
from .population.first_estimate.known_total import check_total
from .population.ground import Site
from .population.missed import possible_built_m2
from .population.spread import spread
from .runtime.progress import Progress, silent, stage
from .runtime.staging import scratch_beside
from .survey.allocating import SurveyedAllocation, allocate_with_survey
from .survey.counts import Survey
from .validation.comparison import PLOTS_FROM_THE_OTHERS, Comparison, against_grid, compare, from_the_others


@dataclass(frozen=True)
class Estimate:
    """A finished allocation, with its grid on disk and its check against true counts."""

    site: Site
    allocation: Allocation
    unseen: list[bytes]  # polygons in EPSG:4326
    comparison: Comparison | None  # None where no zone can be scored fairly
    reference: Comparison | None  # what became of the reference, scored or not
    compared: Zones  # those of `comparison`
    population: Path
    sources: tuple[Credit, ...] = ()


def _own_checks(allocation: Allocation) -> list[tuple[Comparison, Zones]]:
    """The counted zones and any surveyed areas, each as predicted from the others."""
    checks = [(from_the_others(allocation), allocation.census.zones)]
    if isinstance(allocation, SurveyedAllocation):
        survey = allocation.survey
        held_out = allocation.learned.held_out[len(allocation.people) :]
        checks.append((compare(PLOTS_FROM_THE_OTHERS, survey.counts, held_out), survey.zones))
    return checks


def estimate(
    site: Site,
    census: Census,
    population: Path,
    density: Path | None = None,
    reference: Census | None = None,
    survey: Census | None = None,
    progress: Progress = silent,
    sources: tuple[Credit, ...] = (),
    record: Mapping[str, Any] | None = None,
) -> Estimate:
    """Allocate the census, write the `population` and `density` grids, and score the result.

    Run `check_zones` on the census first: before detection, if there is any, so that a fault shows at once.
    `sources` and `record` are added to the population grid's own record.
    """
    if census.counts_dwellings:
        site = site.with_households()
    allocation: Allocation
    with scratch_beside(population) as scratch:
        if survey:
            allocation, weights = allocate_with_survey(
                site, census, Survey.of(survey), scratch, stage(progress, 0, 0.6)
            )
        else:
            allocation, weights = allocate(site, census, scratch, stage(progress, 0, 0.6))
        found = allocation.zonal_sums
        check_against_buildings(
            census,
            built_m2=possible_built_m2(found, site.grid),
            dwellings=found.homes.dwellings,
            seen_share=found.seen_share,
        )
        check_total(census, found, possible_built_m2(found, site.grid))
        settings = {**asdict(site.settings), "method": site.settings.method.value}
        record = {
            "method": allocation.rates.method,
            "settings": settings,
            "buildings": site.grid.record,
            **credits_record(sources),
            **(record or {}),
        }
        box = buffered(census.zones.fractions(site.grid.frame).box, site.settings.buffer_m)
        unseen = spread(
            allocation,
            weights,
            box=box,
            population=population,
            density=density,
            record=record,
            progress=stage(progress, 0.6, 0.9),
        )
    checked = None
    if reference:
        checked = against_grid(PopulationGrid(population), reference.zones, reference.counts, stage(progress, 0.9, 1))
    checks = [(checked, reference.zones)] if reference and checked else []
    checks += _own_checks(allocation)
    comparison, compared = next((check for check in checks if check[0].scored.any()), (None, census.zones))
    return Estimate(site, allocation, unseen, comparison, checked, compared, population, sources)
