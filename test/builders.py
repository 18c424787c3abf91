"""Small inputs, drawn in cell coordinates: (0, 0) is the corner at 30°E on the equator, and y runs south."""

import json
import os
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array, ogr
from scipy import ndimage

from hearth.plugin.engine.buildings.detect import detect
from hearth.plugin.engine.buildings.footprints import Mapped
from hearth.plugin.engine.buildings.plan import Plan
from hearth.plugin.engine.census.census import Census
from hearth.plugin.engine.estimate import estimate
from hearth.plugin.engine.geometry.geodesy import WGS84, reference_system, to_degrees
from hearth.plugin.engine.geometry.rings import rings_of
from hearth.plugin.engine.geometry.zones import Zones
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.imagery.image import ImageSource
from hearth.plugin.engine.population.ground import Site, check_zones
from hearth.plugin.engine.population.settings import Settings

ROOT = Path(__file__).resolve().parents[1]
DATA = Path(os.environ.get("HEARTH_DATA", ROOT.parent / "shared" / "data"))
CELL = 1 / 3600
CELL_M2 = 30.922 * 30.715
CELLS = (30, CELL, 0, 0, 0, -CELL)
UTM, UTM_HALF_METRE = "EPSG:32636", (500_000, 0.5, 0, 100_000, 0, -0.5)


def polygon(*rings):
    def text(ring):
        return ", ".join(f"{30 + float(x) * CELL!r} {-float(y) * CELL!r}" for x, y in [*ring, ring[0]])

    return "POLYGON (" + ", ".join(f"({text(ring)})" for ring in rings) + ")"


def box(left, top, right, bottom):
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def point(x, y):
    return f"POINT ({30 + x * CELL!r} {-y * CELL!r})"


def zones_of(*wkts, crs=WGS84):
    shapes = [bytes(ogr.CreateGeometryFromWkt(wkt).ExportToWkb()) if wkt else b"" for wkt in wkts]
    return Zones("zones", crs, shapes, [f"zone {number}" for number in range(len(wkts))])


def census_of(wkts, counts, **known):
    return Census(zones_of(*wkts), np.array(counts, float), **known)


def columns(count, width=1, height=1):
    return [box(index * width, 0, (index + 1) * width, height) for index in range(count)]


def write_raster(path, bands, transform=UTM_HALF_METRE, crs=UTM, nodata=None, names=(), options=()):
    bands = np.asarray(bands)
    kind = gdal_array.NumericTypeCodeToGDALTypeCode(bands.dtype)
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), *bands.shape[::-1], kind, list(options))
    dataset.SetGeoTransform(transform)
    if crs:
        dataset.SetSpatialRef(reference_system(crs))
    dataset.WriteArray(bands)
    for number, name in enumerate(names, 1):
        dataset.GetRasterBand(number).SetDescription(name)
    if nodata is not None:
        dataset.GetRasterBand(1).SetNoDataValue(nodata)
    return path


