"""Polygons around the patches of a raster."""

from __future__ import annotations

import struct
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal, ogr

from .box import Box
from .geodesy import Frame


def ring_wkb(ring: NDArray[np.number]) -> bytes:
    """The polygon whose one closed ring has these rows of x and y."""
    return struct.pack("<BIII", 1, ogr.wkbPolygon, 1, len(ring)) + ring.astype("<f8").tobytes()


def outlines(labels: np.ndarray, box: Box, frame: Frame) -> Iterator[tuple[int, ogr.Geometry]]:
    """Each patch of one non-zero label, for an array that holds `box` of a raster."""
    raster = gdal.GetDriverByName("MEM").Create("", box.width, box.height, 1, gdal.GDT_Int32)
    raster.SetGeoTransform(frame.transform_at(box.left, box.top))
    band = raster.GetRasterBand(1)
    band.WriteArray(labels.astype(np.int32))
    # GDAL 3.11 merged its "Memory" vector driver into "MEM".
    store = (ogr.GetDriverByName("MEM") or ogr.GetDriverByName("Memory")).CreateDataSource("")
    layer = store.CreateLayer("patches")
    layer.CreateField(ogr.FieldDefn("label", ogr.OFTInteger))
    gdal.Polygonize(band, band, layer, 0)
    for feature in layer:
        yield feature.GetField(0), feature.GetGeometryRef().Clone()
