"""The pixels that an export is to have."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
from osgeo import gdal

from ...geometry.box import Box
from ...geometry.geodesy import CELLS_PER_DEGREE, Frame, cell_area_m2, check_crs, place_name, reference_system
from ...geometry.utm import utm_zone
from ...imagery.image import ImageSource
from ...runtime.errors import CrsError, GridError
from ...runtime.language import tr

if TYPE_CHECKING:  # it needs scipy
    from ...grids.query import PopulationGrid

USUAL_CELL_M = 100
SMALLEST_CELL_M = 5  # a sixth of the grid's own cell, below which there is nothing more to show
LARGEST_CELL_M = 1_000_000
MOST_STRETCH = 3  # of a pixel's side on the ground; Web Mercator's comes to this at 70° of latitude
SPECK_CELLS = 0.001
ARC_SECONDS_A_METRE = 0.03  # by the custom that calls 3″ grids "100 m", and 30″ grids "1 km"


def _middle(frame: Frame, pixels: Box) -> tuple[float, float]:
    """The longitude and latitude of a raster's middle."""
    x, y = frame.middle_on_earth(pixels.width, pixels.height)
    longitude, latitude = frame.degrees(np.array([x]), np.array([y]))
    return float(longitude[0]), float(latitude[0])


def _side_m(frame: Frame, longitude: float, latitude: float) -> float:
    """That of a square with the ground area of a pixel at this place, or 0 if the frame does not reach there."""
    # A speck beside the place, which may itself be on the edge of a world map.
    east = longitude + np.array([1, 2, 1]) * SPECK_CELLS / CELLS_PER_DEGREE
    north = latitude + np.array([1, 1, 2]) * SPECK_CELLS / CELLS_PER_DEGREE
    try:
        x, y = frame.pixels(east, north)
    except CrsError:
        return 0
    speck_px = abs((x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]))
    return float(SPECK_CELLS * np.sqrt(cell_area_m2(latitude * CELLS_PER_DEGREE) / speck_px))


@dataclass(frozen=True)
class Target:
    """A lattice of pixels, without end."""

    frame: Frame
    extent: Box | None = None  # that of the raster which it was taken from

    @classmethod
    def of_size(cls, grid: PopulationGrid, cell_m: float = USUAL_CELL_M, crs: str = "") -> Target:
        """Square pixels that start at the origin of `crs`, which is by default the grid's UTM zone."""
        longitude, latitude = _middle(grid.frame, grid.pixels)
        crs = crs or utm_zone(longitude, latitude)
        system = reference_system(crs)
        if system.IsGeographic():
            side = cell_m * ARC_SECONDS_A_METRE / CELLS_PER_DEGREE
        elif system.IsProjected():
            side = cell_m / system.GetLinearUnits()
        else:
            raise CrsError(
                tr("{name} is not a system for maps. Choose a projected or geographic one.", name=system.GetName())
            )
        frame = Frame(crs, (0, side, 0, 0, 0, -side), longitude)
        if not 1 / MOST_STRETCH < _side_m(frame, longitude, latitude) / cell_m < MOST_STRETCH:
            raise CrsError(
                tr(
                    "{name} is not made for {place}, where its pixels would be far from {cell:g} m. Choose another "
                    "system, or none.",
                    name=system.GetName(),
                    place=place_name(longitude, latitude),
                    cell=cell_m,
                )
            )
        return cls(frame)

    @classmethod
    def like(cls, raster: ImageSource) -> Target:
        """The pixels of another raster, whose values are not read."""
        dataset = gdal.Open(raster.path)
        crs = raster.crs or dataset.GetProjection()
        check_crs(raster.name, crs)
        frame = Frame(crs, dataset.GetGeoTransform())
        extent = Box(0, 0, dataset.RasterXSize, dataset.RasterYSize)
        side_m = min(frame.pixel_size_m(*frame.middle_on_earth(extent.width, extent.height)))
        if round(side_m) < SMALLEST_CELL_M:
            raise GridError(
                tr(
                    "The pixels of '{name}' are {side:.2g} m wide, and an export needs {least} m or more. Choose a "
                    "coarser raster, or give a cell size instead.",
                    name=raster.name,
                    side=side_m,
                    least=SMALLEST_CELL_M,
                )
            )
        longitude, _ = _middle(frame, extent)
        return cls(replace(frame, longitude=longitude), extent)
