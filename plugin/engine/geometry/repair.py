"""Shapes as people draw them, made into valid flat ones."""

from __future__ import annotations

from collections.abc import Iterator

from osgeo import ogr

from ..runtime.gdal_scope import quietly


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
    with quietly():
        return geometry if geometry.IsValid() else geometry.MakeValid(["METHOD=STRUCTURE"])
