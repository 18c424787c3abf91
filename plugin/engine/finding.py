"""The main job's slow step: a building grid from whatever the request has, unless an earlier one serves."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Callable, NamedTuple, Union

from .buildings.apart import elsewhere
from .buildings.building_data import (
    BuildingRaster,
    Footprints,
    as_raster_if_one,
    check_not_picture,
    footprints_in,
    is_building_grid,
)
from .buildings.detect import detect
from .buildings.extent import imagery_land
from .buildings.fingerprints import file_version, fingerprint_of, has_fingerprint
from .buildings.plan import Plan
from .buildings.rasters import Units
from .buildings.together.filling import Part, beside, fill
from .buildings.together.matching import Source
from .buildings.together.merging import CONTEXT_CELLS, Together
from .buildings.together.shapes import Shapes
from .buildings.together.teaching import taught_plan
from .credits import Role, credits_record
from .destination import AddShapes, Destination
from .geometry.zones import Zones
from .grids.building_grid import BuildingGrid
from .imagery.image import Image, ImageSource
from .layers import open_layer
from .population.homes import m2_per_dwelling
from .request import DetectionRequest, Request, raster_source
from .runtime.language import tr
from .runtime.progress import Progress, stage
from .runtime.staging import check_replaceable, scratch_beside, staged

OUTLINE_FIELDS = {"area_m2": float, "confidence": float, "buildings": int}

BuildingData = Union[Footprints, BuildingRaster, ImageSource]  # the last is a building grid


class Found(NamedTuple):
    """A building grid, and how it came about."""

    grid: Path | str
    name: str  # of its source
    device: str | None = None  # the one that detected, if any did
    edges: Sequence[Image | Footprints] = ()  # the sources at whose edges a place with no boundaries ends
    was_given: bool = False  # as a grid


@contextmanager
def _outlines(
    request: DetectionRequest, outputs: Destination, fields: Mapping[str, type]
) -> Iterator[AddShapes | None]:
    if not request.outlines:
        yield None
        return
    with outputs.shapes("FOOTPRINTS", fields) as add:
        yield add


def _detector(plan: Plan, request: DetectionRequest, outputs: Destination) -> Callable[..., str]:
    """`detect`, as the request has it."""
    if plan.overlap:
        outputs.tell(plan.overlap.warning())
    return partial(
        detect,
        plan,
        device=request.device,
        unfinished=request.unfinished,
        scheduler=request.scheduler,
        tell=outputs.announce,
        record=credits_record(request.credited(Role.IMAGERY)),
    )


def run_detection(plan: Plan, request: DetectionRequest, grid: Path, outputs: Destination, progress: Progress) -> str:
    """Write the plan's building grid, and any outlines. Returns the name of the device that ran."""
    outputs.tell(tr("Model: {reason}.", reason=plan.detector.reason))
    run = _detector(plan, request, outputs)
    if not plan.detector.counts_buildings:
        return run(grid, progress=progress)
    with _outlines(request, outputs, OUTLINE_FIELDS) as add_outlines:
        return run(grid, progress=progress, take_footprints=add_outlines)


def _add_buildings(add_outlines: AddShapes, source: Source, shapes: Shapes) -> None:
    values = shapes.features[["m2", "confidence", "buildings"]].tolist()
    add_outlines(
        (wkb, area_m2, confidence if confidence >= 0 else None, round(buildings), source.value)
        for wkb, (area_m2, confidence, buildings) in zip(shapes.wkbs(), values)
    )


class _Job(NamedTuple):
    """What making a building grid from two sources takes."""

    request: Request
    plan: Plan
    grid: Path
    record: Mapping[str, Any]
    outputs: Destination
    progress: Progress

    def merge(self, footprints: Footprints) -> str:
        """Keep the buildings of the footprints and of sharp imagery, once. Returns the device that detected."""
        request, plan, grid, record, outputs, progress = self
        with Together(plan, footprints, grid) as together:
            together.read_footprints(stage(progress, 0, 0.1), outputs.tell)
            outputs.announce(tr("Seeing what the footprints can teach the model."))
            taught = taught_plan(plan, request.choices, together.footprints, together.folder, stage(progress, 0.1, 0.2))
            if not taught:
                outputs.tell(tr("Model: {reason}.", reason=plan.detector.reason))
            detected = together.folder / "detected.tif"
            run = _detector(taught or plan, request, outputs)
            device = run(detected, progress=stage(progress, 0.2, 0.85), take_footprints=together.take_outlines)
            outputs.announce(tr("Lining the footprints up with the imagery."))
            with _outlines(request, outputs, {**OUTLINE_FIELDS, "source": str}) as add_outlines:
                together.write(
                    detected,
                    stage(progress, 0.85, 1),
                    taught=bool(taught),
                    record=record,
                    take_buildings=partial(_add_buildings, add_outlines) if add_outlines else None,
                )
        if taught:  # said only now that the footprints are known to line up
            outputs.tell(tr("Model: taught from the footprints, because it then found more of those kept back."))
        return device

    def fill(self, data: BuildingData) -> str:
        """Fill what the finer source did not see from the coarser. Returns the device that detected."""
        request, plan, grid, record, outputs, progress = self
        with scratch_beside(grid) as folder:
            mapped_path: Path | str = folder / "mapped.tif"
            if isinstance(data, ImageSource):
                mapped_path = data.path
            else:
                data.write_grid(folder / "mapped.tif", stage(progress, 0, 0.2), outputs.tell)
            with closing(BuildingGrid(mapped_path)) as mapped:
                if (beside(mapped.box, plan.box) & plan.wanted_box()).empty:
                    raise elsewhere(data.name, mapped.box, plan.wanted_names(), plan.wanted_box())
            device = run_detection(plan, request, folder / "detected.tif", outputs, stage(progress, 0.2, 0.9))
            with (
                closing(BuildingGrid(mapped_path)) as mapped,
                closing(BuildingGrid(folder / "detected.tif")) as detected,
            ):
                of_data = Part(mapped, data.name, m2_per_dwelling(mapped, request.settings))
                of_imagery = Part(detected, plan.images[0].name, m2_per_dwelling(detected, request.settings))
                first, second = (of_imagery, of_data) if plan.detector.counts_buildings else (of_data, of_imagery)
                wanted = plan.wanted_box().grown(CONTEXT_CELLS)
                fill(first, second, grid, stage(progress, 0.9, 1), record, wanted, None if plan.area else detected)
        return device


