"""Polygons around the patches of a raster."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from osgeo import gdal, ogr

from .box import Box
from .geodesy import GeoTransform


def outlines(labels: np.ndarray, box: Box, transform: GeoTransform) -> Iterator[tuple[int, ogr.Geometry]]:
    """Each patch of one non-zero label, for an array that holds `box` of a raster with this transform."""
    raster = gdal.GetDriverByName("MEM").Create("", box.width, box.height, 1, gdal.GDT_Int32)
    x, y = gdal.ApplyGeoTransform(transform, box.left, box.top)
    raster.SetGeoTransform((x, *transform[1:3], y, *transform[4:]))
    band = raster.GetRasterBand(1)
    band.WriteArray(labels.astype(np.int32))
    # GDAL 3.11 merged its "Memory" vector driver into "MEM".
    store = (ogr.GetDriverByName("MEM") or ogr.GetDriverByName("Memory")).CreateDataSource("")
    layer = store.CreateLayer("patches")
    layer.CreateField(ogr.FieldDefn("label", ogr.OFTInteger))
    gdal.Polygonize(band, band, layer, 0)
    for feature in layer:
        yield feature.GetField(0), feature.GetGeometryRef().Clone()
