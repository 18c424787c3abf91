"""Shapes as people draw them, made into valid flat ones."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from osgeo import gdal, ogr


@contextmanager
def _quietly() -> Iterator[None]:
    """GDAL prints a warning for each invalid shape that it is asked about."""
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    try:
        yield
    finally:
        gdal.PopErrorHandler()


def polygons_in(geometry: ogr.Geometry) -> Iterator[ogr.Geometry]:
    """Each polygon that is not empty, however deeply it is nested in collections."""
    if geometry.GetGeometryType() != ogr.wkbPolygon:
        for part in geometry:
            yield from polygons_in(part)
    elif not geometry.IsEmpty():
        yield geometry


def repaired(wkb: bytes) -> ogr.Geometry:
    """The shape with straight edges, no heights, closed rings and no crossings."""
    geometry = ogr.CreateGeometryFromWkb(wkb).GetLinearGeometry()
    geometry.FlattenTo2D()
    geometry.CloseRings()
    with _quietly():
        return geometry if geometry.IsValid() else geometry.MakeValid(["METHOD=STRUCTURE"])
