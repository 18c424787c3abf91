"""The job of comparing two dates: a building grid for each, the comparison, and its layers."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from osgeo import gdal

from .buildings.building_data import BuildingSource, as_raster_if_one, is_building_grid
from .buildings.choices import Choices
from .destination import Destination
from .finding import Found, find_buildings
from .geometry.zones import Zones
from .grids.building_grid import FIRST_BANDS, BuildingGrid
from .imagery.image import Image, ImageSource
from .layers import LayerSource, open_layer
from .planning.change.compare import Change, compare_dates
from .planning.change.people import check_population_file
from .planning.change.tiles import Outline
from .population.settings import Settings
from .report.change import of_change
from .request import Request
from .runtime.errors import GridError
from .runtime.language import tr
from .runtime.packages import require
from .runtime.progress import Progress, stage

OUTLINE_FIELDS = {"change": str, "buildings": float, "area_m2": float}
FOUND = 0.9  # of the progress bar, if the buildings of both dates have to be found


@dataclass(frozen=True)
class TwoDates:
    """Each date is a building grid, an image or footprints."""

    before: BuildingSource
    after: BuildingSource
    zones: LayerSource | None = None
    population: str | None = None  # the first date's grid
    mapped_area: LayerSource | None = None  # where footprints are complete
    choices: Choices = field(default_factory=Choices)
    settings: Settings = field(default_factory=Settings)
    unfinished: Path | None = None


def _is_grid(raster: ImageSource) -> bool:
    """Any other grid of Hearth's is taken for one too, so that the message on opening it names its kind."""
    if "HEARTH_KIND" in gdal.Open(raster.path).GetMetadata() or is_building_grid(raster):
        return True
    with suppress(GridError):
        BuildingGrid(raster.path).close()
        return True
    return False


def _request(source: BuildingSource, dates: TwoDates) -> Request:
    """That which gets one date's building grid."""
    request = Request(choices=dates.choices, settings=dates.settings, unfinished=dates.unfinished)
    source = as_raster_if_one(source)
    if not isinstance(source, ImageSource):
        return replace(request, building_data=source, mapped_area=dates.mapped_area, roof_map=True)
    if _is_grid(source):
        BuildingGrid(source.path).close()
        return replace(request, buildings=source)
    if len(Image(source).band_names) < len(FIRST_BANDS):
        raise GridError(
            tr(
                "'{name}' is neither a building grid nor a colour image. Make a building grid of it first, with "
                "'Detect buildings' if it is a picture, or with 'Building grid from a settlement raster'.",
                name=source.name,
            )
        )
    require("onnxruntime")
    return replace(request, imagery=[source])


def _grids(dates: TwoDates, zones: Zones | None, outputs: Destination, progress: Progress) -> list[Found]:
    requests = [_request(source, dates) for source in (dates.before, dates.after)]
    if dates.mapped_area and not any(request.building_data for request in requests):
        raise GridError(
            tr(
                "A mapped area is for footprints, and neither date is a layer of those. Give the footprints "
                "themselves, or leave the mapped area out."
            )
        )
    for request in requests:
        request.check()
    lines = (tr("Finding the first date's buildings."), tr("Finding the second date's buildings."))
    found = []
    for number, (request, output) in enumerate(zip(requests, ("BEFORE_GRID", "AFTER_GRID"))):
        if not request.buildings:
            outputs.announce(lines[number])
        found.append(
            find_buildings(request, zones, zones, outputs, stage(progress, number / 2, (number + 1) / 2), output)
        )
    return found


def compare_two_dates(dates: TwoDates, outputs: Destination, progress: Progress) -> Change:
    """Write the outputs that docs/change.md lists."""
    layer = open_layer(dates.zones) if dates.zones else None
    zones = layer.zones if layer else None
    if dates.population:  # before the slow step
        check_population_file(dates.population)
    are_grids = all(_request(source, dates).buildings for source in (dates.before, dates.after))
    found = 0 if are_grids else FOUND
    before, after = _grids(dates, zones, outputs, stage(progress, 0, found))

    outputs.announce(tr("Comparing the two dates."))
    with ExitStack() as layers:
        add = layers.enter_context(outputs.shapes("CHANGED", OUTLINE_FIELDS)) if outputs.wants("CHANGED") else None

        def take_outlines(outlines: Iterable[Outline]) -> None:
            if add:
                add(outlines)

        change = compare_dates(
            before.grid,
            after.grid,
            outputs.file("CHANGE"),
            zones=zones,
            population=dates.population,
            later=outputs.file("POPULATION_AFTER") if dates.population else None,
            settings=dates.settings,
            names=(before.name, after.name),
            take_outlines=take_outlines,
            progress=stage(progress, found, 1),
        )
    if layer and change.by_zone:
        outputs.table("CHANGES", layer, change.by_zone.fields(layer.zones.area_m2))
    outputs.summary(of_change(change))
    return change
