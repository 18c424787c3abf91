"""Shapes as people draw them, made into valid flat ones."""

from __future__ import annotations

from collections.abc import Iterator

from osgeo import ogr

from ..runtime.gdal_scope import quietly

FEWEST_RING_POINTS = 4  # a triangle, closed


def polygons_in(geometry: ogr.Geometry) -> Iterator[ogr.Geometry]:
    """Each polygon that is not empty, however deeply it is nested in collections."""
    if geometry.GetGeometryType() != ogr.wkbPolygon:
        for part in geometry:
            yield from polygons_in(part)
    elif not geometry.IsEmpty():
        yield geometry


def _is_valid(geometry: ogr.Geometry) -> bool:
    try:
        return bool(geometry.IsValid())
    except RuntimeError:  # GEOS cannot even hold a ring that is open, or too short
        return False


def _without_short_rings(geometry: ogr.Geometry) -> ogr.Geometry:
    """Its polygons, less the rings with too few points to enclose anything."""
    polygons = ogr.Geometry(ogr.wkbMultiPolygon)
    for polygon in polygons_in(geometry):
        if polygon.GetGeometryRef(0).GetPointCount() >= FEWEST_RING_POINTS:
            whole = ogr.Geometry(ogr.wkbPolygon)
            for ring in polygon:
                if ring.GetPointCount() >= FEWEST_RING_POINTS:
                    whole.AddGeometry(ring)
            polygons.AddGeometry(whole)
    return polygons


def _join_across_date_line(geometry: ogr.Geometry) -> None:
    """A polygon whose longitudes jump from 180° to -180° only seems to cross itself, and a repair would ruin it."""
    for polygon in polygons_in(geometry):
        west, east, _, _ = polygon.GetEnvelope()
        if east - west > 180:
            for ring in polygon:
                for number, (x, y) in enumerate(ring.GetPoints() or []):
                    ring.SetPoint_2D(number, x % 360, y)


def repaired(wkb: bytes, in_degrees: bool = False) -> ogr.Geometry:
    """The shape with straight edges, no heights, closed rings and no crossings. It may come out empty."""
    geometry = ogr.CreateGeometryFromWkb(wkb)
    if geometry.HasCurveGeometry():
        geometry = geometry.GetLinearGeometry()
    geometry.FlattenTo2D()
    geometry.CloseRings()
    with quietly():
        if _is_valid(geometry):
            return geometry
        if in_degrees:
            _join_across_date_line(geometry)
        rings = (ring for polygon in polygons_in(geometry) for ring in polygon)
        if any(ring.GetPointCount() < FEWEST_RING_POINTS for ring in rings):
            geometry = _without_short_rings(geometry)
        return geometry.MakeValid(["METHOD=STRUCTURE"])