def _building_data(request: Request, area: Zones | None, boundaries: Zones | None) -> BuildingData | None:
    """Opened for what it is. A building grid stays as it came, and a raster is read only around `area`."""
    if request.buildings:
        return raster_source(request.buildings)
    if not request.building_data:
        return None
    mapped_area = open_layer(request.mapped_area).zones if request.mapped_area else None
    source = as_raster_if_one(request.building_data)
    if not isinstance(source, ImageSource):
        footprints = footprints_in(source, mapped_area, least_confidence=request.least_confidence)
        return replace(footprints, boundaries=boundaries, with_roof_map=request.roof_map)
    if is_building_grid(source):
        return source
    if request.units is Units.FOUND:
        check_not_picture(source)
    return BuildingRaster(source, request.units, mapped_area or area, 0 if mapped_area else request.settings.buffer_m)


def _raster_of(data: BuildingRaster | ImageSource) -> Image:
    return Image(data.source if isinstance(data, BuildingRaster) else data)


def _fingerprint(request: Request, plan: Plan | None, data: BuildingData | None) -> str | None:
    """That of the grid that these would make. None if they can change without a trace."""
    parts = []
    if plan:
        parts.append(None if plan.may_change else plan.fingerprint())
    if isinstance(data, ImageSource):
        parts.append(fingerprint_of(data.path, file_version(data.path)))
    elif data:
        parts.append(data.fingerprint())
    if None in parts:
        return None
    return parts[0] if len(parts) == 1 else fingerprint_of(parts, request.settings.m2_per_dwelling)


def _reuse(earlier: Path | None, fingerprint: str | None, grid: Path) -> bool:
    """Put the earlier grid in this one's place, if it came from the same inputs."""
    if not (earlier and earlier.exists() and has_fingerprint(earlier, fingerprint)):
        return False
    if earlier != grid:
        with staged(grid) as unfinished:
            shutil.copyfile(earlier, unfinished)
    return True


def find_buildings(
    request: Request,
    zones: Zones | None,
    area: Zones | None,
    outputs: Destination,
    progress: Progress,
    output: str = "DETECTED",
) -> Found:
    """The building grid for `area`, which holds the `zones`. With none, for all the imagery, or else all the data."""
    plan = Plan(request.sources, area, request.choices, request.settings.buffer_m) if request.imagery else None
    has_data = request.buildings or request.building_data
    if plan and not area:
        plan.check_near()
        area = imagery_land(plan.images) if has_data else None
    data = _building_data(request, area, zones)
    if isinstance(data, ImageSource) and not plan:
        return Found(data.path, data.name, was_given=True)

    grid = outputs.file(output, at_once=True)
    sources: list[Image | Footprints] = list(plan.images) if plan else []
    if data and not plan:
        sources.append(data if isinstance(data, Footprints) else _raster_of(data))
    found = Found(grid, sources[0].name, edges=sources)
    fingerprint = _fingerprint(request, plan, data)
    if not (plan and request.outlines) and _reuse(request.earlier_grid, fingerprint, grid):
        return found

    check_replaceable(grid)
    record = {"fingerprint": fingerprint, **credits_record(request.credited(Role.IMAGERY, Role.BUILDINGS))}
    if plan and data:
        job = _Job(request, plan, grid, record, outputs, progress)
        can_merge = plan.detector.counts_buildings
        return found._replace(device=job.merge(data) if can_merge and isinstance(data, Footprints) else job.fill(data))
    if plan:
        return found._replace(device=run_detection(plan, request, grid, outputs, progress))
    if isinstance(data, (Footprints, BuildingRaster)):
        data.write_grid(grid, progress, outputs.tell, record)
    return found
