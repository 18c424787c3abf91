"""A building raster, read as built m² by cell."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePath

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.geodesy import cell_area_m2, cell_frame
from ...geometry.zones import Zones
from ...grids.building_grid import KIND, USUAL_ROOF_M2
from ...grids.grid_file import GridFile
from ...imagery.image import Image
from ...runtime.errors import CrsError, GridError
from ...runtime.language import tr
from .resampling import cell_means
from .units import Units, Values, checked_units

BLOCK_PX = 2048  # about the most pixels a side that are read at once
MOST_BLOCKS = 128  # units are judged from every pixel, or from this many blocks spread over a larger raster
# Sides of tiles in cells. Each divides half a turn, so that no tile lies across the date line.
TILE_SIDES = (480, 240, 120, 60, 30, 15, 5)
CELL_M = 31  # at its longest
LARGEST_CELLS = 6e9  # about 5 million km²


class Settlement:
    """Band 1 of a raster. Its units are judged, or checked, from the part `near` some zones, or else from all of it."""

    def __init__(self, image: Image, units: Units = Units.FOUND, near: Zones | None = None) -> None:
        self.image = image
        self._file = GridFile(image.source.path, KIND)
        part = image.pixels & near.fractions(image.frame).box if near else image.pixels
        if near and part.empty:
            raise GridError(
                tr(
                    "'{image}' does not reach '{value}'. Choose layers of the same place.",
                    image=image.name,
                    value=near.layer,
                )
            )
        values = Values()
        blocks = list(part.tiles(BLOCK_PX))
        for block in blocks[:: math.ceil(len(blocks) / MOST_BLOCKS)]:
            values.add(self._read(block & part))
        unit = self._file.dataset.GetRasterBand(1).GetUnitType()
        names = [image.name, PurePath(image.source.path).name, image.band_names[0], unit]
        self.units = checked_units(units, image.name, names, values, self._largest_pixel_m2(part))
        self.measures_roofs = self.units is not Units.SETTLED
        # Some products, WorldPop's first building counts among them, write no-data wherever nothing stands.
        mostly_unknown = values.unknown > values.known
        self.omits_zeros = bool(values.unknown and not values.zeros) and (mostly_unknown or self.units is Units.COUNT)
        finest_m = min(image.pixel_m)
        self._tile_cells = next((side for side in TILE_SIDES if side * CELL_M <= BLOCK_PX * finest_m), TILE_SIDES[-1])

    def _largest_pixel_m2(self, part: Box) -> float:
        """Pixels in degrees, or in Web Mercator, shrink towards the poles."""
        column = (part.left + part.right) / 2
        areas = []
        for row in np.linspace(part.top, part.bottom - 1, 5):
            with suppress(CrsError):  # beyond the edge of a world map
                areas.append(math.prod(self.image.frame.pixel_size_m(column, row)))
        return max(areas, default=math.prod(self.image.pixel_m))

    def whole_box(self) -> Box:
        """The cells that the raster touches. Raises GridError if they are too many for one run."""
        image = self.image
        along = np.linspace(0, 1, 21)
        x, y = np.meshgrid(along * image.pixels.width, along * image.pixels.height)
        try:
            longitude, latitude = image.frame.degrees(x.ravel(), y.ravel())
        except CrsError as error:
            raise GridError(
                tr("'{image}' reaches to the edge of the world's map. Give an area.", image=image.name)
            ) from error
        box = Box.around(*cell_frame(image.frame.longitude).pixels(longitude, latitude))
        if box.width * box.height > LARGEST_CELLS:
            raise GridError(tr("'{image}' spans more than 5 million km². Give an area, or clip it.", image=image.name))
        return box

    def _read(self, pixels: Box) -> NDArray[np.float32]:
        """NaN for no-data and beyond the raster's edge."""
        values = self._file.read_band(1, pixels)
        self._file.forget_blocks()
        inside = pixels & self.image.pixels
        if self.image.nodata == 0 and not inside.empty:
            # A mask is often saved with "not settled" as its no-data value, so that it draws as clear.
            np.nan_to_num(values[inside.within(pixels)], copy=False)
        elif self.image.source.nodata is not None:
            values[values == np.float32(self.image.source.nodata)] = np.nan
        return values

    def tiles(self, cells: Box) -> Iterator[Box]:
        """The whole tiles that these cells touch, each small enough for `built_and_seen`."""
        return cells.tiles(self._tile_cells)

    def built_and_seen(self, tile: Box) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """Each cell's built m², and the share of it for which the raster has data."""
        read = self._read_mask if self.units is Units.SETTLED else self._read
        means = cell_means(read, self.image.frame, self.image.pixels, tile)
        if self.units is Units.AREA:
            return means.values * means.pixels_a_cell, means.known
        if self.units is Units.COUNT:
            return means.values * means.pixels_a_cell * USUAL_ROOF_M2, means.known
        full = 100 if self.units is Units.PERCENT else 1
        return np.minimum(means.values / full, 1) * _cell_areas_m2(tile), means.known

    def _read_mask(self, pixels: Box) -> NDArray[np.float32]:
        return np.sign(self._read(pixels))

    def shares(self, cells: Box) -> NDArray[np.floating]:
        """The built share of what the raster has data for in each cell, and NaN where it has none."""
        shares = np.full(cells.shape, np.nan)
        for tile in self.tiles(cells):
            tile &= cells
            built_m2, seen = self.built_and_seen(tile)
            seen_m2 = (1 if self.omits_zeros else seen) * _cell_areas_m2(tile)
            np.divide(built_m2, seen_m2, out=shares[tile.within(cells)], where=seen_m2 > 0)
        return shares.clip(0, 1)


def _cell_areas_m2(cells: Box) -> NDArray[np.floating]:
    return cell_area_m2(np.arange(cells.top, cells.bottom)[:, None] + 0.5)
