"""Metres on the ground, for positions in a population grid's `cell_frame`."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..geometry.geodesy import cell_size_m
from ..grids.query import PopulationGrid
from ..runtime.errors import GridError
from ..runtime.language import tr

LARGEST_CELL_M = 300  # a judgement: it admits other makers' grids of 100 and 250 m, and none of 1 km


class GroundScale:
    """The size of a grid's cells. Refuses a grid too coarse to show where settlements end."""

    def __init__(self, grid: PopulationGrid) -> None:
        box = grid.box
        self._is_global = bool(grid.zones)
        self._middle = np.array([box.left + box.right, box.top + box.bottom]) / 2
        self.typical_m = np.array(grid.cell_frame.pixel_size_m(*self._middle))  # across and down, at the grid's middle
        if self.typical_m.max() > LARGEST_CELL_M:
            raise GridError(
                tr(
                    "The pixels of '{grid}' are {metres:,.0f} m wide, too coarse to tell one village from the next. "
                    "Choose a grid with pixels of {most} m or less.",
                    grid=grid.name,
                    metres=self.typical_m.max(),
                    most=LARGEST_CELL_M,
                )
            )

    def cell_m(self, y: NDArray[np.number]) -> NDArray[np.floating]:
        """The width and height of cells at each `y`. In Hearth's grids they do not depend on the grid's extent."""
        if self._is_global:
            return np.column_stack(cell_size_m(y.astype(float)))
        return np.tile(self.typical_m, (len(y), 1))

    def cells_in(self, metres: float) -> int:
        """About how many rows make this distance, and at least 1."""
        return max(round(metres / self.cell_m(np.zeros(1))[0, 1]), 1)

    def metres(self, points: NDArray[np.number]) -> NDArray[np.floating]:
        """Rows of x and y as metres from the grid's middle, in which short distances are true."""
        width_m = self.cell_m(points[:, 1])[:, 0]
        return (points - self._middle) * np.column_stack([width_m, np.full(len(points), self.typical_m[1])])
