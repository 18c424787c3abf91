"""The main job, once: checks, buildings or their reuse, allocation, and the output tables."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import date
from pathlib import Path
from typing import Callable, TypeVar

import numpy as np

from .buildings.extent import covered_land
from .buildings.plan import Plan
from .buildings.together.added import added_patches
from .census.census import Census
from .census.reading import read_census
from .census.target_groups import parse_target_groups
from .credits import Credit, Role, credits_in_record
from .destination import Destination, Fields
from .estimate import estimate
from .finding import Found, find_buildings, run_detection
from .folder import FILES, Folder
from .geometry.zones import Zones
from .grids.building_grid import BuildingGrid
from .grids.query import PopulationGrid, Totals
from .imagery.image import Image
from .layers import Layer, LayerSource, open_layer
from .output_fields import error_fields, estimate_fields
from .population.first_estimate.known_total import with_total
from .population.ground import Site, check_zones
from .report.place import place_of
from .report.population import of_estimate
from .report.summary import Summary
from .request import DetectionRequest, Request, raster_source
from .runtime.faults import guarded
from .runtime.progress import Progress, silent, stage
from .survey.counts import Survey
from .survey.reading import read_survey
from .validation.causes import likely_causes
from .validation.metrics import Metrics

# Where the progress bar stands after the checks, and after detection, which takes nearly all the time.
CHECKED, DETECTED = 0.01, 0.92
GRIDDED = 0.6  # or after gridding footprints or a raster

AnyRequest = TypeVar("AnyRequest", bound=DetectionRequest)


@dataclass(frozen=True)
class Result:
    """What the main job came to."""

    total: float  # people in all zones
    low: float  # the ends of its 90% interval
    high: float
    names: list[str]  # of the zones, in the order of their layer
    zones: Fields  # the fields of the layer ESTIMATES: pop_est, pop_low, pop_high and so on
    errors: Fields | None  # those of ERRORS, if anything independent could check the estimates
    metrics: Metrics | None
    device: str | None  # the one that detected, if any did
    summary: Summary


def _say_nothing(line: str) -> None:
    """A log that nobody reads."""


@contextmanager
def _opened(
    request: AnyRequest, outputs: Destination | str | Path, names: Iterable[str], tell: Callable[[str], None]
) -> Iterator[tuple[AnyRequest, Destination]]:
    """Check the request, and make a destination of a folder's path. A stopped run then waits in that folder."""
    with guarded():
        request.check()
        if not isinstance(outputs, (str, Path)):
            yield request, outputs
            return
        with Folder(Path(outputs), request, names, tell) as folder:
            yield replace(request, unfinished=request.unfinished or Path(outputs)), folder


def _census(request: Request, zones: Layer) -> Census:
    """The counts for these zones, from their own fields or the table, brought to the target year."""
    return read_census(
        zones.zones,
        zones.columns,
        count_field=request.population_field,
        table=request.table,
        dwelling_field=request.dwelling_field,
        group_fields=request.group_fields,
        dates=request.dates,
        target_groups=request.target_groups,
        confirm_counts=request.confirm_counts,
    )


def _counted(request: Request, layer: Layer | None, count_field: str) -> Census | None:
    """A reference, of which only this field is read."""
    if layer is None:
        return None
    return read_census(
        layer.zones, layer.columns, count_field, group_fields=None, confirm_counts=request.confirm_counts
    )


def _survey(request: Request, layer: Layer) -> Survey:
    return read_survey(
        layer,
        count_field=request.survey_field,
        households=request.households,
        size_column=request.household_field,
        confirm_counts=request.confirm_counts,
    )


def _sources(request: Request, found: Found, grid: BuildingGrid) -> tuple[Credit, ...]:
    """A building grid that was made earlier stands for the sources that it was made from."""
    credits = request.credited()
    earlier = credits_in_record(grid.record) if found.was_given else []
    return (*earlier, *(credit for credit in credits if not (earlier and credit.role is Role.BUILDINGS)))


def _write_land(outputs: Destination, land: Zones, by_zone: Fields) -> None:
    """The estimates of a run with no boundaries, for the land that its sources cover."""
    if outputs.wants("ESTIMATES"):
        kinds = {name: float if values.dtype.kind == "f" else str for name, values in by_zone.items()}
        shapes = [bytes(shape.ExportToWkb()) for shape in land.geometries]
        with outputs.shapes("ESTIMATES", {"name": str, **kinds}) as add:
            add(zip(shapes, land.names, *(values.tolist() for values in by_zone.values())))