def write_zones(path, wkts, **values):
    """A GeoJSON file with a field for each keyword."""
    features = [
        {
            "type": "Feature",
            "geometry": json.loads(ogr.CreateGeometryFromWkt(wkt).ExportToJson(["COORDINATE_PRECISION=12"])),
            "properties": dict(zip(values, row)),
        }
        for wkt, *row in zip(wkts, *values.values())
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return str(path)


def write_huts(path):
    """Six by six huts, 32 m apart, of a kind that no model knows: soft, shadowless, and green."""
    random, huts = np.random.RandomState(0), np.zeros((384, 384))
    huts[32::64, 32::64] = 1
    huts = ndimage.gaussian_filter(huts, 4)
    ground = np.array([150, 125, 100])[:, None, None] + ndimage.gaussian_filter(random.normal(0, 25, (384, 384)), 1.5)
    return write_raster(path, (ground + huts / huts.max() * np.array([-70, 0, -40])[:, None, None]).astype(np.uint8))


def write_grid(path, built, buildings=None, seen=1, **more):
    """A building grid, by default wholly seen and with a building for each 50 m²."""
    built = np.atleast_2d(np.array(built, np.float32))
    bands = {"built_m2": built, "buildings": built / 50 if buildings is None else buildings, "seen": seen, **more}
    values = np.array([np.broadcast_to(band, built.shape) for band in bands.values()], np.float32)
    return write_raster(path, values, CELLS, WGS84, names=bands)


def read(path, band=1):
    dataset = gdal.Open(str(path))
    return dataset.GetRasterBand(band).ReadAsArray().astype(float)


def run_estimate(grid, census, reference=None, survey=None, non_residential=None, covariates=(), **settings):
    """The result, and the people in each cell. The grids are written beside `grid`."""
    check_zones(census.zones, census.counts)
    site = Site(BuildingGrid(grid), Settings(**settings), non_residential, covariates)
    people = grid.with_name("people.tif")
    return estimate(site, census, people, grid.with_name("density.tif"), reference, survey), read(people)


def run_detect(folder, *images, threads=None, footprints=None, **plan):
    """The building grid's bands by name."""
    sources = [ImageSource(str(image), Path(image).name) for image in images]
    take = None if footprints is None else footprints.extend
    detect(Plan(sources, **plan), folder / "grid.tif", take_footprints=take, threads=threads)
    return read_grid(folder / "grid.tif")


def read_grid(path):
    grid = BuildingGrid(path)
    return {name: band.astype(float) for name, band in grid.read(grid.box, list(grid.band_numbers)).items()}


def mapped(shapes, floors=None, uses=None, crs=WGS84):
    """Footprints as the one batch that the engine takes, from WKT or geometries."""
    shapes = [ogr.CreateGeometryFromWkt(shape) if isinstance(shape, str) else shape for shape in shapes]
    points, *rings = rings_of([bytes(shape.ExportToWkb(ogr.wkbNDR)) for shape in shapes])
    unknown = np.full(len(shapes), np.nan)
    floors = unknown if floors is None else np.array(floors, float)
    return [Mapped(*to_degrees(*points.T, crs), *rings, floors, uses or [""] * len(shapes), unknown)]


def read_layer(path, layer=0, where=None):
    """Its zones, and its fields as arrays."""
    store = ogr.Open(str(path))
    table = store.GetLayer(layer)
    table.SetAttributeFilter(where)
    rows = list(table)
    shapes = [bytes(row.GetGeometryRef().ExportToWkb()) for row in rows]
    zones = Zones(table.GetName(), table.GetSpatialRef().ExportToWkt(), shapes, [str(row.GetFID()) for row in rows])
    return zones, {field.name: np.array([row[field.name] for row in rows]) for field in table.schema}


def read_census(path, layer, field="population", where=None):
    zones, fields = read_layer(path, layer, where)
    return Census(zones, fields[field].astype(float))


def town(side=8, zone_cells=6, seed=0):
    """Square zones that mix houses (a person to 10 m²) with sheds where nobody lives: bands, polygons, true people."""
    random = np.random.RandomState(seed)
    shape = (side * zone_cells,) * 2
    shed = random.rand(*shape) < np.kron(random.rand(side, side) * 0.7, np.ones((zone_cells, zone_cells)))
    built = random.uniform(100, 500, shape) * (random.rand(*shape) < 0.8)
    bands = {
        "built": built,
        "buildings": built / np.where(shed, 500, 60),
        "built_m2_from_50m2": built * ~shed,
        "built_m2_from_400m2": built * shed,
    }
    corners = [(column * zone_cells, row * zone_cells) for row, column in np.ndindex(side, side)]
    return bands, [box(x, y, x + zone_cells, y + zone_cells) for x, y in corners], built * ~shed / 10


def block_sums(cells, size):
    return cells.reshape(len(cells) // size, size, -1, size).sum((1, 3)).ravel()
