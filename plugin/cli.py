"""The `hearth` command: the main job without QGIS."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from osgeo import gdal, ogr

from .engine.buildings.choices import Choices
from .engine.buildings.detect import detect
from .engine.buildings.plan import Plan
from .engine.census.census import Census
from .engine.census.names import zone_names
from .engine.census.reading import Dates, TableChoice, read_census
from .engine.estimate import estimate
from .engine.geometry.zones import Zones
from .engine.grids.building_grid import BuildingGrid
from .engine.imagery.image import ImageSource
from .engine.inference.devices import Device
from .engine.population.ground import Site, check_zones
from .engine.population.settings import Settings
from .engine.report.population import of_estimate
from .engine.report.spreadsheet import write_csv
from .engine.runtime.errors import HearthError, OutputError, ZoneError, listing, plain_faults
from .engine.runtime.language import tr
from .engine.runtime.staging import staged

OUTPUTS = ("buildings.tif", "population.tif", "density.tif", "zones.csv", "report.html")


def read_zones(source: str) -> tuple[Zones, dict[str, list[object]]]:
    """A vector file, or FILE|layername=NAME as QGIS writes it."""
    path, _, wanted = source.partition("|layername=")
    try:
        store = gdal.OpenEx(f"/vsizip/{path}" if path.lower().endswith(".zip") else path, gdal.OF_VECTOR)
    except RuntimeError as error:
        raise ZoneError(
            tr("Cannot open '{path}' ({error}). Check that the file is there and whole.", path=path, error=error)
        ) from error
    layers = {layer.GetName(): layer for layer in map(store.GetLayer, range(store.GetLayerCount()))}
    if wanted not in layers and (wanted or len(layers) != 1):
        raise ZoneError(
            tr(
                "'{path}' has the layers {names}. Name one: '{path}|layername=NAME'.",
                path=path,
                names=listing(list(layers)),
            )
        )
    layer = layers[wanted] if wanted else next(iter(layers.values()))
    rows, system = list(layer), layer.GetSpatialRef()
    columns = {field.name: [row.GetField(index) for row in rows] for index, field in enumerate(layer.schema)}
    shapes = [bytes(shape.ExportToIsoWkb(ogr.wkbNDR)) if (shape := row.GetGeometryRef()) else b"" for row in rows]
    names = zone_names(columns, [row.GetFID() for row in rows])
    return Zones(layer.GetName(), system.ExportToWkt() if system else "", shapes, names), columns


def _task_zones(imagery: Sequence[str]) -> str:
    """The ImageCLEF task keeps a region's boundaries in a folder called shp."""
    found = sorted(file for folder in imagery if Path(folder).is_dir() for file in Path(folder).glob("**/shp/*.shp"))
    if len(found) != 1:
        raise ZoneError(
            tr(
                "Found {count} shapefiles in folders called shp. Give one region's folder, or give --zones.",
                count=len(found),
            )
        )
    return str(found[0])


def _census(source: str, field: str, table: Path | None = None) -> Census:
    zones, columns = read_zones(source)
    return read_census(zones, columns, field, TableChoice(table) if table else None, "", [], Dates())


def _run(chosen: argparse.Namespace) -> None:
    grid, population, density, table, report = outputs = [chosen.out / name for name in OUTPUTS]
    if clash := {path.resolve() for path in outputs} & {
        Path(path).resolve() for path in (*chosen.imagery, chosen.zones or "", chosen.table or "")
    }:
        raise OutputError(
            tr("The run would overwrite an input, {name}. Choose another folder for --out.", name=clash.pop().name)
        )
    census = _census(chosen.zones or _task_zones(chosen.imagery), chosen.field, chosen.table)
    check_zones(census.zones, census.counts)
    reference = chosen.reference and _census(*chosen.reference)
    sources = [ImageSource(path, Path(path).name) for path in chosen.imagery]
    plan, device = Plan(sources, census.zones, Choices(chosen.model, band_order=chosen.band_order)), None
    if not plan.was_run_for(grid):
        print(f"Model: {plan.detector.reason}.")
        device = detect(
            plan, grid, Device[chosen.device.upper()], unfinished=chosen.out, scheduler=chosen.scheduler, tell=print
        )
    site = Site(BuildingGrid(grid), Settings(people_per_dwelling=chosen.people_per_dwelling))
    summary = of_estimate(estimate(site, census, population, density, reference), device)
    with staged(table) as partial:
        write_csv(partial, list(summary.sheets.values())[-1])
    with staged(report) as partial:
        inputs = [("Imagery", plan.imagery_names()), ("Boundaries", census.zones.layer)]
        partial.write_text(summary.page("Estimate population", inputs), encoding="utf-8")
    print(*summary.lines(), f"Saved in {chosen.out}", sep="\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        "hearth", description="Population grids, and people and dwellings by zone, from imagery."
    )
    parser.add_argument(
        "imagery", nargs="+", help="rasters, Sentinel-2 products, or a folder in the ImageCLEF task's layout"
    )
    parser.add_argument("--out", type=Path, required=True, help=f"the folder for {', '.join(OUTPUTS)}")
    parser.add_argument("--zones", help="polygons; found in the task's layout")
    parser.add_argument("--field", default="", help="the zones' field of counts")
    parser.add_argument("--table", type=Path, help="a table of counts to join instead")
    parser.add_argument("--reference", nargs=2, metavar=("FILE", "FIELD"), help="true counts to measure the error by")
    parser.add_argument(
        "--people-per-dwelling", type=float, default=Settings.people_per_dwelling, help="without counts"
    )
    parser.add_argument("--model", type=Path, help="an ONNX file")
    parser.add_argument("--band-order", default="", help="of a Sentinel-2 stack with no band names: B2,B3,B4,B8")
    parser.add_argument("--device", choices=[device.name.lower() for device in Device], default="auto")
    parser.add_argument("--scheduler", default="", help="the address of a Dask scheduler")
    chosen = parser.parse_args(arguments)
    if not chosen.people_per_dwelling > 0:
        parser.error("--people-per-dwelling must be more than 0")
    try:
        with plain_faults():
            _run(chosen)
    except HearthError as error:
        sys.exit(str(error))
