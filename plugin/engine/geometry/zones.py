"""Polygons as the engine holds them: repaired, flat, and in degrees."""

from __future__ import annotations

import copy
import hashlib
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..runtime.errors import CrsError, ZoneError, listing
from ..runtime.language import tr
from .cell_fractions import CellFractions, Rings
from .geodesy import (
    CELLS_PER_DEGREE,
    WGS84,
    Frame,
    cell_area_m2,
    cell_frame,
    cell_size_m,
    check_crs,
    place_name,
    reference_system,
    to_degrees,
    unwrapped,
)
from .polygonise import ring_wkb
from .repair import polygons_in
from .rings import made_valid, rings_of_valid

LARGEST_AREA_KM2 = 5_000_000  # a guard against a whole continent, or a wrong CRS
LONGEST_EDGE_M = 500  # an edge that is straight in a projection bends in degrees
DISC_SIDES = 12


class _Rings(NamedTuple):
    """By ring, for points that are laid end to end."""

    lengths: NDArray[np.integer]
    owners: NDArray[np.integer]
    holes: NDArray[np.bool_]


class Zones:
    """The polygons of one layer, in its order. `names` and `layer` are for messages; a WKB may be empty."""

    _last_laid: tuple[Rings, CellFractions] | None = None  # a run lays the same zones over the same cells many times

    def __init__(self, layer: str, crs: str, shapes: Sequence[bytes], names: Sequence[str]) -> None:
        check_crs(layer, crs)
        self.layer = layer
        self.crs = crs
        self.names = list(names)
        self.part_of = np.arange(len(self.names))  # for one that was cut out of another of them, that one
        system = reference_system(crs)
        self._shapes = made_valid(shapes, in_degrees=system.IsGeographic())
        if system.IsProjected():
            for geometry in self.geometries:
                geometry.Segmentize(LONGEST_EDGE_M / system.GetLinearUnits())
            self._shapes = [bytes(geometry.ExportToWkb(ogr.wkbNDR)) for geometry in self.geometries]
        points, lengths, owners, holes = rings_of_valid(self._shapes)
        is_ring = lengths > 1
        if not is_ring.any():
            raise ZoneError(
                tr("'{layer}' has no polygons. Draw one, or clear the layer's filter or selection.", layer=layer)
            )
        self._rings = _Rings(lengths[is_ring], owners[is_ring], holes[is_ring])
        points = points if is_ring.all() else points[np.repeat(is_ring, lengths)]
        try:
            longitude, self._latitude = to_degrees(points[:, 0], points[:, 1], crs)
        except CrsError as error:
            raise ZoneError(
                tr(
                    "The coordinates of '{layer}' do not fit its coordinate reference system, {getname}. Set the "
                    "right one in Layer Properties > Source.",
                    layer=layer,
                    getname=system.GetName(),
                )
            ) from error
        self.longitude = float(longitude[0])
        self._longitude = unwrapped(longitude, self.longitude)
        self.area_m2 = self._areas_m2()
        # Longitudes are kept within half a turn of the first, which tears a wider ring, or folds the world flat.
        is_folded = not self.area_m2.any() and np.ptp(longitude) > 180
        if is_folded or self._has_torn_ring():
            raise ZoneError(
                tr(
                    "'{layer}' reaches more than half way around the world. Select, filter or draw only the place that "
                    "you need.",
                    layer=layer,
                )
            )
        if not self.area_m2.any():
            raise ZoneError(tr("The polygons of '{layer}' enclose no land. Draw them again.", layer=layer))

    @classmethod
    def around(
        cls, layer: str, longitude: NDArray[np.floating], latitude: NDArray[np.floating], radius_m: float
    ) -> Zones:
        """A disc at each point; NaN gives an empty zone."""
        width_m, height_m = cell_size_m(-latitude[:, None] * CELLS_PER_DEGREE)
        angle = 2 * np.pi * (np.arange(DISC_SIDES + 1) % DISC_SIDES) / DISC_SIDES
        east = np.cos(angle) * radius_m / CELLS_PER_DEGREE / width_m
        north = np.sin(angle) * radius_m / CELLS_PER_DEGREE / height_m
        rings = np.stack([longitude[:, None] + east, latitude[:, None] + north], axis=-1)
        shapes = [ring_wkb(ring) if np.isfinite(ring).all() else b"" for ring in rings]
        return cls(layer, WGS84, shapes, [str(number) for number in range(1, len(shapes) + 1)])

    @cached_property
    def geometries(self) -> list[ogr.Geometry]:
        """The polygons in their own CRS."""
        return [ogr.CreateGeometryFromWkb(wkb) if wkb else ogr.Geometry(ogr.wkbPolygon) for wkb in self._shapes]

    def __len__(self) -> int:
        return len(self.names)

    def _has_torn_ring(self) -> bool:
        steps = np.abs(np.diff(self._longitude))
        steps[np.cumsum(self._rings.lengths)[:-1] - 1] = 0  # from one ring to the next
        return bool((steps > 180).any())

    def _areas_m2(self) -> NDArray[np.floating]:
        lengths = self._rings.lengths
        frame = cell_frame(self.longitude)
        _, y = frame.pixels(self._longitude, self._latitude)
        mean_y = np.add.reduceat(y, np.cumsum(lengths) - lengths) / lengths
        return self.fractions(frame).areas(len(self), cell_area_m2(mean_y))

    def rings(self, frame: Frame) -> Rings:
        """The zones' outlines in a raster's pixel coordinates."""
        x, y = frame.pixels(self._longitude, self._latitude)
        return Rings(x, y, self._rings.lengths, self._rings.owners, self._rings.holes)

    def fractions(self, frame: Frame) -> CellFractions:
        """The zones laid over a raster's pixels."""
        rings = self.rings(frame)
        last = self._last_laid
        if not (last and np.array_equal(last[0].x, rings.x) and np.array_equal(last[0].y, rings.y)):
            last = self._last_laid = rings, rings.fractions()
        return last[1]

    def inner_points(self) -> NDArray[np.floating]:
        """Longitude and latitude of a point inside each zone; NaN for a zone with no area."""
        points = np.full((len(self), 2), np.nan)
        solid = np.flatnonzero(self.area_m2 > 0)
        inner = np.array([self.geometries[index].PointOnSurface().GetPoint_2D() for index in solid]).reshape(-1, 2)
        points[solid] = np.column_stack(to_degrees(inner[:, 0], inner[:, 1], self.crs))
        return points

    def dissolved(self) -> Zones:
        """All the zones as one, with overlaps counted once. Slow."""
        parts = ogr.Geometry(ogr.wkbMultiPolygon)
        for geometry in self.geometries:
            for polygon in polygons_in(geometry):
                parts.AddGeometry(polygon)
        return Zones(self.layer, self.crs, [bytes(parts.UnionCascaded().ExportToWkb())], [self.layer])

    def as_one(self, *others: Zones) -> Zones:
        """These zones and others, in any CRS, as one area. Overlaps count once only in cells that they fill."""
        parts = (self, *others)
        one = copy.copy(self)
        one.names = [self.layer]
        one.geometries = []
        one._last_laid = None
        one.area_m2 = np.array([sum(part.area_m2.sum() for part in parts)])
        lengths, owners, holes = map(np.concatenate, zip(*(part._rings for part in parts)))
        one._rings = _Rings(lengths, np.zeros_like(owners), holes)
        one._longitude = np.concatenate([part._longitude for part in parts])
        one._latitude = np.concatenate([part._latitude for part in parts])
        return one

    def fingerprint(self) -> str:
        """Equal only for zones with the same outlines."""
        return hashlib.sha256(self._longitude.tobytes() + self._latitude.tobytes()).hexdigest()

    def whereabouts(self) -> str:
        """Roughly where they lie, for messages."""
        return place_name(float(self._longitude.mean()), float(self._latitude.mean()))

    def listed(self, chosen: NDArray[np.bool_]) -> str:
        """The first few names of the zones where `chosen` is true."""
        return listing([self.names[index] for index in np.flatnonzero(chosen)])

    def check_size(self) -> None:
        """Stop if they cover more land than one run takes."""
        if self.area_m2.sum() > LARGEST_AREA_KM2 * 1e6:
            raise ZoneError(
                tr(
                    "'{layer}' covers {count:,.0f} km², and one run takes {largest_area_km2:,} km² at most. Select or "
                    "filter the zones that you need.",
                    layer=self.layer,
                    count=self.area_m2.sum() / 1e6,
                    largest_area_km2=LARGEST_AREA_KM2,
                )
            )
