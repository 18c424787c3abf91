"""The main job, once: checks, buildings or their reuse, allocation, and the output tables."""

from __future__ import annotations

import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Callable, TypeVar

from .buildings.detect import detect
from .buildings.plan import Plan
from .census.census import Census
from .census.reading import read_census
from .destination import Destination, Fields
from .estimate import estimate
from .folder import FILES, Folder
from .geometry.zones import Zones
from .grids.building_grid import BuildingGrid
from .grids.query import PopulationGrid, Totals
from .imagery.image import Image
from .layers import Layer, LayerSource, open_layer
from .output_fields import error_fields, estimate_fields
from .population.ground import Site, check_zones
from .report.population import of_estimate
from .report.summary import Summary
from .request import DetectionRequest, Request, raster_source
from .runtime.faults import guarded
from .runtime.language import tr
from .runtime.progress import Progress, silent, stage
from .runtime.staging import staged
from .validation.causes import likely_causes
from .validation.metrics import Metrics

# Where the progress bar stands after the checks, and after detection, which takes nearly all the time.
CHECKED, DETECTED = 0.01, 0.92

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


def _run_detection(plan: Plan, request: DetectionRequest, grid: Path, outputs: Destination, progress: Progress) -> str:
    outputs.tell(tr("Model: {reason}.", reason=plan.detector.reason))
    with ExitStack() as files:
        add_outlines = None
        if request.outlines and plan.detector.counts_buildings:
            add_outlines = files.enter_context(
                outputs.shapes("FOOTPRINTS", {"area_m2": float, "confidence": float, "buildings": int})
            )
        return detect(
            plan,
            grid,
            device=request.device,
            progress=progress,
            take_footprints=add_outlines,
            unfinished=request.unfinished,
            scheduler=request.scheduler,
            tell=outputs.announce,
        )


def _detect_or_reuse(
    request: Request, area: Zones, outputs: Destination, progress: Progress
) -> tuple[Path, str | None]:
    """The building grid, and the device that made it unless an earlier one serves."""
    plan = Plan(request.sources, area, request.choices, request.settings.buffer_m)
    grid = outputs.file("DETECTED", at_once=True)
    earlier = request.earlier_grid
    if request.outlines or not earlier or not earlier.exists() or not plan.was_run_for(earlier):
        return grid, _run_detection(plan, request, grid, outputs, progress)
    if earlier != grid:
        with staged(grid) as partial:
            shutil.copyfile(earlier, partial)
    return grid, None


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
        confirm_counts=request.confirm_counts,
    )


def _counted(request: Request, layer: Layer | None, count_field: str) -> Census | None:
    """A reference or a survey, of which only this field is read."""
    if layer is None:
        return None
    return read_census(
        layer.zones, layer.columns, count_field, group_fields=None, confirm_counts=request.confirm_counts
    )


def _estimate(request: Request, outputs: Destination, progress: Progress) -> Result:
    # Everything that can be wrong with the small inputs shows before the slow step.
    zones = open_layer(request.zones)
    census = _census(request, zones)
    check_zones(census.zones, census.counts, stage(progress, 0, CHECKED))
    reference_layer = open_layer(request.reference) if request.reference else None
    reference = _counted(request, reference_layer, request.reference_field)
    survey = _counted(request, open_layer(request.survey) if request.survey else None, request.survey_field)
    non_residential = open_layer(request.non_residential).zones if request.non_residential else None
    covariates = [Image(raster_source(source)) for source in request.covariates]

    grid: Path | str
    if request.buildings:
        grid, device = raster_source(request.buildings).path, None
    else:
        area = census.zones.as_one(survey.zones) if survey else census.zones
        grid, device = _detect_or_reuse(request, area, outputs, stage(progress, CHECKED, DETECTED))
        progress = stage(progress, DETECTED, 1)

    site = Site(BuildingGrid(grid), request.settings, non_residential, covariates)
    estimated = estimate(
        site,
        census,
        population=outputs.file("POPULATION"),
        density=outputs.file("DENSITY") if outputs.wants("DENSITY") else None,
        reference=reference,
        survey=survey,
        progress=stage(progress, CHECKED, 0.99),
    )

    by_zone = estimate_fields(estimated.allocation)
    outputs.table("ESTIMATES", zones, by_zone)
    errors = metrics = None
    if comparison := estimated.comparison:
        causes = likely_causes(site.grid, estimated.compared, comparison, stage(progress, 0.99, 1))
        errors = {**error_fields(comparison), "cause": causes}
        metrics = comparison.metrics()
        compared = reference_layer if comparison is estimated.reference else zones
        outputs.table("ERRORS", compared, errors, comparison.title)
    if estimated.unseen and outputs.wants("UNSEEN"):
        with outputs.shapes("UNSEEN", {}) as add:
            add((wkb,) for wkb in estimated.unseen)
    summary = of_estimate(estimated, device)
    outputs.summary(summary)
    total, low, high = estimated.allocation.total()
    return Result(
        total=total,
        low=low,
        high=high,
        names=zones.names,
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
    """Turn imagery or a building grid, and zones with any counts, into a population grid with its errors.

    `outputs` is a folder, which gets the grids, the layers and the report. A building grid that an earlier run left
    there is reused if it came from the same imagery, area and model. `progress` is called with the share done, and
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
        return _run_detection(plan, request, destination.file("BUILDINGS"), destination, progress)


def people_in(population: str | Path, areas: LayerSource) -> Totals:
    """The people in each of these polygons, with their interval, by a finished population grid."""
    with guarded():
        return PopulationGrid(population).people_in(open_layer(areas).zones)
