"""Square cells of equal area around a population grid."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.geodesy import Frame, reference_system
from ..grids.query import PopulationGrid
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.staging import staged

MOST_CELLS = 40e6  # chosen so that a float64 array of them takes 320 MB


@dataclass(frozen=True)
class EqualAreaGrid:
    """A box of square cells in a Lambert azimuthal equal-area projection."""

    frame: Frame
    box: Box

    @classmethod
    def around(cls, grid: PopulationGrid, cell_m: float) -> EqualAreaGrid:
        """Cells that cover a grid, centred on the nearest whole degree so that runs on one district share them."""
        along = np.linspace(0, 1, 21)
        x, y = np.meshgrid(along * grid.pixels.width, along * grid.pixels.height)
        longitude, latitude = grid.frame.degrees(x.ravel(), y.ravel())
        middle = len(longitude) // 2
        crs = f"+proj=laea +lat_0={latitude[middle]:.0f} +lon_0={longitude[middle]:.0f} +datum=WGS84 +units=m"
        frame = Frame(crs, (0, cell_m, 0, 0, 0, -cell_m), grid.frame.longitude)
        box = Box.around(*frame.pixels(longitude, latitude)).grown(1)
        if box.width * box.height > MOST_CELLS:
            raise GridError(
                tr(
                    "'{grid}' spans over {most_cells:.0f} million km². Clip it to one country.",
                    grid=grid.name,
                    most_cells=MOST_CELLS / 1e6,
                )
            )
        return cls(frame, box)

    def degrees_of(
        self, rows: NDArray[np.intp], columns: NDArray[np.intp]
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """The longitude and latitude of the middles of these cells."""
        return self.frame.degrees(columns + self.box.left + 0.5, rows + self.box.top + 0.5)

    def save(self, path: Path, bands: Mapping[str, NDArray[np.floating]]) -> None:
        """Write arrays of the box's shape as the named bands of a GeoTIFF."""
        with staged(path) as partial:
            options = ["TILED=YES", "COMPRESS=DEFLATE"]
            raster = gdal.GetDriverByName("GTiff").Create(
                str(partial), self.box.width, self.box.height, len(bands), gdal.GDT_Float32, options
            )
            cell_m = self.frame.transform[1]
            raster.SetGeoTransform((self.box.left * cell_m, cell_m, 0, -self.box.top * cell_m, 0, -cell_m))
            raster.SetSpatialRef(reference_system(self.frame.crs))
            for number, (name, values) in enumerate(bands.items(), 1):
                raster.GetRasterBand(number).SetDescription(name)
                raster.GetRasterBand(number).WriteArray(values)
            raster.FlushCache()
            del raster
