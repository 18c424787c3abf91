"""Choosing among the cells of a tile."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.cell_fractions import CellFractions
from ..geometry.coastal_buffer import buffer_pieces
from ..grids.building_grid import CellSums


def wanted_cells(area: CellFractions | None, tile: Box, buffer_m: float) -> NDArray[np.bool_]:
    """The cells of a tile that the area or its coastal buffer touches. With no area, all."""
    wanted = np.full(tile.shape, area is None)
    if area:
        wanted.flat[area.pieces(tile).cell] = True
        if buffer_m:
            wanted.flat[buffer_pieces(area, tile, buffer_m).cell] = True
    return wanted


def tile_sums(tile: Box, chosen: NDArray[np.bool_], bands: Mapping[str, NDArray[np.floating]]) -> CellSums:
    """The chosen cells of bands that are arrays over a tile."""
    row, column = np.nonzero(chosen)
    return CellSums(column + tile.left, row + tile.top, {name: values[chosen] for name, values in bands.items()})
