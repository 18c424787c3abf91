"""Polygons as the engine holds them: repaired, flat, and in degrees."""

from __future__ import annotations

import copy
import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from osgeo import gdal, ogr

from .coverage import Coverage
from .errors import CrsError, ZoneError, listing
from .geodesy import Frame, cell_area_m2, cell_frame, check_crs, place_name, reference_system, to_degrees, unwrapped

LARGEST_AREA_KM2 = 5_000_000
LONGEST_EDGE_M = 500  # an edge that is straight in a projection bends in degrees


@contextmanager
def _quietly() -> Iterator[None]:
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    try:
        yield
    finally:
        gdal.PopErrorHandler()


def _polygons(geometry: ogr.Geometry) -> Iterator[ogr.Geometry]:
    if geometry.GetGeometryType() != ogr.wkbPolygon:
        for part in geometry:
            yield from _polygons(part)
    elif not geometry.IsEmpty():
        yield geometry


def _repaired(wkb: bytes) -> ogr.Geometry:
    geometry = ogr.CreateGeometryFromWkb(wkb).GetLinearGeometry()
    geometry.FlattenTo2D()
    geometry.CloseRings()
    with _quietly():
        return geometry if geometry.IsValid() else geometry.MakeValid(["METHOD=STRUCTURE"])


class Zones:
    """The polygons of one layer, in its order. `names` and `layer` are for messages; a WKB may be empty."""

    def __init__(self, layer: str, crs: str, shapes: Sequence[bytes], names: Sequence[str]) -> None:
        check_crs(layer, crs)
        self.layer, self.crs, self.names = layer, crs, list(names)
        system = reference_system(crs)
        self.geometries = [_repaired(wkb) if wkb else ogr.Geometry(ogr.wkbPolygon) for wkb in shapes]
        rings, owners, holes = [], [], []
        for owner, geometry in enumerate(self.geometries):
            if system.IsProjected():
                geometry.Segmentize(LONGEST_EDGE_M / system.GetLinearUnits())
            for polygon in _polygons(geometry):
                for number, ring in enumerate(polygon):
                    rings.append(np.array(ring.GetPoints()))
                    owners.append(owner)
                    holes.append(number > 0)
        if not rings:
            raise ZoneError(f"'{layer}' has no polygons. Draw one, or clear the layer's filter or selection.")
        self._rings = np.array([len(ring) for ring in rings]), np.array(owners), np.array(holes)
        points = np.concatenate(rings)
        try:
            longitude, self._latitude = to_degrees(points[:, 0], points[:, 1], crs)
        except CrsError as error:
            raise ZoneError(
                f"The coordinates of '{layer}' do not fit its coordinate reference system, {system.GetName()}. "
                "Set the right one in Layer Properties > Source."
            ) from error
        self.longitude = float(longitude[0])
        self._longitude = unwrapped(longitude, self.longitude)
        self.area_m2 = self._areas_m2()
        if not self.area_m2.any():
            raise ZoneError(f"The polygons of '{layer}' enclose no land. Draw them again.")

    def __len__(self) -> int:
        return len(self.names)

    def _areas_m2(self) -> np.ndarray:
        lengths = self._rings[0]
        frame = cell_frame(self.longitude)
        middles = np.add.reduceat(frame.pixels(self._longitude, self._latitude)[1], np.cumsum(lengths) - lengths)
        return self.coverage(frame).areas(len(self), cell_area_m2(middles / lengths))

    def coverage(self, frame: Frame) -> Coverage:
        return Coverage(*frame.pixels(self._longitude, self._latitude), *self._rings)

    def inner_points(self) -> np.ndarray:
        """Longitude and latitude of a point inside each zone; NaN for a zone with no area."""
        points, solid = np.full((len(self), 2), np.nan), np.flatnonzero(self.area_m2 > 0)
        inner = np.array([self.geometries[index].PointOnSurface().GetPoint_2D() for index in solid]).reshape(-1, 2)
        points[solid] = np.column_stack(to_degrees(inner[:, 0], inner[:, 1], self.crs))
        return points

    def dissolved(self) -> Zones:
        """All the zones as one, with overlaps counted once. Slow."""
        parts = ogr.Geometry(ogr.wkbMultiPolygon)
        for geometry in self.geometries:
            for polygon in _polygons(geometry):
                parts.AddGeometry(polygon)
        return Zones(self.layer, self.crs, [bytes(parts.UnionCascaded().ExportToWkb())], [self.layer])

    def as_one(self, *others: Zones) -> Zones:
        """These zones and others, in any CRS, as one area. Overlaps count once only in cells that they fill."""
        one, parts = copy.copy(self), (self, *others)
        one.names, one.geometries, one.area_m2 = [self.layer], [], np.array([sum(part.area_m2.sum() for part in parts)])
        lengths, owners, holes = map(np.concatenate, zip(*(part._rings for part in parts)))
        one._rings = lengths, np.zeros_like(owners), holes
        one._longitude = np.concatenate([part._longitude for part in parts])
        one._latitude = np.concatenate([part._latitude for part in parts])
        return one

    def fingerprint(self) -> str:
        return hashlib.sha256(self._longitude.tobytes() + self._latitude.tobytes()).hexdigest()

    def whereabouts(self) -> str:
        return place_name(float(self._longitude.mean()), float(self._latitude.mean()))

    def listed(self, chosen: np.ndarray) -> str:
        """The first few names of the zones where `chosen` is true."""
        return listing([self.names[index] for index in np.flatnonzero(chosen)])

    def check_size(self) -> None:
        if self.area_m2.sum() > LARGEST_AREA_KM2 * 1e6:
            raise ZoneError(
                f"'{self.layer}' covers {self.area_m2.sum() / 1e6:,.0f} km², and one run takes "
                f"{LARGEST_AREA_KM2:,} km² at most. Select or filter the zones that you need."
            )
