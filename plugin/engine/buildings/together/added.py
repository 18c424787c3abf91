"""Where each source added buildings that the other lacks, for the map."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy import ndimage

from ...geometry.polygonise import outlines
from ...grids.building_grid import BuildingGrid
from ..packing import TILE_CELLS
from .matching import Source

# The building grid's bands that count them.
ADDED_BY = {Source.IMAGERY: "buildings_only_in_imagery", Source.FOOTPRINTS: "buildings_only_in_footprints"}


def added_patches(grid: BuildingGrid) -> Iterator[tuple[bytes, str, int]]:
    """Each patch of cells in which one source alone has buildings: its WKB in degrees, that source, and how many."""
    bands = {source: band for source, band in ADDED_BY.items() if band in grid.band_numbers}
    for tile in grid.box.tiles(TILE_CELLS) if bands else ():
        by_band = grid.read(tile, list(bands.values()))
        for source, band in bands.items():
            patches, count = ndimage.label(by_band[band] > 0)
            buildings = np.bincount(patches.ravel(), by_band[band].ravel())
            for patch, polygon in outlines(patches, tile, grid.frame) if count else ():
                yield bytes(polygon.ExportToWkb()), source.value, round(buildings[patch])
