"""The pixels that an export is to have."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from osgeo import gdal

from ...geometry.box import Box
from ...geometry.geodesy import CELLS_PER_DEGREE, Frame, check_crs, reference_system
from ...geometry.utm import utm_zone
from ...grids.query import PopulationGrid
from ...imagery.image import ImageSource
from ...runtime.errors import CrsError, GridError
from ...runtime.language import tr

USUAL_CELL_M = 100
SMALLEST_CELL_M = 5  # a sixth of the grid's own cell, below which there is nothing more to show
LARGEST_CELL_M = 1_000_000
ARC_SECONDS_A_METRE = 0.03  # by the custom that calls 3″ grids "100 m", and 30″ grids "1 km"


def _middle(frame: Frame, pixels: Box) -> tuple[float, float]:
    """The longitude and latitude of a raster's middle."""
    x, y = frame.middle_on_earth(pixels.width, pixels.height)
    longitude, latitude = frame.degrees(np.array([x]), np.array([y]))
    return float(longitude[0]), float(latitude[0])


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
        return cls(Frame(crs, (0, side, 0, 0, 0, -side), longitude))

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