def _estimate(request: Request, outputs: Destination, progress: Progress) -> Result:
    # Everything that can be wrong with the small inputs shows before the slow step.
    parse_target_groups(request.target_groups)
    zones = open_layer(request.zones) if request.zones else None
    census = with_total(_census(request, zones), request.known_total) if zones else None
    if census:
        check_zones(census.zones, census.counts, stage(progress, 0, CHECKED))
    reference_layer = open_layer(request.reference) if request.reference else None
    reference = _counted(request, reference_layer, request.reference_field)
    survey_layer = open_layer(request.survey) if request.survey else None
    survey = _survey(request, survey_layer) if survey_layer else None
    non_residential = open_layer(request.non_residential).zones if request.non_residential else None
    covariates = [Image(raster_source(source)) for source in request.covariates]

    area = census.zones if census else None
    if area and survey:
        area = area.as_one(survey.zones)
    detected = DETECTED if request.imagery else GRIDDED if request.building_data else CHECKED
    found = find_buildings(request, census.zones if census else None, area, outputs, stage(progress, CHECKED, detected))
    progress = stage(progress, detected, 1)
    device = found.device

    site = Site(BuildingGrid(found.grid), request.settings, non_residential, covariates)
    site.grid.name = found.name  # messages speak of what the user chose
    if census is None:
        land = covered_land(found.name, site.grid, found.edges)
        land.check_size()
        census = read_census(land, {}, dates=request.dates, target_groups=request.target_groups)
        census = with_total(replace(census, confirmed=request.confirm_counts), request.known_total)
    place = request.place or (place_of(zones.name, zones.columns) if zones else place_of(found.name, {}))
    estimated = estimate(
        site,
        census,
        population=outputs.file("POPULATION"),
        density=outputs.file("DENSITY") if outputs.wants("DENSITY") else None,
        reference=reference,
        survey=survey,
        progress=stage(progress, 0, 0.99),
        sources=_sources(request, found, site.grid),
        record={"place": place, "made": date.today().isoformat(), "dates": asdict(request.dates)},
    )

    by_zone = estimate_fields(estimated.allocation)
    if zones:
        outputs.table("ESTIMATES", zones, by_zone)
    else:
        _write_land(outputs, census.zones, by_zone)
    errors = metrics = causes = None
    if comparison := estimated.comparison:
        households = survey.households if survey and estimated.compared is survey.zones else np.nan
        causes = likely_causes(
            site.grid, estimated.compared, comparison, stage(progress, 0.99, 1), non_residential, households
        )
        errors = {**error_fields(comparison), "cause": causes}
        metrics = comparison.metrics()
        compared = zones if estimated.compared is census.zones else survey_layer
        if comparison is estimated.reference:
            compared = reference_layer
        outputs.table("ERRORS", compared, errors, comparison.title)
    if estimated.unseen and outputs.wants("UNSEEN"):
        with outputs.shapes("UNSEEN", {}) as add:
            add((wkb,) for wkb in estimated.unseen)
    if "together" in site.grid.record and outputs.wants("ADDED"):
        with outputs.shapes("ADDED", {"source": str, "buildings": int}) as add:
            add(added_patches(site.grid))
    summary = of_estimate(estimated, device, causes)
    outputs.summary(summary)
    total, low, high = estimated.allocation.total()
    return Result(
        total=total,
        low=low,
        high=high,
        names=census.zones.names,
        zones=by_zone,
        errors=errors,
        metrics=metrics,
        device=device,
        summary=summary,
    )


def estimate_population(
    request: Request,
    outputs: Destination | str | Path,
    *,
    progress: Progress = silent,
    tell: Callable[[str], None] = _say_nothing,
) -> Result:
    """Turn imagery or mapped buildings, and zones with any counts, into a population grid with its errors.

    `outputs` is a folder, which gets the grids, the layers and the report. A building grid that an earlier run left
    there is reused if it came from the same sources, area and model. `progress` is called with the share done, and
    `tell` with each line of the log. Any fault is raised as a HearthError, whose message names the way out.
    """
    if isinstance(outputs, (str, Path)) and not request.earlier_grid:
        request = replace(request, earlier_grid=Path(outputs) / FILES["DETECTED"])
    skipped = {"BUILDINGS": True, "DETECTED": bool(request.buildings), "FOOTPRINTS": not request.outlines}
    names = [name for name in FILES if not skipped.get(name)]
    with _opened(request, outputs, names, tell) as (request, destination):
        return _estimate(request, destination, progress)


def detect_buildings(
    request: DetectionRequest,
    outputs: Destination | str | Path,
    *,
    area: LayerSource | None = None,
    progress: Progress = silent,
    tell: Callable[[str], None] = _say_nothing,
) -> str:
    """Write only the building grid, for the cells that `area` touches or for all the imagery, and name the device."""
    names = ["BUILDINGS", "FOOTPRINTS"] if request.outlines else ["BUILDINGS"]
    with _opened(request, outputs, names, tell) as (request, destination):
        plan = Plan(request.sources, open_layer(area).zones if area else None, request.choices)
        plan.check_near()
        return run_detection(plan, request, destination.file("BUILDINGS"), destination, progress)


def people_in(population: str | Path, areas: LayerSource) -> Totals:
    """The people in each of these polygons, with their interval, by a finished population grid."""
    with guarded():
        return PopulationGrid(population).people_in(open_layer(areas).zones)
