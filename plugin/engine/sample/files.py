"""The sample as files: an image, three counted wards, and finer blocks to check the estimates against."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal, ogr

from ..geometry.geodesy import reference_system
from ..runtime.language import tr
from ..runtime.staging import staged
from .picture import GSD_M, draw
from .village import HEIGHT_M, WIDTH_M, Building, lay_out

CRS, WEST, NORTH = "EPSG:32631", 400_000, 100_000  # open sea, so that nobody takes it for a real place
COUNT_FIELD = "population"


class SampleFiles(NamedTuple):
    """Where the sample was written."""

    image: Path
    wards: Path
    blocks: Path


def _write_zones(path: Path, kind: str, columns: int, rows: int, buildings: Sequence[Building]) -> None:
    width = WIDTH_M / columns
    height = HEIGHT_M / rows
    with staged(path) as partial:
        store = ogr.GetDriverByName("GPKG").CreateDataSource(str(partial))
        layer = store.CreateLayer(path.stem, reference_system(CRS), ogr.wkbPolygon)
        layer.CreateField(ogr.FieldDefn("name", ogr.OFTString))
        layer.CreateField(ogr.FieldDefn(COUNT_FIELD, ogr.OFTInteger))
        for row, column in np.ndindex(rows, columns):
            corners = [(column + x, row + y) for x, y in ((0, 0), (0, 1), (1, 1), (1, 0), (0, 0))]
            ring = ", ".join(f"{WEST + x * width} {NORTH - y * height}" for x, y in corners)
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POLYGON (({ring}))"))
            feature["name"] = f"{kind} {row * columns + column + 1}"
            feature[COUNT_FIELD] = sum(b.people for b in buildings if (b.x // width, b.y // height) == (column, row))
            layer.CreateFeature(feature)
        del layer, store


def write_sample(folder: Path) -> SampleFiles:
    """Write the sample into this folder. It is the same every time."""
    files = SampleFiles(*(folder / f"synthetic_{name}" for name in ("village.tif", "wards.gpkg", "blocks.gpkg")))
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
    return files
