"""The global 1 arc-second grid, true ground areas, and moving points between rasters.

A cell coordinate is x = longitude × 3600, y = -latitude × 3600, so whole degrees fall on cell edges.
"""

from __future__ import annotations

import math
import struct
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal, ogr, osr

from ..runtime.errors import CrsError
from ..runtime.language import tr

WGS84 = "EPSG:4326"
CELLS_PER_DEGREE = 3600
# The WGS 84 ellipsoid.
EQUATOR_RADIUS_M = 6_378_137.0
ECCENTRICITY_SQUARED = 6.69437999014e-3
PROBES_A_SIDE = 15  # odd, so that one probe is the raster's very middle
OUTSIDE = tr(
    "One layer lies outside the area that another's coordinate reference system covers. Choose layers of the same "
    "place, or correct the system of the one that is out of place."
)

GeoTransform = tuple[float, ...]


def check_crs(layer: str, crs: str) -> None:
    """Stop if a layer has no CRS."""
    if not crs:
        raise CrsError(
            tr(
                "'{layer}' has no coordinate reference system. Set the right one in Layer Properties > Source.",
                layer=layer,
            )
        )


def reference_system(text: str) -> osr.SpatialReference:
    """A CRS from WKT or a code, with x (easting or longitude) before y."""
    system = osr.SpatialReference()
    system.SetFromUserInput(text)
    system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return system


def cell_size_m(y: NDArray[np.floating] | float) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
    """Width and height on the WGS 84 ellipsoid of a cell centred on `y`."""
    latitude = np.radians(y / CELLS_PER_DEGREE)
    step = np.radians(1 / CELLS_PER_DEGREE)
    # The step times the radius of curvature in the prime vertical, from which the parallel's and meridian's follow.
    w_squared = 1 - ECCENTRICITY_SQUARED * np.sin(latitude) ** 2
    arc_m = EQUATOR_RADIUS_M * step / np.sqrt(w_squared)
    return arc_m * np.cos(latitude), arc_m * (1 - ECCENTRICITY_SQUARED) / w_squared


def cell_area_m2(y: NDArray[np.floating] | float) -> NDArray[np.floating]:
    """Ground area of a cell centred on `y`."""
    return np.multiply(*cell_size_m(y))


def unwrapped(longitude: NDArray[np.floating], near: float) -> NDArray[np.floating]:
    """Longitudes within half a turn of `near`, so that a place on the date line stays in one piece."""
    return longitude - 360 * np.round((longitude - near) / 360)


def apply(
    transform: GeoTransform, x: NDArray[np.floating], y: NDArray[np.floating]
) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
    """A GDAL geotransform applied to arrays of points."""
    return transform[0] + transform[1] * x + transform[2] * y, transform[3] + transform[4] * x + transform[5] * y


def reproject(
    x: NDArray[np.floating], y: NDArray[np.floating], source: str, target: str
) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
    """Points in another CRS. Raises CrsError if any has no place there."""
    if source == target or not len(x):
        return x, y
    # As one line, the points reach GDAL and come back as bytes. TransformPoints would take a Python object for each.
    header = struct.pack("<BII", 1, ogr.wkbLineString, len(x))
    line = ogr.CreateGeometryFromWkb(header + np.column_stack([x, y]).astype("<f8").tobytes())
    try:
        line.Transform(osr.CoordinateTransformation(reference_system(source), reference_system(target)))
    except (RuntimeError, TypeError, ValueError) as error:
        raise CrsError(OUTSIDE) from error
    line.FlattenTo2D()
    moved = np.frombuffer(line.ExportToWkb(ogr.wkbNDR), "<f8", offset=len(header)).reshape(-1, 2).copy()
    if len(moved) < len(x) or not np.isfinite(moved).all():
        raise CrsError(OUTSIDE)
    return moved[:, 0], moved[:, 1]


def to_degrees(
    x: NDArray[np.floating], y: NDArray[np.floating], crs: str
) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
    """Longitudes and latitudes on WGS 84. Raises CrsError if any is off the Earth."""
    longitude, latitude = reproject(x, y, crs, WGS84)
    if (np.abs(latitude) > 90).any() or (np.abs(longitude) > 360).any():
        raise CrsError(OUTSIDE)
    return longitude, latitude


@dataclass(frozen=True)
class Frame:
    """A raster's pixel coordinates on the Earth."""

    crs: str
    transform: GeoTransform
    longitude: float = 0.0  # roughly where it lies, which settles the side of the date line

    def transform_at(self, column: int, row: int) -> GeoTransform:
        """That of a raster which starts at this pixel."""
        x, y = gdal.ApplyGeoTransform(self.transform, column, row)
        return (x, *self.transform[1:3], y, *self.transform[4:])

    def degrees(
        self, x: NDArray[np.floating], y: NDArray[np.floating]
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """Longitudes and latitudes of pixel coordinates."""
        return to_degrees(*apply(self.transform, x, y), self.crs)

    def unbroken_degrees(
        self, x: NDArray[np.floating], y: NDArray[np.floating]
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """The same, with longitudes that run on past 180° where the raster does."""
        longitude, latitude = self.degrees(x, y)
        return unwrapped(longitude, self.longitude), latitude

    def pixels(
        self, longitude: NDArray[np.floating], latitude: NDArray[np.floating]
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """Pixel coordinates of longitudes and latitudes."""
        x, y = reproject(unwrapped(longitude, self.longitude), latitude, WGS84, self.crs)
        return apply(gdal.InvGeoTransform(self.transform), x, y)

    def middle_on_earth(self, width: int, height: int) -> tuple[float, float]:
        """The pixel position nearest to a raster's middle that is a place. Raises CrsError if the CRS cannot be right.

        A world map in a projection such as Mollweide's has corners off the Earth, and a tile at its edge may have its
        middle there too. In degrees there is no such excuse.
        """
        along = (np.arange(PROBES_A_SIDE) + 0.5) / PROBES_A_SIDE
        if reference_system(self.crs).IsGeographic():
            self.degrees(along * width, along * height)
        for across, down in sorted(product(along, along), key=lambda probe: math.dist(probe, (0.5, 0.5))):
            x = float(across * width)
            y = float(down * height)
            with suppress(CrsError):
                self.pixel_size_m(x, y)
                return x, y
        raise CrsError(OUTSIDE)

    def pixel_size_m(self, x: float, y: float) -> tuple[float, float]:
        """Ground length of one step along a row and down a column."""
        longitude, latitude = self.degrees(np.array([x, x + 1, x]), np.array([y, y, y + 1]))
        east, north = cell_frame(longitude[0]).pixels(longitude, latitude)
        width_m, height_m = cell_size_m(north[0])
        across, down = np.hypot((east[1:] - east[0]) * width_m, (north[1:] - north[0]) * height_m)
        return float(across), float(down)


def cell_frame(longitude: float) -> Frame:
    """The frame whose pixels are the grid's cells, on the side of the date line nearest to `longitude`."""
    return Frame(WGS84, (0, 1 / CELLS_PER_DEGREE, 0, 0, 0, -1 / CELLS_PER_DEGREE), longitude)


def place_name(longitude: float, latitude: float) -> str:
    """A position as messages give it, such as 1.250°S 36.800°E."""
    longitude = (longitude + 180) % 360 - 180
    north_south = tr("{angle:.3f}°S", angle=-latitude) if latitude < 0 else tr("{angle:.3f}°N", angle=abs(latitude))
    east_west = tr("{angle:.3f}°W", angle=-longitude) if longitude < 0 else tr("{angle:.3f}°E", angle=longitude)
    return f"{north_south} {east_west}"
