"""The main job's slow step: a building grid from whatever the request has, unless an earlier one serves."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from .buildings.building_data import BuildingRaster, Footprints, footprints_in, is_building_grid, raster_in
from .buildings.detect import detect
from .buildings.fingerprints import has_fingerprint
from .buildings.plan import Plan
from .credits import Role, credits_record
from .destination import AddShapes, Destination
from .geometry.zones import Zones
from .imagery.image import Image, ImageSource
from .layers import open_layer
from .request import DetectionRequest, Request, raster_source
from .runtime.errors import HearthError
from .runtime.language import tr
from .runtime.progress import Progress
from .runtime.staging import staged


class Found(NamedTuple):
    """A building grid, and how it came about."""

    grid: Path | str
    name: str  # of its source
    device: str | None = None  # the one that detected, if any did
    images: Sequence[Image] = ()  # if they alone made it
    was_given: bool = False  # as a grid


def _credits(request: DetectionRequest) -> dict[str, Any]:
    """For the building grid's record."""
    return credits_record(request.credited(Role.IMAGERY, Role.BUILDINGS))


@contextmanager
def _outlines(plan: Plan, request: DetectionRequest, outputs: Destination) -> Iterator[AddShapes | None]:
    if not (request.outlines and plan.detector.counts_buildings):
        yield None
        return
    with outputs.shapes("FOOTPRINTS", {"area_m2": float, "confidence": float, "buildings": int}) as add:
        yield add


def run_detection(plan: Plan, request: DetectionRequest, grid: Path, outputs: Destination, progress: Progress) -> str:
    """Write the plan's building grid, and any outlines. Returns the name of the device that ran."""
    outputs.tell(tr("Model: {reason}.", reason=plan.detector.reason))
    with _outlines(plan, request, outputs) as add_outlines:
        return detect(
            plan,
            grid,
            device=request.device,
            progress=progress,
            take_footprints=add_outlines,
            unfinished=request.unfinished,
            scheduler=request.scheduler,
            tell=outputs.announce,
            record=_credits(request),
        )


def _building_data(request: Request, area: Zones | None) -> Footprints | BuildingRaster | ImageSource | None:
    """Opened for what it is. A building grid stays as it came."""
    if request.buildings:
        return raster_source(request.buildings)
    if not request.building_data:
        return None
    mapped_area = open_layer(request.mapped_area).zones if request.mapped_area else None
    if raster := raster_in(request.building_data):
        if is_building_grid(raster):
            return raster
        return BuildingRaster(
            raster, request.units, mapped_area or area, 0 if mapped_area else request.settings.buffer_m
        )
    return footprints_in(request.building_data, mapped_area, least_confidence=request.least_confidence)  # type: ignore[arg-type]


def _reuse(earlier: Path | None, fingerprint: str | None, grid: Path) -> bool:
    """Put the earlier grid in this one's place, if it came from the same inputs."""
    if not (earlier and earlier.exists() and has_fingerprint(earlier, fingerprint)):
        return False
    if earlier != grid:
        with staged(grid) as partial:
            shutil.copyfile(earlier, partial)
    return True


def find_buildings(request: Request, area: Zones | None, outputs: Destination, progress: Progress) -> Found:
    """The building grid for `area`, or for all that the sources cover."""
    data = _building_data(request, area)
    if request.imagery and data:
        raise HearthError("Imagery and building data cannot be used together yet.")
    if isinstance(data, ImageSource):
        return Found(data.path, data.name, was_given=True)
    if data:
        grid = outputs.file("DETECTED", at_once=True)
        fingerprint = data.fingerprint()
        if not _reuse(request.earlier_grid, fingerprint, grid):
            data.write_grid(grid, progress, outputs.tell, {"fingerprint": fingerprint, **_credits(request)})
        return Found(grid, data.name)
    plan = Plan(request.sources, area, request.choices, request.settings.buffer_m)
    grid = outputs.file("DETECTED", at_once=True)
    device = None
    if request.outlines or plan.may_change or not _reuse(request.earlier_grid, plan.fingerprint(), grid):
        device = run_detection(plan, request, grid, outputs, progress)
    return Found(grid, plan.images[0].name, device, plan.images)
