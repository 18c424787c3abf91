"""The sample as files: an image, counted wards, finer blocks to check the estimates by, and layers to plan with."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal, ogr

from ..geometry.geodesy import reference_system
from ..runtime.language import tr
from ..runtime.staging import staged
from .picture import GSD_M, draw
from .village import HEALTH_CENTRE, HEALTH_POST, HEIGHT_M, PLACES, STREAM, WIDTH_M, Building, lane_x, lay_out, road_y

CRS, WEST, NORTH = "EPSG:32631", 400_000, 100_000  # open sea, so that nobody takes it for a real place
COUNT_FIELD = "population"
NAME_FIELD = "name"
ROAD_POINTS = 61  # one every 10 to 15 m, which follows the bends


class SampleFiles(NamedTuple):
    """Where the sample was written."""

    image: Path
    wards: Path
    blocks: Path
    facilities: Path  # points
    places: Path  # points with the villages' names
    roads: Path
    river: Path


def _coordinates(points: Iterable[Sequence[float]]) -> str:
    return ", ".join(f"{WEST + x} {NORTH - y}" for x, y in points)


def _write_layer(path: Path, kind: int, shapes: Mapping[str, str], counts: Sequence[int] = ()) -> None:
    """`shapes` are WKT, by the name of each feature."""
    with staged(path) as partial:
        store = ogr.GetDriverByName("GPKG").CreateDataSource(str(partial))
        layer = store.CreateLayer(path.stem, reference_system(CRS), kind)
        layer.CreateField(ogr.FieldDefn(NAME_FIELD, ogr.OFTString))
        if counts:
            layer.CreateField(ogr.FieldDefn(COUNT_FIELD, ogr.OFTInteger))
        for index, (name, wkt) in enumerate(shapes.items()):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(ogr.CreateGeometryFromWkt(wkt))
            feature[NAME_FIELD] = name
            if counts:
                feature[COUNT_FIELD] = counts[index]
            layer.CreateFeature(feature)
        del layer, store


def _write_zones(path: Path, kind: str, columns: int, rows: int, buildings: Sequence[Building]) -> None:
    width = WIDTH_M / columns
    height = HEIGHT_M / rows
    shapes = {}
    counts = []
    for row, column in np.ndindex(rows, columns):
        corners = [((column + x) * width, (row + y) * height) for x, y in ((0, 0), (0, 1), (1, 1), (1, 0), (0, 0))]
        shapes[f"{kind} {row * columns + column + 1}"] = f"POLYGON (({_coordinates(corners)}))"
        counts.append(sum(b.people for b in buildings if (b.x // width, b.y // height) == (column, row)))
    _write_layer(path, ogr.wkbPolygon, shapes, counts)


def _write_points(path: Path, points: Mapping[str, Sequence[float]]) -> None:
    _write_layer(path, ogr.wkbPoint, {name: f"POINT ({_coordinates([point])})" for name, point in points.items()})


def _write_lines(path: Path, lines: Mapping[str, Iterable[Sequence[float]]]) -> None:
    _write_layer(path, ogr.wkbLineString, {name: f"LINESTRING ({_coordinates(line)})" for name, line in lines.items()})


def _write_planning_layers(files: SampleFiles) -> None:
    east = np.linspace(0, WIDTH_M, ROAD_POINTS)
    south = np.linspace(0, HEIGHT_M, ROAD_POINTS)
    _write_points(files.facilities, {tr("Health centre"): HEALTH_CENTRE, tr("Health post"): HEALTH_POST})
    _write_points(files.places, PLACES)
    _write_lines(files.roads, {tr("Main road"): zip(east, road_y(east)), tr("Lane"): zip(lane_x(south), south)})
    _write_lines(files.river, {tr("Stream"): STREAM})


def write_sample(folder: Path) -> SampleFiles:
    """Write the sample into this folder. It is the same every time."""
    layers = (folder / f"synthetic_{name}.gpkg" for name in SampleFiles._fields[1:])
    files = SampleFiles(folder / "synthetic_village.tif", *layers)
    rng = np.random.RandomState(1)
    buildings = lay_out(rng)
    pixels = draw(buildings, rng)
    with staged(files.image) as partial:
        options = ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", "PHOTOMETRIC=RGB"]
        image = gdal.GetDriverByName("GTiff").Create(str(partial), *pixels.shape[::-1], gdal.GDT_Byte, options)
        image.SetSpatialRef(reference_system(CRS))
        image.SetGeoTransform((WEST, GSD_M, 0, NORTH, 0, -GSD_M))
        image.SetMetadataItem("TIFFTAG_IMAGEDESCRIPTION", "Synthetic: drawn by Hearth, and not a real place")
        image.GetRasterBand(1).SetNoDataValue(0)
        image.WriteArray(pixels)
        del image
    _write_zones(files.wards, tr("Ward"), 3, 1, buildings)
    _write_zones(files.blocks, tr("Block"), 6, 3, buildings)
    _write_planning_layers(files)
    return files
