"""Layers in any coordinate reference system as shapes in degrees, for cutting one by another."""

from __future__ import annotations

import numpy as np
from osgeo import ogr

from .geodesy import Frame
from .repair import polygons_in
from .tracing import multipolygons
from .zones import Zones


class Polygons:
    """A layer's polygons in degrees, on the same side of the date line as the grid."""

    def __init__(self, zones: Zones, frame: Frame) -> None:
        shapes = map(ogr.CreateGeometryFromWkb, multipolygons(zones.rings(frame), len(zones), frame))
        self.shapes = [shape if shape.IsValid() else shape.Buffer(0) for shape in shapes]
        self._envelopes = np.array([shape.GetEnvelope() for shape in self.shapes])

    def parts_of(self, plot: ogr.Geometry) -> dict[int, ogr.Geometry]:
        """The plot's part in each polygon near it, by the polygon's position."""
        west, east, south, north = plot.GetEnvelope()
        wests, easts, souths, norths = self._envelopes.T
        near = np.flatnonzero((wests < east) & (easts > west) & (souths < north) & (norths > south))
        return {index: self.shapes[index].Intersection(plot) for index in near.tolist()}


def united(*shapes: ogr.Geometry) -> ogr.Geometry:
    """One multipolygon, without any lines and points."""
    parts = ogr.Geometry(ogr.wkbMultiPolygon)
    for shape in shapes:
        for polygon in polygons_in(shape):
            parts.AddGeometry(polygon)
    return parts if parts.IsEmpty() else ogr.ForceToMultiPolygon(parts.UnionCascaded())
