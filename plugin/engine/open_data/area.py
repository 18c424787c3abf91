"""The land that data is wanted for, as one shape in degrees. Where it crosses the date line, it is cut there."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal, ogr

from ..geometry.geodesy import CELLS_PER_DEGREE, WGS84, Frame, GeoTransform, cell_size_m, reference_system
from ..geometry.polygonise import ring_wkb
from ..geometry.repair import polygons_in, repaired
from ..geometry.zones import Zones
from ..runtime.gdal_scope import quietly

DEGREE_M = float(cell_size_m(0.0)[0]) * CELLS_PER_DEGREE  # along the equator
LONGEST_EDGE_DEGREES = 0.01  # an edge that is straight in degrees bends in a projection
MASK_SIDE = 2048  # pixels at most; across one of Google's tiles, 80 m each


class Bounds(NamedTuple):
    """A rectangle in degrees."""

    west: float
    south: float
    east: float
    north: float

    @classmethod
    def of(cls, shape: ogr.Geometry) -> Bounds:
        """The smallest that holds a shape."""
        west, east, south, north = shape.GetEnvelope()
        return cls(west, south, east, north)

    @property
    def shape(self) -> ogr.Geometry:
        """As a polygon."""
        west, south, east, north = self
        return polygon(np.array([(west, south), (east, south), (east, north), (west, north), (west, south)]))

    def grown(self, degrees: float) -> Bounds:
        """With a margin on every side."""
        return Bounds(self.west - degrees, self.south - degrees, self.east + degrees, self.north + degrees)

    def holds(self, longitude: NDArray[np.floating], latitude: NDArray[np.floating]) -> NDArray[np.bool_]:
        """Which of these points lie inside."""
        return (longitude >= self.west) & (longitude < self.east) & (latitude > self.south) & (latitude <= self.north)


def polygon(ring: NDArray[np.number]) -> ogr.Geometry:
    """The polygon with this closed ring of x and y."""
    return ogr.CreateGeometryFromWkb(ring_wkb(ring))


def multipolygon(shapes: Iterable[ogr.Geometry]) -> ogr.Geometry:
    """The polygons of these shapes, without the points and lines that an overlay leaves where shapes touch."""
    parts = ogr.Geometry(ogr.wkbMultiPolygon)
    for shape in shapes:
        for part in polygons_in(shape):
            parts.AddGeometry(part)
    return parts


def _moved_east(shape: ogr.Geometry, degrees: float) -> ogr.Geometry:
    moved = multipolygon([shape])
    for ring in (ring for part in moved for ring in part):
        for index, (x, y) in enumerate(ring.GetPoints()):
            ring.SetPoint_2D(index, x + degrees, y)
    return moved


def _within_one_turn(shape: ogr.Geometry) -> list[ogr.Geometry]:
    """Parts with longitudes from -180 to 180."""
    bounds = Bounds.of(shape)
    if bounds.west >= -180 and bounds.east <= 180:
        return [shape]
    turns = (-360, 0, 360)
    return [_moved_east(shape.Intersection(Bounds(turn - 180, -90, turn + 180, 90).shape), -turn) for turn in turns]


class Area:
    """The union of some valid shapes in degrees. It may be empty."""

    def __init__(self, shapes: Iterable[ogr.Geometry]) -> None:
        parts = [part for shape in shapes for part in _within_one_turn(shape)]
        self.shape = multipolygon(parts)
        if len(parts) > 1 and self:
            self.shape = multipolygon([self.shape.UnionCascaded()])

    @classmethod
    def of(cls, zones: Zones) -> Area:
        """All the land of these zones."""
        zones.check_size()
        rings = zones.rings(Frame(WGS84, (0, 1, 0, 0, 0, 1), zones.longitude))
        points = np.split(np.column_stack([rings.x, rings.y]), np.cumsum(rings.lengths)[:-1])
        shapes: list[ogr.Geometry] = []
        for ring, is_hole in zip(map(polygon, points), rings.holes):
            if is_hole:
                shapes[-1].AddGeometry(ring.GetGeometryRef(0))
            else:
                shapes.append(ring)
        return cls(repaired(bytes(shape.ExportToWkb())) for shape in shapes)

    def __bool__(self) -> bool:
        return not self.shape.IsEmpty()

    def __and__(self, other: Area) -> Area:
        return Area([self.shape.Intersection(other.shape)])

    def __or__(self, other: Area) -> Area:
        return Area([self.shape, other.shape])

    def __sub__(self, other: Area) -> Area:
        return Area([self.shape.Difference(other.shape)])

    @property
    def bounds(self) -> Bounds:
        """Its extent, which is the whole way round if it crosses the date line."""
        return Bounds.of(self.shape)

    @property
    def km2(self) -> float:
        """Roughly how large it is."""
        middle = math.radians((self.bounds.south + self.bounds.north) / 2)
        return float(self.shape.GetArea() * math.cos(middle) * (DEGREE_M / 1000) ** 2)

    def halves(self) -> list[Area]:
        """Itself, or its parts on each side of the date line, so that each has a useful extent."""
        if self.bounds.east - self.bounds.west <= 180:
            return [self]
        return [self & Area([Bounds(west, -90, west + 180, 90).shape]) for west in (0, -180)]

    def meets(self, other: Area) -> bool:
        """Whether they overlap or touch."""
        return bool(self.shape.Intersects(other.shape))

    def share_in(self, other: Area) -> float:
        """The share of this area that the other covers."""
        return float((self & other).shape.GetArea() / self.shape.GetArea())

    def grown(self, margin_m: float) -> Area:
        """With about this margin to the east and west, and no less to the north and south."""
        latitude = min(max(-self.bounds.south, self.bounds.north), 80)
        degrees = margin_m / DEGREE_M / math.cos(math.radians(latitude))
        plain = self.shape.SimplifyPreserveTopology(degrees / 4)  # a border of a million points is slow to buffer
        return Area(part.Buffer(degrees, 2) for part in polygons_in(plain))

    def fingerprint(self) -> str:
        """Equal only for the same shape."""
        return hashlib.sha256(self.shape.ExportToWkb()).hexdigest()

    def in_squares(self, side_degrees: float) -> Iterator[Area]:
        """Its pieces in a grid of squares that starts at its own corner, so that a small area stays whole."""
        for half in self.halves():
            bounds = half.bounds
            for south in np.arange(bounds.south, bounds.north, side_degrees):
                for west in np.arange(bounds.west, bounds.east, side_degrees):
                    if piece := half & Area([Bounds(west, south, west + side_degrees, south + side_degrees).shape]):
                        yield piece

    def projected(self, crs: str) -> ogr.Geometry:
        """Its shape in another CRS."""
        shape = self.shape.Clone()
        shape.Segmentize(LONGEST_EDGE_DEGREES)
        shape.AssignSpatialReference(reference_system(WGS84))
        shape.TransformTo(reference_system(crs))
        return shape


def touched_pixels(shape: ogr.Geometry, transform: GeoTransform, size: tuple[int, ...]) -> NDArray[np.bool_]:
    """Which pixels of a raster of this height and width a shape touches. Both are in one CRS."""
    raster = gdal.GetDriverByName("MEM").Create("", size[1], size[0])
    raster.SetGeoTransform(transform)
    with quietly():  # newer GDAL remarks on the driver's name, and older on the missing CRS
        store = ogr.GetDriverByName("Memory").CreateDataSource("")
        layer = store.CreateLayer("")
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(shape)
        layer.CreateFeature(feature)
        gdal.RasterizeLayer(raster, [1], layer, burn_values=[1], options=["ALL_TOUCHED=TRUE"])
    return np.asarray(raster.ReadAsArray(), bool)


class AreaMask:
    """Tells fast which of millions of points lie in an area, or in a pixel that it touches. The area is not empty."""

    def __init__(self, area: Area) -> None:
        self._rasters = []
        for half in area.halves():
            west, south, east, north = half.bounds
            step = max(1 / CELLS_PER_DEGREE, max(east - west, north - south) / MASK_SIDE)
            size = int((north - south) / step) + 1, int((east - west) / step) + 1
            self._rasters.append(
                (half.bounds, step, touched_pixels(half.shape, (west, step, 0, north, 0, -step), size))
            )

    def holds(self, longitude: NDArray[np.floating], latitude: NDArray[np.floating]) -> NDArray[np.bool_]:
        """Which of these points do."""
        is_held = np.zeros(len(longitude), bool)
        for bounds, step, touched in self._rasters:
            inside = bounds.holds(longitude, latitude)
            columns = (longitude[inside] - bounds.west) / step
            rows = (bounds.north - latitude[inside]) / step
            is_held[inside] = touched[rows.astype(int), columns.astype(int)]
        return is_held
